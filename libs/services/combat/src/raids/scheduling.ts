import { combat, economy, firstTimeFrom, type Raid } from '@fragua/contracts';
import {
  activeEntries,
  contentChanged,
  done,
  handle,
  type Instant,
  isMisdated,
  MINUTE,
  mustAsk,
  on,
  type Reaction,
  readCatalogue,
  sameJson,
  settingsChanged,
  type Timer,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { mobFinder } from '../world';
import { calendars, runningNow } from './calendar';
import { beginRaid } from './starting';

interface Due {
  readonly at: Instant;
  readonly raid: Raid;
}

/** The first start from an instant on whose minutes would not be over by `now`. Of two at once, the first defined. */
async function firstDue(work: Work, from: Instant, now: Instant): Promise<Due | undefined> {
  if ((await work.read(calendars, WHOLE_GUILD)).topic?.isOff) return undefined;
  const [catalogue, findMob] = await Promise.all([readCatalogue(work, combat.raids.stream), mobFinder(work)]);
  const raids = activeEntries(catalogue).flatMap(({ definition }) =>
    definition.schedule.length > 0 && findMob(definition.mob) ? [definition] : [],
  );
  if (raids.length === 0) return undefined;
  const { timeZone } = await mustAsk(work, economy.settings.get, {});
  let first: Due | undefined;
  for (const raid of raids) {
    const at = firstTimeFrom(raid.schedule, timeZone, Math.max(from, now - raid.minutes * MINUTE + 1));
    if (at !== null && at < (first?.at ?? Infinity)) first = { at, raid };
    await work.pause();
  }
  return first;
}

async function plan(work: Work, due: Due | undefined): Promise<void> {
  const calendar = await work.load(calendars, WHOLE_GUILD);
  const next = due ? { at: due.at, raid: due.raid.key } : null;
  if (sameJson(next, calendar.state.next)) return;
  calendar.append({ type: 'RaidPlanned', next });
  if (next) work.schedule(raidDue, next.at, next.at);
}

/** It goes by the raids and the zone of today, which the plan may not have caught up with. */
export const raidDue: Timer<Instant> = {
  name: 'raid_due',
  async fire(work, at) {
    if ((await work.read(calendars, WHOLE_GUILD)).next?.at !== at) return;
    const running = await runningNow(work);
    if (running) return work.schedule(raidDue, at, running.endsAt);
    const now = Math.max(at, work.now);
    const due = await firstDue(work, at, now);
    if (!due || due.at > now) return plan(work, due);
    const begun = await beginRaid(work, due.raid, due.at);
    if (begun.status === 'refused') throw new Error(`a scheduled raid was refused: ${begun.code}`);
    await plan(work, await firstDue(work, due.at + 1, now));
  },
};

/** For a raid that ends early: one that has been waiting for it need wait no longer. */
export async function callWaitingRaid(work: Work): Promise<void> {
  const { next } = await work.read(calendars, WHOLE_GUILD);
  if (next && next.at <= work.now) work.schedule(raidDue, next.at, work.now);
}

/** A change reaches no time before it, takes nothing from one that is waiting, and repeats none that has been had. */
async function planAfresh(work: Work, changedAt: Instant): Promise<void> {
  const { next, lastSlot } = await work.read(calendars, WHOLE_GUILD);
  const spent = isMisdated(lastSlot, work.now) ? 0 : lastSlot + 1;
  const from = Math.max(spent, Math.min(changedAt, work.now, next?.at ?? Infinity));
  await plan(work, await firstDue(work, from, work.now));
}

export const switchRaids = handle(combat.switchRaids, async (work, { edition, isOff }) => {
  const calendar = await work.load(calendars, WHOLE_GUILD);
  const { topic: known = { edition: 0, isOff: false } } = calendar.state;
  if (edition <= known.edition) return done({});
  calendar.append({ type: 'RaidsSwitched', edition, isOff });
  if (isOff !== known.isOff) await planAfresh(work, work.now);
  return done({});
});

/** Each event is narrowed to its one source, so that no other service's log is followed for it. */
export const raidPlanning: Reaction = {
  name: 'raid_planning',
  handlers: [
    on({ ...contentChanged, service: 'combat' }, async (work, { section }, { at }) => {
      if (section === combat.raids.section || section === combat.mobs.section) await planAfresh(work, at);
    }),
    on({ ...settingsChanged, service: 'economy' }, async (work, { changes }, { at }) => {
      if (changes.some(({ name }) => name === 'timeZone')) await planAfresh(work, at);
    }),
  ],
};
