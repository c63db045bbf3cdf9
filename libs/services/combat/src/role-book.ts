import { type Aggregate, type EventOf, type Instant, SECOND, storedEvent } from '@fragua/kernel';
import { z } from 'zod';

const debt = { grant: z.string(), role: z.string() };

const roleEvents = [
  /** `seconds` is null for a role that never ends. */
  storedEvent('RoleOwed', { ...debt, seconds: z.number().nullable() }),
  storedEvent('RoleEnded', debt),
  /** Discord has made the change. A role that was given is held `until` then, or with null for good. */
  storedEvent('RoleSettled', { ...debt, until: z.number().nullable().optional() }),
];
export type RoleEvent = EventOf<typeof roleEvents>;

/** A change that Discord has yet to make. */
export type Debt = { readonly grant: string; readonly role: string } & (
  { readonly change: 'give'; readonly seconds: number | null } | { readonly change: 'take' }
);

export interface RoleBook {
  /** By role, when it ends; null is never. */
  readonly held: ReadonlyMap<string, Instant | null>;
  readonly debts: readonly Debt[];
}

/** One player's Discord roles, as far as the game gave them. */
export const roleBooks: Aggregate<RoleBook, RoleEvent> = {
  name: 'roles',
  events: roleEvents,
  initial: { held: new Map(), debts: [] },
  evolve({ held, debts }, event) {
    const { grant, role } = event;
    const withoutRole = new Map([...held].filter(([other]) => other !== role));
    switch (event.type) {
      case 'RoleOwed': {
        const standing = debts.filter((other) => other.role !== role || other.change === 'give');
        // A role that was held for good is owed for a time only after somebody took it away in Discord.
        const wasLost = event.seconds !== null && held.get(role) === null;
        return {
          held: wasLost ? withoutRole : held,
          debts: [...standing, { grant, role, change: 'give', seconds: event.seconds }],
        };
      }
      case 'RoleEnded':
        return { held: withoutRole, debts: [...debts, { grant, role, change: 'take' }] };
      case 'RoleSettled':
        return {
          held: event.until === undefined ? held : new Map(held).set(role, event.until),
          debts: debts.filter((other) => other.grant !== grant),
        };
    }
  },
};

export function rolesToBe(change: Debt['change'], { debts }: RoleBook): string[] {
  return debts.filter((other) => other.change === change).map(({ role }) => role);
}

/**
 * Why one more grant of the role would add nothing.
 * @param worn whether Discord shows the role on the player, where that is known
 */
export function whyNoRole(book: RoleBook, role: string, worn?: boolean): 'role_owed' | 'role_held' | undefined {
  if (rolesToBe('give', book).includes(role)) return 'role_owed';
  const until = book.held.get(role);
  if (typeof until === 'number' || rolesToBe('take', book).includes(role)) return undefined;
  return (worn ?? until === null) ? 'role_held' : undefined;
}

/** A role's time runs from when it is granted, so none is lost while Discord refuses it. */
export function endOnceGranted({ held }: RoleBook, role: string, seconds: number | null, now: Instant): Instant | null {
  const until = held.get(role);
  return seconds === null || until === null ? null : Math.max(now, until ?? now) + seconds * SECOND;
}
