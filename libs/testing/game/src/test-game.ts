import { audit, type AuditReport } from '@fragua/audit';
import { type WorldInput, worldSchema } from '@fragua/contracts';
import { type Embedded, LAYOUT, startEmbedded } from '@fragua/embedded';
import { type Notice, noticesOf } from '@fragua/gateway/chat';
import type { Gateway } from '@fragua/gateway/core';
import { storeWorld } from '@fragua/gateway/worlds';
import { type ServiceName, RIGHTS } from '@fragua/kernel';
import {
  type Database,
  Lifetime,
  type Log,
  newId,
  type PublishedEvent,
  publishedEventSchema,
  subjects,
} from '@fragua/runtime';
import { openEmptyPglite, openMigratedPglite } from '@fragua/testing/store';
import { pino } from 'pino';
import { CheckedBus } from './checked-bus';
import { undescribedEvents } from './stored-events';
import { TestClock } from './test-clock';
import { TestGuild } from './test-guild';

/** Longer than the longest back-off of the outbox. */
const RETRY_SECONDS = 61;

/** The real services, runtime, store and gateway in one process, on a clock that the test moves. */
export class TestGame {
  readonly clock = new TestClock();
  /** Logged errors, and replies that broke their contract. */
  readonly faults: string[] = [];
  readonly events: PublishedEvent[] = [];
  readonly log: Log = pino({ level: 'error' }, { write: (line) => void this.faults.push(line) });
  bus = new CheckedBus(this.faults);
  private lifetime = new Lifetime();
  private running?: Embedded & { readonly database: Database };
  private guilds = 0;

  get gateway(): Gateway {
    return this.started.gateway;
  }

  get database(): Database {
    return this.started.database;
  }

  /** @param database PGlite in memory when left out. The game closes it. */
  async start(database?: Database): Promise<void> {
    const opened = database ?? (await openEmptyPglite());
    const { bus, clock, log } = this;
    bus.listen(subjects.events, (message) => this.events.push(publishedEventSchema.parse(JSON.parse(message))));
    // With a service cut off a test sees `pending` at once; otherwise a slow machine never makes it see one.
    const hold = (): number => (bus.down.size + bus.deaf.size > 0 ? 20 : 60_000);
    this.running = {
      database: opened,
      ...(await startEmbedded({ database: opened, bus, clock, log, hold }, this.lifetime)),
    };
  }

  /** A new guild with this content. Tests share a game and stay apart by having a guild each. */
  async guild(world: WorldInput = {}, id: string = `guild-${++this.guilds}`): Promise<TestGuild> {
    const guild = new TestGuild(this, id);
    await this.define(id, world);
    return guild;
  }

  async define(guild: string, world: WorldInput): Promise<void> {
    const stored = await storeWorld(
      this.gateway,
      { guild, actor: { role: 'admin', rights: RIGHTS }, id: newId() },
      worldSchema.parse(world),
    );
    if (stored.status === 'refused') throw new Error(`the world was refused: ${JSON.stringify(stored)}`);
  }

  /** Moves the clock, and runs every timer that falls due. */
  async advance(seconds: number): Promise<void> {
    await this.settle();
    this.clock.advance(seconds);
    await this.sweep();
    await this.settle();
  }

  /** Starts the timers that are due, without waiting for what is under way. */
  async sweep(): Promise<void> {
    await Promise.all(this.started.runtimes.map((runtime) => runtime.sweep()));
  }

  /** Waits until nothing is on its way. */
  async settle(): Promise<void> {
    const { runtimes } = this.started;
    while (!runtimes.every((runtime) => runtime.isIdle())) await Promise.all(runtimes.map((runtime) => runtime.idle()));
  }

  /** Reconnects every service that was cut off, and lets the exchanges that waited for them finish. */
  async heal(): Promise<void> {
    this.bus.down.clear();
    this.bus.deaf.clear();
    await this.advance(RETRY_SECONDS);
  }

  /** Ends a service, its reactions and timers too, until `restart`. */
  async halt(service: ServiceName): Promise<void> {
    await this.settle();
    const { runtimes } = this.started;
    const halted = runtimes.find((runtime) => runtime.name === service);
    await halted?.stop();
    this.running = { ...this.started, runtimes: runtimes.filter((runtime) => runtime !== halted) };
  }

  /** New services and a new gateway on the same database: every cache and all else in memory is gone. */
  async restart(): Promise<void> {
    await this.lifetime.end();
    this.lifetime = new Lifetime();
    this.bus = new CheckedBus(this.faults);
    await this.start(this.database);
  }

  /** What players would be told of the guild's public events so far. */
  async notices(guild: string): Promise<Notice[]> {
    await this.settle();
    const own = this.events.filter((event) => event.guild === guild);
    return (await Promise.all(own.map((event) => noticesOf(this.gateway, event)))).flat();
  }

  async audit(): Promise<AuditReport> {
    await this.settle();
    return audit(this.database);
  }

  async stop(): Promise<void> {
    await this.lifetime.end();
    await this.running?.database.destroy();
  }

  private get started(): Embedded & { readonly database: Database } {
    if (!this.running) throw new Error('the game has not been started');
    return this.running;
  }
}

/** One game for a test file. A test fails if it logs an error or breaks a contract, and the file if the
 * audit is not clean or an event fits no schema. */
export function useGame(): TestGame {
  const game = new TestGame();
  beforeAll(async () => game.start(await openMigratedPglite(LAYOUT)));
  afterEach(async () => {
    if (game.bus.down.size + game.bus.deaf.size > 0) await game.heal();
    await game.settle();
    expect(game.faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    const [report, undescribed] = await Promise.all([game.audit(), undescribedEvents(game.database)]).finally(() =>
      game.stop(),
    );
    expect(undescribed).toEqual([]);
    expect(report).toMatchObject({ problems: [], openExchanges: 0 });
  });
  return game;
}
