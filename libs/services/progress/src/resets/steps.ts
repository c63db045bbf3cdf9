import { rewardEarned } from '@fragua/contracts';
import { type EventHandler, on, resetStepDone } from '@fragua/kernel';
import { advanceEnding, noteReward } from '../seasons/ending';
import { advancePlayer } from './player';
import { resets } from './reset';

/** For the reaction that hears of deeds: a service's report then comes behind all of its earlier events. */
export const stepHandlers: readonly EventHandler[] = [
  on(resetStepDone, async (work, { reset, turn }, { source }) => {
    const stream = await work.load(resets, reset);
    if (stream.state.turn !== turn || !stream.state.awaited.includes(source)) return;
    stream.append({ type: 'StepTaken', service: source });
    const { awaited, player } = stream.state;
    if (awaited.length > 0) return;
    await (player === null ? advanceEnding(work, reset) : advancePlayer(work, reset, player));
  }),
  on(rewardEarned, async (work, _reward, { source }) => {
    if (source === 'progress') await noteReward(work);
  }),
];
