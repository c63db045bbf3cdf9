import { combat, type economy, MAX_SECONDS, type Offer, refuse } from '@fragua/contracts';
import {
  type Aggregate,
  type Answer,
  done,
  type EventOf,
  type PlayerId,
  type Refusal,
  storedEvent,
  type Work,
} from '@fragua/kernel';
import { z } from 'zod';

const sale = { role: z.string(), exchange: z.string() };
const patronEvents = [storedEvent('RoleBought', sale), storedEvent('RoleReturned', sale)];

/** By role, one player's last purchase of it for good. Combat hears of a purchase late, so this stream stops a second. */
export const patrons: Aggregate<ReadonlyMap<string, string>, EventOf<typeof patronEvents>> = {
  name: 'patron',
  events: patronEvents,
  initial: new Map(),
  evolve: (bought, { type, role, exchange }) =>
    type === 'RoleBought'
      ? new Map(bought).set(role, exchange)
      : new Map([...bought].filter(([, other]) => other !== exchange)),
};

export interface RoleTerms {
  readonly role?: economy.SoldRole;
  /** For a role that is sold alone, the buyer's last purchase of it for good when this one was quoted. */
  readonly follows?: string | null;
}

export function roleOf({ role_id: id, roleSeconds }: Offer, quantity: number = 1): economy.SoldRole | undefined {
  return id ? { id, seconds: roleSeconds ? roleSeconds * quantity : null } : undefined;
}

/** The most units that one purchase can make use of. It buys up to a year of a role. */
export function mostUnits({ role_id, roleSeconds, roleOnly }: Offer): number {
  if (!role_id) return Infinity;
  return roleSeconds ? Math.floor(MAX_SECONDS / roleSeconds) : roleOnly ? 1 : Infinity;
}

/** Whoever has the role for good can still buy the goods that come with it. */
export async function quoteRole(work: Work, offer: Offer, quantity: number): Promise<Answer<RoleTerms>> {
  const role = roleOf(offer, quantity);
  if (!role) return done({});
  const { player, member } = work;
  const bought = (await work.read(patrons, player)).get(role.id);
  const standing = await work.ask(combat.roleStanding, {
    player,
    role: role.id,
    worn: member?.worn?.includes(role.id),
    bought,
  });
  if (standing.status === 'refused') return standing;
  const { forGood, owed } = standing.data;
  if (offer.roleOnly && (forGood || owed)) return refuse('role_held', { role: role.id, owed });
  if (forGood) return done({});
  if (member?.grantable?.includes(role.id) === false) return refuse('role_unavailable', { role: role.id });
  return done({ role, ...(offer.roleOnly && { follows: bought ?? null }) });
}

export async function boughtMeanwhile(
  work: Work,
  player: PlayerId,
  { role, follows }: RoleTerms,
): Promise<Refusal | undefined> {
  if (!role || follows === undefined) return undefined;
  const last = (await work.read(patrons, player)).get(role.id) ?? follows;
  return last === follows ? undefined : refuse('role_held', { role: role.id, owed: true });
}
