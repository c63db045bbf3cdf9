import { ALL_SERVICES } from '@fragua/embedded';
import { DAY, type GuildId, HOUR, type Instant, MINUTE, type ServiceName } from '@fragua/kernel';
import { type Clock, LIMITS, type OutboxRow, type PublishedEvent, subjects } from '@fragua/runtime';
import { eventsOf, partsOf, type Records } from '../checks/records';
import type { Happening } from '../checks/seasons';
import { haveCaughtUp, withWitness } from '../checks/witnesses';
import { sleep } from '../virtual-time';
import { Broker } from './broker';
import { Schema } from './database';
import type { Fate } from './fate';
import { Replica } from './replica';

const START = Date.parse('2030-03-30T20:00:00Z');
/** The guilds' content is older than any clock is set back, so that what it counts does not depend on the clock. */
export const FOUNDED_BEFORE = 2 * DAY;
/** Few enough that they never add up to the 7 days after which a command's id is forgotten. */
const MAX_JUMPS = 4;
/** Longer than any statement or request that was on its way. */
const BLACKOUT = 10_000;

export const UNREADABLE = ['', '{"slip":', 'null', '{"slip":{"exchange":"x"}}', '\0'];

export const SIMULATED = ALL_SERVICES.map(withWitness);

/** Services of two replicas each, their database, their broker and their clock. */
export class Site implements Clock {
  readonly broker: Broker;
  readonly schemas: ReadonlyMap<ServiceName, Schema>;
  readonly replicas: readonly Replica[];
  private shift = START - FOUNDED_BEFORE;
  private jumps = 0;

  constructor(private readonly fate: Fate) {
    const { random } = fate;
    const limits = {
      requests: random.chance(0.3) ? 4 : LIMITS.requests,
      cachedStreams: random.chance(0.3) ? 8 : LIMITS.cachedStreams,
      snapshotEvery: random.int(2, 12),
      logLife: random.chance(0.5) ? MINUTE : LIMITS.logLife,
      reactionBatch: random.chance(0.5) ? 2 : LIMITS.reactionBatch,
      cachedBytes: random.chance(0.2) ? 20_000 : LIMITS.cachedBytes,
      cachedPlayerBytes: LIMITS.cachedPlayerBytes,
    };
    const broker = (this.broker = new Broker(fate));
    const homes = SIMULATED.map((service) => ({ service, schema: new Schema(service.name, fate) }));
    this.schemas = new Map(homes.map(({ service, schema }) => [service.name, schema]));
    this.replicas = homes.flatMap(({ service, schema }) =>
      [1, 2].map((n) => new Replica(`${service.name}-${n}`, service, schema, { fate, broker, limits, clock: this })),
    );
  }

  now(): Instant {
    return this.shift + Math.round(performance.now());
  }

  jump(milliseconds: number): void {
    this.shift += milliseconds;
  }

  /** The faults that strike the site as a whole. Called once a second. */
  weather(): void {
    const { fate, broker, replicas } = this;
    const { random } = fate;
    const victim = random.pick(replicas);
    if (!victim) return;
    const { name } = victim.service;
    if (fate.strikes('broker wiped')) {
      broker.wipe();
      void this.darken([broker], random.int(100, 3000));
    }
    if (fate.strikes('database down')) void this.darken([...this.schemas.values()], random.int(100, 3000));
    if (fate.strikes('service down', name)) {
      const downFor = random.int(1000, 12_000);
      for (const replica of replicas) if (replica.service.name === name) replica.kill(downFor);
    }
    if (this.jumps < MAX_JUMPS && fate.strikes('clock jumps ahead')) {
      this.jumps++;
      this.jump(random.int(1, random.chance(0.5) ? 20 * MINUTE : 26 * HOUR));
    }
    if (fate.strikes('clock jumps back')) this.jump(-random.int(1, random.chance(0.8) ? 20_000 : 2 * HOUR));
    if (fate.strikes('clock of one replica drifts', victim.name)) victim.drift = random.int(-30_000, 30_000);
    if (fate.strikes('unreadable message', name)) broker.store(subjects.slips(name), random.pick(UNREADABLE) ?? '');
  }

  /** Every receipt expires meanwhile. The broker keeps its messages, and the database its open exchanges. */
  async switchOffForDays(): Promise<void> {
    for (const replica of this.replicas) replica.kill(BLACKOUT);
    await sleep(BLACKOUT - 1);
    this.jump(8 * DAY);
  }

  isAtRest(): boolean {
    return (
      this.broker.isEmpty &&
      haveCaughtUp(SIMULATED, (service) => this.schemaOf(service)) &&
      [...this.schemas.values()].every(
        ({ outbox, down }) => !down && [...outbox.values()].every(({ row }) => this.isFarExpiry(row)),
      ) &&
      this.replicas.every(({ runtime }) => runtime !== undefined)
    );
  }

  /** A listing may stay open for days. No retry is this far off, even after the clock has jumped back. */
  private isFarExpiry({ message, due }: OutboxRow): boolean {
    return message.kind === 'timer' && message.name === 'listing-expiry' && due > this.now() + 3 * HOUR;
  }

  recordsOf(guild: GuildId): Records[] {
    const isOwn = ({ stream }: { stream: string }): boolean => stream.startsWith(`${guild}/`);
    return SIMULATED.map((service) => {
      const { streams, snapshots, views } = this.schemaOf(service.name);
      return {
        service,
        ...eventsOf(
          service,
          [...streams.keys()].sort().flatMap((stream) => (isOwn({ stream }) && streams.get(stream)) || []),
        ),
        snapshots: [...snapshots.values()].filter(isOwn),
        views: [...views.values()].filter((row) => row.guild === guild),
      };
    });
  }

  announcedIn(guild: GuildId): PublishedEvent[] {
    return [...this.schemas.values()].flatMap(({ announced }) => announced.get(guild) ?? []);
  }

  /** A guild's stored and public events, of all services, in the order of their commits. */
  timelineOf(guild: GuildId): Happening[] {
    const all = this.recordsOf(guild).flatMap(({ service, events }): Happening[] => {
      const { announced, committedAt } = this.schemaOf(service.name);
      const when = (name: string): number => committedAt.get(name) ?? 0;
      return [
        ...events.map(({ stream, version, at, event }) => ({
          ...partsOf(stream),
          type: event.type,
          data: event,
          at,
          committed: when(`${version}@${stream}`),
        })),
        ...(announced.get(guild) ?? []).map(({ id, type, data, at }) => ({
          aggregate: '',
          id,
          type,
          data,
          at,
          committed: when(id),
        })),
      ];
    });
    return all.sort((a, b) => a.committed - b.committed);
  }

  schemaOf(service: ServiceName): Schema {
    const schema = this.schemas.get(service);
    if (!schema) throw new Error(`there is no service ${service}`);
    return schema;
  }

  private async darken(parts: readonly { down: boolean }[], milliseconds: number): Promise<void> {
    for (const part of parts) part.down = true;
    await sleep(milliseconds);
    for (const part of parts) part.down = false;
  }
}
