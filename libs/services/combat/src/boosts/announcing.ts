import { BOOSTED, combat, multipliersOf } from '@fragua/contracts';
import {
  contentChanged,
  type Instant,
  isMisdated,
  on,
  type PlayerId,
  type Reaction,
  settingsChanged,
  type Timer,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { bulletins } from './bulletin';
import { nextTurnOf, programme } from './in-force';
import { retireSpent } from './quick';

/**
 * Announces how the boosts that are on differ from those last announced, and sets the timer for the next change.
 * @param due it may lie just ahead of this replica's clock
 * @returns the time that it went by
 */
export async function review(work: Work, by?: PlayerId, due: Instant = work.now): Promise<Instant> {
  const bulletin = await work.load(bulletins, WHOLE_GUILD);
  // A replica whose clock is behind must not take back what another has announced.
  const at = Math.max(due, work.now, isMisdated(bulletin.state.at, work.now) ? 0 : bulletin.state.at);
  await retireSpent(work, at);
  const views = await programme(work, at);
  const current = new Map(views.flatMap((view) => (view.on ? [[view.key, view] as const] : [])));

  for (const run of bulletin.state.posted.values()) {
    const view = current.get(run.boost);
    if (view && BOOSTED.every((what) => view[what] === run[what])) continue;
    bulletin.append({ type: 'BoostTakenDown', boost: run.boost, at });
    work.announce(combat.boostEnded, { ...run, endsAt: Math.min(run.endsAt ?? at, at), change: 'ended', by });
  }
  for (const view of current.values()) {
    const { key: boost, name, endsAt } = view;
    const told = bulletin.state.posted.get(boost);
    if (told?.name === name && told.endsAt === endsAt) continue;
    const run = { number: told?.number ?? bulletin.state.count + 1, boost, name, ...multipliersOf(view), endsAt };
    bulletin.append({ type: 'BoostPosted', run, at });
    if (told) work.announce(combat.boostChanged, { ...run, change: 'changed', by });
    else work.announce(combat.boostStarted, { ...run, change: 'started', by });
  }

  const turns = views.filter((view) => !view.on || view.endsAt !== null).map(nextTurnOf);
  const next = turns.length > 0 ? Math.min(...turns) : null;
  if (next === bulletin.state.next) return at;
  bulletin.append({ type: 'BoostReviewPlanned', next });
  if (next !== null) work.schedule(boostDue, next, next);
  return at;
}

export const boostDue: Timer<Instant> = {
  name: 'boost_due',
  async fire(work, at) {
    if ((await work.read(bulletins, WHOLE_GUILD)).next === at) await review(work, undefined, at);
  },
};

/** Each event is narrowed to its one source, so that no other service's log is followed for it. */
export const boostAnnouncing: Reaction = {
  name: 'boost_announcing',
  handlers: [
    on({ ...contentChanged, service: 'combat' }, async (work, { section, by }) => {
      if (section === combat.boosts.section) await review(work, by);
    }),
    on({ ...settingsChanged, service: 'economy' }, async (work, { changes }) => {
      if (changes.some(({ name }) => name === 'timeZone')) await review(work);
    }),
  ],
};
