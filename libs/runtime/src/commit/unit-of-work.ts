import {
  type Actor,
  type Aggregate,
  type Answer,
  type ChatHints,
  type Contract,
  type DomainEvent,
  type ExchangeKind,
  exchanges,
  flatMap,
  fromStored,
  type GuildId,
  type InputOf,
  type Instant,
  type Listed,
  type Listing,
  type Past,
  type PlayerId,
  type Projection,
  type PublicEvent,
  type Quote,
  type ReplyOf,
  type Service,
  type Slip,
  type Stream,
  type Timer,
  type MemberFacts,
  type TransferRules,
  type Work,
} from '@fragua/kernel';
import { createHmac } from 'node:crypto';
import type { z } from 'zod';
import type { PublishedEvent } from '../bus/messages';
import type { Clock } from '../clock';
import { Outage } from '../failure';
import type { Limits } from '../limits';
import { type CheckpointMove, type OutboxRow, type Outgoing, OVERDUE, type Receipt, type Store } from '../store/store';
import { currentTrace } from '../telemetry/tracing';
import type { Commit } from './committer';
import { OpenStream } from './open-stream';
import type { Pauses } from './pauses';
import type { Head, StreamCache } from './stream-cache';

/** What all work in one service shares. */
export interface ServiceContext {
  readonly service: Service;
  readonly store: Store;
  readonly cache: StreamCache;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly pauses: Pauses;
  newId(): string;
}

/** One command, slip or timer. It is the same for every attempt at it. */
export interface Task {
  readonly id: string;
  readonly guild: GuildId;
  readonly actor: Actor;
  /** When its caller stops waiting, by `performance.now()`. */
  readonly deadline?: number;
  readonly transferRules?: TransferRules;
  readonly member?: MemberFacts;
  readonly chat?: ChatHints;
  ask(query: Contract, input: unknown): Promise<Answer<unknown>>;
}

/** Nobody would hear the answer, and deciding it would delay those who still wait. */
export function dropIfLate({ deadline }: Task): void {
  if (deadline !== undefined && performance.now() > deadline)
    throw new Outage('the request is past its deadline', false);
}

export interface Opening {
  readonly id: string;
  readonly kind: ExchangeKind;
  readonly quote: Quote<unknown>;
}

/** One attempt at a task. It gathers what the rules do into one `Commit`. */
export class UnitOfWork implements Work {
  readonly guild: GuildId;
  readonly actor: Actor;
  readonly now: Instant;
  /** Exchanges that the rules have opened, and whose first stops are still to be made. */
  readonly openings: Opening[] = [];
  private readonly loads = new Map<string, Promise<OpenStream>>();
  private readonly streams: OpenStream[] = [];
  private readonly settled: string[] = [];
  private outbox: OutboxRow[] = [];
  private receipts: Receipt[] = [];
  private announced: PublishedEvent[] = [];
  private checkpoints: CheckpointMove[] = [];
  private discarded = false;

  /** @param lost the streams on which earlier attempts proved stale, and which are therefore not guessed to be new */
  constructor(
    private readonly place: ServiceContext,
    private readonly task: Task,
    private readonly lost: readonly string[],
  ) {
    this.guild = task.guild;
    this.actor = task.actor;
    this.now = place.clock.now();
  }

  get member(): MemberFacts | undefined {
    return this.task.member;
  }

  get chat(): ChatHints | undefined {
    return this.task.chat;
  }

  get transferRules(): TransferRules | undefined {
    return this.task.transferRules;
  }

  get player(): PlayerId {
    if (this.actor.player === undefined) throw new Error('no player is acting');
    return this.actor.player;
  }

  get opensExchange(): boolean {
    return this.openings.length > 0;
  }

  load<S, E extends DomainEvent>(
    aggregate: Aggregate<S, E>,
    id: string,
    options?: { likelyNew?: boolean },
  ): Promise<Stream<S, E>> {
    const name = this.nameOf(aggregate, id);
    const load =
      this.loads.get(name) ??
      this.openStream(aggregate, id, name, options?.likelyNew === true && !this.lost.includes(name));
    this.loads.set(name, load);
    // The name holds the aggregate's, so the state is of its type.
    return load as Promise<Stream<S, E>>;
  }

  async read<S, E extends DomainEvent>(aggregate: Aggregate<S, E>, id: string): Promise<S> {
    return (await this.load(aggregate, id)).state;
  }

  list<T>(projection: Projection<T>, listing: Listing): Promise<Listed<T>[]> {
    return this.place.store.list(this.guild, projection.name, listing) as Promise<Listed<T>[]>;
  }

