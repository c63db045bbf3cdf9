import {
  type Boost,
  boostsOn,
  combat,
  datesOf,
  dependsOnZone,
  economy,
  highestOf,
  type Multipliers,
  raisesAnything,
  spanFrom,
} from '@fragua/contracts';
import { activeEntries, DAY, type Instant, mustAsk, readCatalogue, type Work } from '@fragua/kernel';

/** No zone is this far from UTC. */
const ANY_OFFSET = DAY;

/** The boosts in use that may not be over, whatever the guild's zone. */
async function unfinished(work: Work, now: Instant): Promise<Boost[]> {
  return activeEntries(await readCatalogue(work, combat.boosts.stream)).flatMap(({ definition: boost }) =>
    raisesAnything(boost) && datesOf(boost, 'UTC').end + ANY_OFFSET > now ? [boost] : [],
  );
}

/** The economy is asked only if its answer can matter, so most fights need nothing of it. */
async function zoneFor(work: Work, boosts: readonly Boost[]): Promise<string> {
  return boosts.some(dependsOnZone) ? (await mustAsk(work, economy.settings.get, {})).timeZone : 'UTC';
}

/** It goes by the clock and the content, so a late announcement changes nobody's rewards. */
export async function boostInForce(work: Work): Promise<Multipliers> {
  const { now } = work;
  const near = (await unfinished(work, now)).filter((boost) => datesOf(boost, 'UTC').start - ANY_OFFSET < now);
  return highestOf(boostsOn(near, await zoneFor(work, near), now));
}

/** Each boost that is on or yet to come, with its stretch. */
export async function programme(work: Work, now: Instant): Promise<combat.BoostView[]> {
  const boosts = await unfinished(work, now);
  const zone = await zoneFor(work, boosts);
  const finite = (at: Instant): Instant | null => (Number.isFinite(at) ? at : null);
  const views: combat.BoostView[] = [];
  for (const boost of boosts) {
    const { startAt: _startAt, endAt: _endAt, ...terms } = boost;
    const span = spanFrom(boost, zone, now);
    if (span) views.push({ ...terms, on: span.start <= now, startsAt: finite(span.start), endsAt: finite(span.end) });
    if (boost.weekdays.length > 0) await work.pause();
  }
  return views.sort((a, b) => Number(b.on) - Number(a.on) || nextTurnOf(a) - nextTurnOf(b));
}

/** When it next goes on or off. */
export function nextTurnOf({ on, startsAt, endsAt }: combat.BoostView): Instant {
  return (on ? endsAt : startsAt) ?? Number.MAX_SAFE_INTEGER;
}
