import { progress, refuse } from '@fragua/contracts';
import { done, handle, type PlayerId, RESET_PARTS, type Work } from '@fragua/kernel';
import { wipeScores } from '../seasons/scoring';
import { currentSeason } from '../seasons/season';
import { resetJournal } from './forgetting';
import { askStep, keepersOf, resets } from './reset';

/** Pots and jobs go first, or what they give back would land in a wallet or a bag that had been reset already. */
export async function advancePlayer(work: Work, reset: string, player: PlayerId): Promise<void> {
  const stream = await work.load(resets, reset);
  const { step, parts, by } = stream.state;
  if (step === undefined && (await askStep(work, reset, 'escrow', keepersOf('escrow', parts)))) return;
  if (step !== 'holdings' && (await askStep(work, reset, 'holdings', keepersOf('holdings', parts)))) return;
  await resetJournal(work, player, parts);
  await wipeScores(work, player, parts);
  stream.append({ type: 'ResetFinished' });
  work.announce(progress.playerReset, { reset, player, parts, by });
}

export const resetHandlers = [
  handle(progress.resetPlayer, async (work, { player, parts: named }) => {
    if ((await currentSeason(work))?.status === 'ending') return refuse('season_ending', {});
    const [reset, parts] = [work.newId(), RESET_PARTS.filter((part) => named.includes(part))];
    const stream = await work.load(resets, reset, { likelyNew: true });
    stream.append({ type: 'ResetOrdered', player, parts, by: work.actor.player });
    await advancePlayer(work, reset, player);
    return done({ reset, player, parts, finished: stream.state.finished });
  }),

  handle(progress.reset, async (work, { reset }) => {
    const { player, parts, finished } = await work.read(resets, reset);
    return player === null ? refuse('unknown_reset', {}) : done({ reset, player, parts, finished });
  }),
];
