import { z } from 'zod';
import { bitOf, type Cell, cellSchema, type CellSet } from '../board/hex';
import { type Card, type Deck, effectSchema, unitCardSchema } from '../decks/deck';
import { modifierSchema } from '../effects/body';
import { moveSchema } from './actions';

/** The position of a player's deck in the pair given to `startDuel`. Either seat may go first. */
export const seatSchema = z.literal([0, 1]);
export type Seat = z.infer<typeof seatSchema>;
export const SEATS = [0, 1] as const;
export type Pair<T> = readonly [T, T];

export function pairOf<T extends z.ZodType>(one: T): z.ZodReadonly<z.ZodTuple<[T, T], null>> {
  return z.tuple([one, one]).readonly();
}

export const unitSchema = z.object({
  /** Rises with each unit that enters, so the lower id is the older unit. */
  id: z.int(),
  seat: seatSchema,
  cell: cellSchema,
  card: unitCardSchema,
  leader: z.boolean(),
  /** The cell picked when it was played. */
  target: cellSchema.nullable(),
  attack: z.int(),
  health: z.int(),
  maxHealth: z.int(),
  speed: z.int(),
  range: z.int(),
  modifiers: z.array(modifierSchema).readonly(),
  /** Turn numbers, 0 for never. Leaders enter at 0. */
  enteredOn: z.int(),
  movedOn: z.int(),
  attackedOn: z.int(),
});
export type Unit = Readonly<z.infer<typeof unitSchema>>;

/** An effect that outlives its firing: a spell's trigger attached to the leader, or a hit that lingers on some units. */
export const ongoingSchema = z.object({
  id: z.int(),
  kind: z.enum(['attached', 'lingering']),
  seat: seatSchema,
  /** Its card's name. */
  name: z.string(),
  effect: effectSchema,
  /** The last turn in which it holds; null for good. */
  until: z.int().nullable(),
  /** If attached, the cell picked for the spell. */
  target: cellSchema.nullable(),
  /** If lingering, the unit that it came from and the units that it hits. */
  source: z.int().nullable(),
  units: z.array(z.int()).readonly(),
});
export type Ongoing = Readonly<z.infer<typeof ongoingSchema>>;

export const duelResultSchema = z.object({
  /** Null is a draw. */
  winner: seatSchema.nullable(),
  reason: z.enum(['leader_fell', 'round_limit', 'surrender', 'timeouts', 'forfeit']),
});
export type DuelResult = z.infer<typeof duelResultSchema>;

export const lastMoveSchema = z.object({ seat: seatSchema, move: moveSchema });

/** Cards are held by id. */
export interface Side {
  readonly deck: Deck;
  readonly hand: readonly number[];
  /** The next card to draw is the first. */
  readonly pile: readonly number[];
  readonly discards: readonly number[];
  readonly mana: number;
  /** Its latest turns that ran out of time, in a row. */
  readonly timeouts: number;
}

/** The whole truth, hands and piles included, as plain JSON. Only `viewDuel` and `duelLog` may be shown to anyone. */
export interface Duel {
  readonly first: Seat;
  /** From 1; two turns make a round. It is 0 while the leaders are placed. */
  readonly turn: number;
  readonly active: Seat;
  /** Cards played in this turn. */
  readonly plays: number;
  /** Facts recorded in this turn. */
  readonly outcomes: number;
  readonly sides: Pair<Side>;
  /** Oldest first. */
  readonly units: readonly Unit[];
  readonly ongoing: readonly Ongoing[];
  /** For the next unit or ongoing effect. */
  readonly nextId: number;
  /** The latest play, move or attack. */
  readonly lastMove: z.infer<typeof lastMoveSchema> | null;
  readonly result: DuelResult | null;
}

export function rivalOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function bySeat<T>(valueOf: (seat: Seat) => T): [T, T] {
  return [valueOf(0), valueOf(1)];
}

export function roundOf(turn: number): number {
  return Math.ceil(turn / 2);
}

export function unitAt(duel: Duel, cell: Cell): Unit | undefined {
  return duel.units.find((unit) => unit.cell === cell);
}

export function unitById(duel: Duel, id: number | null): Unit | undefined {
  return duel.units.find((unit) => unit.id === id);
}

export function leaderUnit(duel: Duel, seat: Seat): Unit | undefined {
  return duel.units.find((unit) => unit.leader && unit.seat === seat);
}

export function takenCells(duel: Duel): CellSet {
  let taken = 0;
  for (const unit of duel.units) taken |= bitOf(unit.cell);
  return taken;
}

export function cardOf({ deck }: Side, id: number): Card {
  for (const card of deck.cards) if (card.id === id) return card;
  throw new Error(`The deck has no card ${id}`);
}
