import { z } from 'zod';

export const STATS = ['attack', 'defense', 'health', 'speed', 'range'] as const;
export type Stat = (typeof STATS)[number];

export const modifierSchema = z.object({
  stat: z.enum(STATS),
  amount: z.number(),
  /** The last tick in which it holds: a turn of a duel, a round of a fight. Without one, time does not end it. */
  until: z.int().optional(),
  /** What keeps it up: a unit's id in a duel, an ability's name in a fight. */
  source: z.union([z.int(), z.string()]).optional(),
});
export type Modifier = z.infer<typeof modifierSchema>;

/** Whatever can be hurt, healed and modified. `base.health` is full health before modifiers. */
export interface Body {
  readonly health: number;
  readonly base: Readonly<Partial<Record<Stat, number>>>;
  readonly modifiers: readonly Modifier[];
}

const FLOORS: Readonly<Record<Stat, number>> = { attack: 0, defense: 0, health: 1, speed: 0, range: 1 };

/** Base plus modifiers. The floor applies to the sum, so a penalty that ends gives back just what it took. */
export function statOf(body: Body, stat: Stat): number {
  let value = body.base[stat] ?? 0;
  for (const modifier of body.modifiers) if (modifier.stat === stat) value += modifier.amount;
  return Math.max(FLOORS[stat], value);
}

export function damage<B extends Body>(body: B, amount: number): B {
  return { ...body, health: Math.max(0, body.health - amount) };
}

/** Stops at full health, and does not raise the dead. */
export function heal<B extends Body>(body: B, amount: number): B {
  if (body.health <= 0) return body;
  return { ...body, health: Math.max(body.health, Math.min(statOf(body, 'health'), body.health + amount)) };
}

/** A health modifier changes full and current health alike, so a negative one can kill. */
export function modify<B extends Body>(body: B, modifier: Modifier): B {
  const modified = { ...body, modifiers: withModifier(body.modifiers, modifier) };
  if (modifier.stat !== 'health' || body.health <= 0) return modified;
  return { ...modified, health: Math.max(0, Math.min(statOf(modified, 'health'), body.health + modifier.amount)) };
}

/** Undoes a modifier that the body has. The end of a health modifier never kills. */
export function lift<B extends Body>(body: B, modifier: Modifier): B {
  const lifted = { ...body, modifiers: withoutModifier(body.modifiers, modifier) };
  if (modifier.stat !== 'health' || body.health <= 0) return lifted;
  return { ...lifted, health: Math.max(1, Math.min(statOf(lifted, 'health'), body.health - modifier.amount)) };
}

/** The modifiers that end, in the order to lift them: penalties first, so that no floor is met on the way. */
export function ending(body: Body, ends: (modifier: Modifier) => boolean): Modifier[] {
  return body.modifiers.filter(ends).sort((a, b) => a.amount - b.amount);
}

export function runsOut({ until }: { readonly until?: number }, tick: number): boolean {
  return until !== undefined && until <= tick;
}

/** Modifiers that end together are kept as one, so a trigger that fires every turn does not grow the list. */
export function withModifier(modifiers: readonly Modifier[], added: Modifier): Modifier[] {
  const twin = modifiers.find((modifier) => sameTerms(modifier, added));
  if (!twin) return [...modifiers, added];
  return modifiers.map((modifier) => (modifier === twin ? { ...twin, amount: twin.amount + added.amount } : modifier));
}

export function withoutModifier(modifiers: readonly Modifier[], ended: Modifier): Modifier[] {
  return modifiers.filter((modifier) => !sameTerms(modifier, ended));
}

function sameTerms(a: Modifier, b: Modifier): boolean {
  return a.stat === b.stat && a.until === b.until && a.source === b.source;
}