  async readBackward<S, E extends DomainEvent>(
    aggregate: Aggregate<S, E>,
    id: string,
    from: number,
    limit: number,
  ): Promise<Past<E>[]> {
    const stored = await this.place.store.readBackward(this.nameOf(aggregate, id), from, limit);
    return stored.map((each) => ({ version: each.version, at: each.at, event: fromStored(aggregate, each) as E }));
  }

  idsOf(aggregate: Aggregate, after: string | null, limit: number): Promise<string[]> {
    return this.place.store.streamIds(this.nameOf(aggregate, ''), after ?? '', limit);
  }

  hasUnfinished(timers: readonly Timer[]): Promise<boolean> {
    return this.place.store.hasUnfinished(
      this.guild,
      timers.map(({ name }) => name),
    );
  }

  ask<C extends Contract>(query: C, input: InputOf<C>): Promise<Answer<ReplyOf<C>>> {
    if (query.kind !== 'query')
      throw new Error(`${query.name} is a command; between services, changes travel as exchanges`);
    return this.task.ask(query, input) as Promise<Answer<ReplyOf<C>>>;
  }

  open<T>(kind: ExchangeKind<T>, quote: Quote<T>): string {
    const id = this.newId();
    this.openings.push({ id, kind, quote });
    return id;
  }

  schedule<P>(timer: Timer<P>, payload: P, at: Instant): void {
    if (!this.place.service.timers.includes(timer))
      throw new Error(`the service does not list the timer "${timer.name}"`);
    this.enqueue(this.newId(), at, { kind: 'timer', guild: this.guild, name: timer.name, payload });
  }

  announce<D extends z.ZodType>({ name, version, data: schema }: PublicEvent<D>, data: z.input<D>): void {
    const { guild, now: at } = this;
    this.log({ id: this.newId(), type: name, version, guild, at, data: schema.parse(data), trace: currentTrace() });
  }

  log(event: PublishedEvent): void {
    this.announced.push(event);
  }

  moveCheckpoint(subscription: string, from: number, to: number): void {
    this.checkpoints = [{ guild: this.guild, subscription, from, to }];
  }

  newId(): string {
    return this.place.newId();
  }

  pause(): Promise<void> {
    return this.place.pauses.take(this.guild);
  }

  /** Home's first slip stays in the outbox, and is sent again and again until the exchange closes. */
  send(slip: Slip): void {
    this.enqueue(slip.exchange, this.now + OVERDUE, { kind: 'slip', slip, untilClosed: true });
  }

  settle(outboxRow: string): void {
    this.settled.push(outboxRow);
  }

  keep(receipt: Receipt): void {
    this.receipts = [receipt];
  }

  /** Forgets every effect so far. What was read is still checked: no answer may rest on stale state. */
  discard(): void {
    this.discarded = true;
    this.outbox = [];
    this.announced = [];
    this.openings.length = 0;
  }

  toCommit(): Commit {
    const { guild } = this;
    const written = this.discarded ? [] : this.streams.filter(({ events }) => events.length > 0);
    return {
      read: this.streams.map(({ head }) => head),
      heads: written.map((stream) => stream.newHead()),
      writes: {
        events: flatMap(written, ({ events }) => events),
        views: flatMap(written, ({ views }) => views).map(({ view, key, group, rank, data, removed }) => ({
          guild,
          view,
          key,
          group,
          rank,
          data,
          removed,
        })),
        snapshots: flatMap(written, (stream) => stream.snapshots(this.place.limits.snapshotEvery)),
        receipts: this.receipts,
        outbox: this.outbox,
        settled: this.settled,
        announced: this.announced,
        checkpoints: this.checkpoints,
      },
    };
  }

  private nameOf(aggregate: Aggregate, id: string): string {
    return `${this.guild}/${aggregate.name}/${id}`;
  }

  private async openStream(aggregate: Aggregate, id: string, name: string, likelyNew: boolean): Promise<OpenStream> {
    if (aggregate !== exchanges && !this.place.service.aggregates.includes(aggregate)) {
      throw new Error(`the service does not list the aggregate "${aggregate.name}"`);
    }
    const { cache } = this.place;
    const head = cache.atHand(aggregate, name, likelyNew) ?? (await this.fetch(aggregate, name));
    const stream = new OpenStream(aggregate, id, head, this.now, (read) => this.seedFor(read));
    this.streams.push(stream);
    return stream;
  }

  private async fetch(aggregate: Aggregate, name: string): Promise<Head> {
    const head = await this.place.cache.fetch(aggregate, name);
    dropIfLate(this.task);
    return head;
  }

  private seedFor({ stream, version }: Head): string {
    return createHmac('sha256', this.place.store.secret)
      .update(`${stream}\n${version}\n${this.task.id}`)
      .digest('base64');
  }

  private enqueue(id: string, due: Instant, message: Outgoing): void {
    this.outbox.push({ id, due, message, trace: currentTrace() });
  }
}
