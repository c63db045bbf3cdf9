import { z } from 'zod';
import { type EventOf, storedEvent } from './aggregate';
import { type Charge, chargedSchema } from './allowance';
import { burnSchema } from './ceiling';
import { actorSchema } from './contract';
import { type Answer, refusalSchema } from './decision';
import { type Goods, goodsSchema } from './goods';
import { idSchema, type PlayerId, serviceNameSchema } from './ids';

/** Goods that leave, or go to, one player. */
export interface Transfer {
  readonly player: PlayerId;
  readonly goods: Goods;
  /** For goods that count against a daily allowance. One service must keep them all. */
  readonly charges?: readonly Charge[];
}

/** The terms of an exchange, which never change once it is open. */
export interface Quote<T> {
  readonly takes?: readonly Transfer[];
  /** What is given unless the decision says otherwise. */
  readonly gives?: readonly Transfer[];
  /** The member of staff who ordered it, whom each player's history names. */
  readonly by?: PlayerId;
  /** Plain JSON for the decision. It stays at home. */
  readonly terms: T;
}

export interface Settlement {
  /** Replaces the quoted gives: a roll's product, the weapon that an equip displaces, the very copies that were taken. */
  readonly gives?: readonly Transfer[];
  /** Laid over the data of the command's reply. */
  readonly result?: Record<string, unknown>;
}

export interface Deal<T> {
  readonly id: string;
  readonly cause: string;
  readonly terms: T;
  /** What was really taken from a player, with each copy's wear. */
  taken(player: PlayerId): Goods;
}

export interface Closing<T> {
  readonly id: string;
  readonly terms: T;
  readonly outcome: Answer<Record<string, unknown>>;
}

/** Why goods moved. `party` is the other player, where there is one, and `by` the member of staff who ordered it. */
export const memoSchema = z.object({
  exchange: z.string(),
  cause: z.string(),
  party: idSchema.optional(),
  by: idSchema.optional(),
});
export type Memo = z.infer<typeof memoSchema>;

/**
 * The fields by which the audit follows goods. Any event that changes what its stream holds (a wallet, a bag, worn
 * gear, a job's inputs, a pot) carries them, and no other event uses `gained` or `lost`.
 */
export const movementSchema = memoSchema.extend({ gained: goodsSchema.optional(), lost: goodsSchema.optional() });

/** A movement in a holding that has a ceiling: a wallet, a bag, XP. */
export const cappedMovementSchema = movementSchema.extend({ burnt: z.array(burnSchema).optional() });
export type Movement = z.infer<typeof cappedMovementSchema>;

const legSchema = z.object({
  service: serviceNameSchema,
  player: idSchema,
  goods: goodsSchema,
  ...chargedSchema.shape,
});

/** The part of a transfer that one service keeps. */
export type Leg = z.infer<typeof legSchema>;

/** Travels from stop to stop, and holds all that the next one needs. */
export const slipSchema = z.object({
  exchange: idSchema,
  guild: idSchema,
  home: serviceNameSchema,
  cause: z.string(),
  players: z.array(idSchema),
  by: idSchema.optional(),
  /** How many steps lie behind it. With the exchange's id, the permanent key of the next stop. */
  step: z.int().nonnegative(),
  takes: z.array(legSchema),
  taken: z.array(legSchema),
  refusal: refusalSchema.optional(),
  /** What is still to give. Absent until home has decided. */
  gives: z.array(legSchema).optional(),
});
export type Slip = z.infer<typeof slipSchema>;

const legs = z.array(legSchema);
const accepted = storedEvent('ExchangeAccepted', { gives: legs, result: z.record(z.string(), z.unknown()) });
const refused = storedEvent('ExchangeRefused', { gives: legs, refusal: refusalSchema });
const opened = storedEvent('ExchangeOpened', {
  cause: z.string(),
  actor: actorSchema,
  terms: z.unknown(),
  takes: legs,
  gives: legs,
  /** The decision and the closing, where they came before any slip had left. Otherwise each is an event of its own. */
  decided: z.union([accepted, refused]).optional(),
  closed: z.literal(true).optional(),
});
/** What came of one service's stop. With the slip that arrived, it gives the slip that left. */
const stopMade = storedEvent('StopMade', {
  step: z.int(),
  cause: z.string(),
  /** The very copies that its takes got. */
  taken: legs.optional(),
  /** Why its next take failed. */
  refusal: refusalSchema.optional(),
});
export const exchangeEvents = [opened, accepted, refused, stopMade, storedEvent('ExchangeClosed', {})];

export type ExchangeOpened = z.infer<typeof opened>;
export type ExchangeDecided = z.infer<typeof accepted | typeof refused>;
export type StopMade = z.infer<typeof stopMade>;
export type ExchangeEvent = EventOf<typeof exchangeEvents>;
