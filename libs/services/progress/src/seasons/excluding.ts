import { progress } from '@fragua/contracts';
import { done, handle, type Instant, type PlayerId, type Timer, type Work } from '@fragua/kernel';
import { contenders } from './contender';
import { unfrozenSeason } from './season';

async function exclude(work: Work, player: PlayerId, until: Instant | null): Promise<void> {
  const contender = await work.load(contenders, player);
  const { excluded } = contender.state;
  const season = (await unfrozenSeason(work))?.number ?? null;
  if (until !== null && until <= work.now) {
    if (excluded) contender.append({ type: 'ContenderReadmitted', season });
  } else if (excluded?.until !== until) {
    contender.append({ type: 'ContenderExcluded', season, until });
    if (until !== null) work.schedule(readmission, { player, until }, until);
  }
}

export const readmission: Timer<{ player: PlayerId; until: Instant }> = {
  name: 'readmission',
  async fire(work, { player, until }) {
    if ((await work.read(contenders, player)).excluded?.until === until) await exclude(work, player, 0);
  },
};

export const excludePlayers = handle(progress.excludePlayers, async (work, { players, until }) => {
  await Promise.all([...new Set(players)].map((player) => exclude(work, player, until)));
  return done({});
});
