import { BOOSTED, combat, highestOf, type Multipliers, refuse } from '@fragua/contracts';
import { changeContent, define, done, handle, pageOf, readCatalogue, SECOND } from '@fragua/kernel';
import { boostAnnouncing, boostDue, review } from './announcing';
import { bulletins, runKey, runs } from './bulletin';
import { boostInForce, programme } from './in-force';
import { freeQuickKey } from './quick';

function plainName(multipliers: Multipliers): string {
  const words = { xp: 'XP', coins: 'Coins', drops: 'Drops' };
  return BOOSTED.flatMap((what) => (multipliers[what] > 1 ? `${words[what]} ×${multipliers[what]}` : [])).join(' · ');
}

const startBoost = handle(combat.startBoost, async (work, { seconds, name: given, ...multipliers }) => {
  const { stream, section, maxEntries } = combat.boosts;
  const by = work.actor.player;
  // The timer of one that is over may be late, and its key is wanted.
  const now = await review(work);
  const catalogue = await readCatalogue(work, stream);
  const [key, name] = [freeQuickKey(catalogue), given ?? plainName(multipliers)];
  const endsAt = now + seconds * SECOND;
  const terms = { key, name, ...multipliers, weekdays: [] };
  // With no start it is on at once, also for a replica whose clock is behind.
  const definition = { ...terms, startAt: null, endAt: new Date(endsAt).toISOString() };
  const decision = define(section, catalogue, [{ key, name, definition }], by, maxEntries);
  if (decision.status === 'refused') return decision;
  await changeContent(work, stream, ...decision.events);
  await review(work, by);
  return done({ ...terms, on: true, startsAt: null, endsAt, inForce: await boostInForce(work) });
});

const currentBoosts = handle(combat.currentBoosts, async (work, paging) => {
  const views = await programme(work, work.now);
  return done({ inForce: highestOf(views.filter(({ on }) => on)), ...pageOf(views, paging) });
});

const boostRun = handle(combat.boostRun, async (work, { number }) => {
  const [row] = await work.list(runs, { prefix: runKey(number), limit: 1 });
  return row ? done(row.data) : refuse('unknown_boost', { name: String(number), suggestions: [] });
});

/** What boosts add to the service. */
export const boosts = {
  aggregates: [bulletins],
  handlers: [startBoost, currentBoosts, boostRun],
  timers: [boostDue],
  reactions: [boostAnnouncing],
};
