import { refuse } from '@fragua/contracts';
import {
  CLOCK_SKEW,
  type Contract,
  DAY,
  type Instant,
  type PlayerId,
  type Refusal,
  secondsUntil,
} from '@fragua/kernel';
import { type Call, newId } from '@fragua/runtime';

/*
 * For some days after an erasure, a stand-in takes the place of the person's player. It has nothing and no row links
 * it to them, so a mention, a message or a look-up stores nothing of them again.
 */

const STAND_IN = /^erased-(\d{1,16})-[0-9a-z]{20}$/;

/** How long an erased person cannot start afresh, which would bring another `daily` and reset every limit per player. */
export const ERASURE_WAIT = 7 * DAY;

/** A wait that ends after this was dated by a wrong clock, and is over. */
export function latestReturn(now: Instant): Instant {
  return now + ERASURE_WAIT + CLOCK_SKEW;
}

export function newStandIn(until: Instant): PlayerId {
  return `erased-${until}-${newId()}`;
}

/** When the person may start afresh; nothing for any other text. */
export function standsInUntil(text: string): Instant | undefined {
  const until = STAND_IN.exec(text)?.[1];
  return until === undefined ? undefined : Number(until);
}

/** Nothing is done by or to a stand-in, but an admin who was erased still runs the guild. */
export function barStandIns(contract: Contract, { actor }: Call, named: string[], now: Instant): Refusal | undefined {
  const acting = contract.access === 'admin' || actor.player === undefined ? [] : [actor.player];
  for (const player of [...acting, ...named]) {
    const until = standsInUntil(player);
    if (until !== undefined)
      return refuse('erased', { own: player === actor.player, seconds: secondsUntil(until, now) });
  }
  return undefined;
}
