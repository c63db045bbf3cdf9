import { type Aggregate, type EventOf, type Instant, SECOND, storedEvent } from '@fragua/kernel';
import { z } from 'zod';

/** The source of a rank's role. That of a bought one is its purchase. */
export const LEVEL = 'level';
/** The source of an item's or a reward's role, which is never taken back. */
const EARNED = 'earned';
const MAX_CANCELLED = 100;

const debt = { grant: z.string(), role: z.string() };
const quiet = z.boolean().optional();

const roleEvents = [
  /** `seconds` is null for a role that never ends. */
  storedEvent('RoleOwed', { ...debt, seconds: z.number().nullable(), source: z.string().optional(), quiet }),
  storedEvent('RoleEnded', { ...debt, quiet }),
  /** Discord has made the change. A role that was given is held `until` then, or with null for good. */
  storedEvent('RoleSettled', { ...debt, until: z.number().nullable().optional() }),
  /** What one source gave no longer counts. With `until`, that brings the role's end forward. */
  storedEvent('RoleRevoked', { role: z.string(), source: z.string(), until: z.number().optional() }),
  storedEvent('RolesForfeited', {}),
];
export type RoleEvent = EventOf<typeof roleEvents>;

/** A change that Discord has yet to make. */
export type Debt = { readonly grant: string; readonly role: string; readonly quiet?: boolean } & (
  { readonly change: 'give'; readonly seconds: number | null; readonly source?: string } | { readonly change: 'take' }
);

export interface RoleBook {
  /** By role, when it ends; null is never. */
  readonly held: ReadonlyMap<string, Instant | null>;
  readonly debts: readonly Debt[];
  /** By role, the sources that gave it with no end. It stays while there is one. */
  readonly keepers: ReadonlyMap<string, readonly string[]>;
  /** By role, the end that it had when it came to be held for good. */
  readonly beneath: ReadonlyMap<string, Instant>;
  /** The latest grants that were revoked while they were owed. Discord may have been making one just then. */
  readonly cancelled: readonly { readonly grant: string; readonly role: string }[];
  /** Its player was erased. */
  readonly closed?: true;
}

function without<V>(map: ReadonlyMap<string, V>, role: string): Map<string, V> {
  return new Map([...map].filter(([other]) => other !== role));
}

export function keepersOf({ keepers }: RoleBook, role: string): readonly string[] {
  return keepers.get(role) ?? [];
}

export function isOwedBy(source: string, role: string): (debt: Debt) => boolean {
  return (debt) => debt.change === 'give' && debt.role === role && debt.source === source;
}

const EMPTY: RoleBook = { held: new Map(), debts: [], keepers: new Map(), beneath: new Map(), cancelled: [] };

/** One player's Discord roles, as far as the game gave them. */
export const roleBooks: Aggregate<RoleBook, RoleEvent> = {
  name: 'roles',
  snapshotVersion: 2,
  events: roleEvents,
  initial: EMPTY,
  evolve(book, event) {
    if (event.type === 'RolesForfeited') return { ...EMPTY, closed: true };
    const { held, debts, keepers, beneath, cancelled } = book;
    const { role } = event;
    switch (event.type) {
      case 'RoleOwed': {
        const { grant, seconds, source, quiet } = event;
        const standing = debts.filter((other) => other.role !== role || other.change === 'give');
        // A role that was held for good is owed for a time only after somebody took it away in Discord.
        const wasLost = seconds !== null && held.get(role) === null;
        const sources = [...new Set([...keepersOf(book, role), source ?? EARNED])];
        return {
          ...book,
          held: wasLost ? without(held, role) : held,
          debts: [
            ...standing,
            { grant, role, change: 'give', seconds, ...(source && { source }), ...(quiet && { quiet }) },
          ],
          keepers: seconds === null ? new Map(keepers).set(role, sources) : keepers,
        };
      }
      case 'RoleEnded':
        return {
          ...book,
          held: without(held, role),
          beneath: without(beneath, role),
          debts: [...debts, { grant: event.grant, role, change: 'take', ...(event.quiet && { quiet: true }) }],
        };
      case 'RoleSettled': {
        const before = held.get(role);
        return {
          ...book,
          held: event.until === undefined ? held : new Map(held).set(role, event.until),
          beneath: event.until === null && typeof before === 'number' ? new Map(beneath).set(role, before) : beneath,
          debts: debts.filter((other) => other.grant !== event.grant),
        };
      }
      case 'RoleRevoked': {
        const unpaid = debts.filter(isOwedBy(event.source, role));
        const sources = keepersOf(book, role).filter((source) => source !== event.source);
        return {
          ...book,
          held: event.until === undefined ? held : new Map(held).set(role, event.until),
          debts: debts.filter((other) => !unpaid.includes(other)),
          keepers: sources.length > 0 ? new Map(keepers).set(role, sources) : without(keepers, role),
          cancelled: [...cancelled, ...unpaid.map(({ grant }) => ({ grant, role }))].slice(-MAX_CANCELLED),
        };
      }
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
