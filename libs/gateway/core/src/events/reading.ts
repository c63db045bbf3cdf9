import type { GuildId, PublicEvent } from '@fragua/kernel';
import {
  anyOf,
  InFlight,
  type LogEntry,
  LogFollower,
  type LogReader,
  messageOf,
  metrics,
  orOutage,
  Outage,
  sample,
  SCAN_EVERY,
} from '@fragua/runtime';
import { isOutage } from '../outages';
import type { GatewayParts } from '../parts';
import { tablesOfGateway } from '../tables';
import type { Source } from './cursor';
import type { EventFeed } from './feed';

const BATCH = 100;

/** One of the gateway's own readers. Its position moves after it has acted, so what it does must be safe to repeat. */
export interface GatewayReader {
  /** Its positions are stored under it. */
  readonly name: string;
  readonly events: readonly PublicEvent[];
  readonly sources: readonly Source[];
  follows?(guild: GuildId): boolean;
  act(entry: LogEntry): Promise<void>;
}

/** A reader at work. */
export class Reading {
  private readonly busy = new InFlight();
  private readonly followers: ReadonlyMap<string, LogFollower>;
  private scanning?: NodeJS.Timeout;
  private stopSampling?: () => void;

  constructor(
    private readonly parts: GatewayParts,
    feed: EventFeed,
    private readonly reader: GatewayReader,
  ) {
    const around = { clock: parts.clock, log: parts.log, busy: this.busy };
    this.followers = new Map(
      reader.sources.map((source) => [source, new LogFollower(feed.logOf(source), this.readerOf(source), around)]),
    );
  }

  /** From now on it also finds what it is never told of. */
  start(): void {
    const scan = (): void => this.followers.forEach((follower) => void follower.scan());
    this.scanning = setInterval(scan, SCAN_EVERY);
    scan();
    const labels = { service: 'gateway', reader: this.reader.name };
    this.stopSampling = sample(() =>
      Promise.resolve(
        [...this.followers].map(([source, { held }]) => metrics.heldReaders(held, { ...labels, source })),
      ),
    );
  }

  /** A guild's log has reached at least this position. It never rejects. */
  async wake(source: string, guild: GuildId, position: number): Promise<void> {
    await this.followers.get(source)?.hear(guild, position);
  }

  async passed(source: Source, guild: GuildId): Promise<number> {
    return (await this.followers.get(source)?.reader.positions([guild]))?.[0]?.position ?? 0;
  }

  async stop(): Promise<void> {
    clearInterval(this.scanning);
    this.stopSampling?.();
    for (const follower of this.followers.values()) follower.stop();
    await this.busy.idle();
  }

  private readerOf(source: Source): LogReader {
    const { name, events, follows, act } = this.reader;
    const tables = tablesOfGateway(this.parts.database);
    const subscription = `${name}/${source}`;
    return {
      name: `gateway.${subscription}`,
      types: events.map((event) => event.name),
      batch: BATCH,
      follows,
      positions: (guilds) =>
        orOutage(
          tables
            .selectFrom('log_positions')
            .select(['guild', 'position'])
            .where('subscription', '=', subscription)
            .where('guild', '=', anyOf(guilds))
            .execute(),
        ),
      async advance(guild, _from, position, entries) {
        for (const entry of entries)
          await act(entry).catch((error: unknown) =>
            Promise.reject(isOutage(error) ? new Outage(messageOf(error)) : error),
          );
        await orOutage(
          tables
            .insertInto('log_positions')
            .values({ guild, subscription, position })
            .onConflict((conflict) =>
              conflict
                .columns(['guild', 'subscription'])
                .doUpdateSet({ position })
                .where('log_positions.position', '<', position),
            )
            .execute(),
        );
      },
    };
  }
}
