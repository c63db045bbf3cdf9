import type { z } from 'zod';
import type { Aggregate, DomainEvent, Past } from './aggregate';
import type { TransferRules } from './allowance';
import type { ChatHints } from './chat-hints';
import type { Actor, Contract, InputOf, PublicEvent, ReplyOf } from './contract';
import type { Answer } from './decision';
import type { Closing, Deal, Quote, Settlement } from './exchange';
import type { GuildId, PlayerId } from './ids';
import type { MemberFacts } from './member-facts';
import type { Listed, Listing, Projection } from './projection';
import type { Random } from './random';
import type { Instant } from './time';

/** A stream within one piece of work. `state` and `version` include what this work has appended. */
export interface Stream<S, E> {
  readonly state: S;
  readonly version: number;
  append(...events: readonly E[]): void;
  /** Seeded from a secret, the stream, its version and the command's id: it can be neither predicted nor replayed. */
  random(): Random;
}

/** A handler that runs at a set time. It may run late or twice, so it looks at the state before it acts. */
export interface Timer<P = unknown> {
  readonly name: string;
  fire(work: Work, payload: P): Promise<void>;
}

/** One reason for which value moves. The service that opens it is its home, and decides and closes it. */
export interface ExchangeKind<T = unknown> {
  /** Stored with every movement as its cause. */
  readonly name: string;
  /**
   * Runs once, after every take has succeeded. To refuse it must have appended nothing; what was taken then goes back.
   * It should not ask other services: freeze what it needs into the terms.
   */
  decide?(work: Work, deal: Deal<T>): Promise<Answer<Settlement>>;
  /** Runs once, after the last give, whether the exchange was done or refused. */
  closed?(work: Work, closing: Closing<T>): Promise<void> | void;
}

/**
 * All that a handler may see and do. Nothing takes effect until the handler has returned; then everything commits
 * together, or nothing does. A refusal discards it all. If a stream that it read has moved on, the handler is run
 * again, so it must have no effects of its own.
 *
 * Two replicas exclude each other only on a stream that both append to: guard an invariant with such a stream.
 */
export interface Work {
  readonly guild: GuildId;
  readonly now: Instant;
  readonly actor: Actor;
  /** The acting player. There is one wherever the contract's access is `player`; elsewhere reading it may throw. */
  readonly player: PlayerId;
  /** Set for a request that they bear on, in a guild that has any. */
  readonly transferRules?: TransferRules;
  /** Set for a request that they bear on, as far as Discord could tell. */
  readonly member?: MemberFacts;
  /** Set for a request from chat. */
  readonly chat?: ChatHints;
  /** Whether `open` has been called for an exchange that has not set out yet. */
  readonly opensExchange: boolean;

  /** `likelyNew` saves reading a stream whose id was just made; the guess is checked like any other version. */
  load<S, E extends DomainEvent>(
    aggregate: Aggregate<S, E>,
    id: string,
    options?: { likelyNew?: boolean },
  ): Promise<Stream<S, E>>;
  read<S, E extends DomainEvent>(aggregate: Aggregate<S, E>, id: string): Promise<S>;
  list<T>(projection: Projection<T>, listing: Listing): Promise<Listed<T>[]>;
  /** Up to `limit` stored events, the latest first, from version `from` down. Like a projection, it only answers queries. */
  readBackward<S, E extends DomainEvent>(
    aggregate: Aggregate<S, E>,
    id: string,
    from: number,
    limit: number,
  ): Promise<Past<E>[]>;
  /** Up to `limit` ids of the guild's streams of one kind, in rising order, from the one behind `after`. */
  idsOf(aggregate: Aggregate, after: string | null, limit: number): Promise<string[]>;
  /** Whether an exchange that this service opened in the guild is still open, or one of these timers waits there. */
  hasUnfinished(timers: readonly Timer[]): Promise<boolean>;
  /** Queries another service. If that one is down, the whole command ends as an outage and nothing is stored. */
  ask<C extends Contract>(query: C, input: InputOf<C>): Promise<Answer<ReplyOf<C>>>;

  /**
   * Opens an exchange and returns its id. A command opens at most one: its reply waits for the exchange to close, and
   * becomes the exchange's refusal if there is one.
   */
  open<T>(kind: ExchangeKind<T>, quote: Quote<T>): string;
  schedule<P>(timer: Timer<P>, payload: P, at: Instant): void;
  announce<D extends z.ZodType>(event: PublicEvent<D>, data: z.input<D>): void;
  newId(): string;
  /** Lets other commands run. Long computations call it between slices. */
  pause(): Promise<void>;
}
