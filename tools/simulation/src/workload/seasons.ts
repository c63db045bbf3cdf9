import { progress } from '@fragua/contracts';
import type { ResetPart } from '@fragua/kernel';
import { joinGuild } from './admins';
import { nothing, recorded } from './claims';
import { duel } from './duels';
import type { Deed, Visit } from './visit';

const PRIZES: progress.SeasonTerms['prizes'] = progress.seasonTermsSchema.shape.prizes.parse([
  { board: 'coins', place: 1, rewards: { coins: 31, title: 'Magnate' } },
  { board: 'coins', place: 2, rewards: { gems: 2 } },
  { board: 'xp', place: 1, rewards: { coins: 32, xp: 10 } },
  { board: 'duels', place: 1, rewards: { gems: 3 } },
]);

/** Quests are not recounted for one whose level or story was reset, so that is rarer. */
function someParts({ random }: Visit): ResetPart[] {
  const often = (['money', 'bag', 'rating'] as const).filter(() => random.chance(0.6));
  return [...often, ...(['level', 'quests'] as const).filter(() => random.chance(0.15))];
}

/** The player may be in a duel for coins, and has the means to play on afterwards. */
async function reset(visit: Visit): Promise<unknown> {
  if (visit.random.chance(0.5)) await duel(visit);
  const parts = someParts(visit);
  const order = { player: visit.me, parts: parts.length > 0 ? parts : ['money' as const] };
  await visit.administer(progress.resetPlayer, order, nothing);
  return joinGuild(visit);
}

/** Two admins may act at once. A season that nobody ends runs out during the storm or after it. */
async function startOrEnd(visit: Visit): Promise<unknown> {
  const { random } = visit;
  const isRunning = (await visit.look(progress.season, {}))?.status === 'running';
  if (isRunning && random.chance(0.6)) {
    const until = visit.oneOf(null, 0, Date.parse('2030-03-30T20:00:40Z'));
    return random.chance(0.3) && visit.administer(progress.excludePlayers, { players: [visit.me], until }, nothing);
  }
  const endAt = visit.oneOf(null, '2030-03-30T20:00:45Z', '2030-03-30T22:00:00Z', '2030-03-30T22:00:00Z');
  const terms = { name: 'Season', endAt, resets: someParts(visit), prizes: PRIZES };
  const act = (): Promise<unknown> =>
    isRunning
      ? visit.administer(progress.endSeason, {}, nothing)
      : visit.administer(progress.startSeason, terms, () => recorded('SeasonStarted'));
  return Promise.all([act(), random.chance(0.3) && act()]);
}

export const SEASONS: readonly Deed[] = [
  { name: 'reset', weight: 2, internal: true, run: reset },
  { name: 'season', weight: 3, internal: true, run: startOrEnd },
];
