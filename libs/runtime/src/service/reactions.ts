import { type GuildId, type Reaction, type Service, type ServiceName, sourcesOf } from '@fragua/kernel';
import type { Bus, Unsubscribe } from '../bus/bus';
import { type EventMessage, eventMessageSchema, type LogEntry, readMessage, subjects } from '../bus/messages';
import type { Executor } from '../commit/executor';
import type { UnitOfWork } from '../commit/unit-of-work';
import { type FollowerParts, LogFollower, SCAN_EVERY } from '../event-log/follower';
import { RemoteLog } from '../event-log/log-queries';
import type { LogReader } from '../event-log/subscription';
import type { Limits } from '../limits';
import { isSameEpoch } from '../store/epoch';
import type { Store } from '../store/store';
import { inSpan } from '../telemetry/tracing';
import { newTask, startExchanges } from './tasks';

export interface ReactionParts extends FollowerParts {
  readonly service: Service;
  readonly store: Store;
  readonly bus: Bus;
  readonly executor: Executor;
  readonly limits: Limits;
}

interface Following {
  readonly reaction: string;
  readonly source: ServiceName;
  readonly follower: LogFollower;
}

let lastRead: { readonly text: string; readonly message?: EventMessage } | undefined;

/** Services that share a process are handed each text one after the other, and share its reading. */
function messageIn(text: string): EventMessage | undefined {
  if (lastRead?.text !== text) lastRead = { text, message: readMessage(eventMessageSchema, text) };
  return lastRead.message;
}

/** Runs a service's reactions. Each follows the log of each of its sources, with a checkpoint for every guild. */
export class Reactions {
  private readonly followings: readonly Following[];
  private readonly subject?: string;
  private scanning?: NodeJS.Timeout;
  private stopConsuming?: Unsubscribe;

  constructor(private readonly parts: ReactionParts) {
    const { service, store, bus } = parts;
    const { reactions = [] } = service;
    if (new Set(reactions.map(({ name }) => name)).size < reactions.length)
      throw new Error(`two reactions of ${service.name} have one name, and would share their checkpoints`);
    const [type, another] = new Set(reactions.flatMap(({ handlers }) => handlers.map(({ event }) => event.name)));
    // A service that waits for one type of event is spared a copy of every other.
    this.subject = type && (another === undefined ? subjects.eventsNamed(type) : subjects.events);
    this.followings = reactions.flatMap((reaction) =>
      [...new Set(reaction.handlers.flatMap(({ event }) => sourcesOf(event)))].map((source) => {
        const log = source === service.name ? store.log : new RemoteLog(bus, source);
        return {
          reaction: reaction.name,
          source,
          follower: new LogFollower(log, this.readerOf(reaction, source), parts),
        };
      }),
    );
  }

  async listen(): Promise<void> {
    const { bus, service } = this.parts;
    if (this.subject === undefined) return;
    this.stopConsuming = await bus.consume(`fragua-${service.name}`, this.subject, (text) =>
      Promise.resolve(this.hear(text)),
    );
  }

  startScanning(): void {
    if (this.followings.length === 0) return;
    this.scanning ??= setInterval(() => void this.scan(), SCAN_EVERY);
    void this.scan();
  }

  async scan(): Promise<void> {
    await Promise.all(this.followings.map(({ follower }) => follower.scan()));
  }

  /** The least of the checkpoints in a guild's log of that source; null if no reaction follows it. */
  async passed(guild: GuildId, source: ServiceName): Promise<number | null> {
    const readers = this.followings.filter((following) => following.source === source);
    const stored = await Promise.all(readers.map(({ follower }) => follower.reader.positions([guild])));
    return stored.length === 0 ? null : Math.min(...stored.map(([checkpoint]) => checkpoint?.position ?? 0));
  }

  /** For each reaction and source, in how many guilds it keeps throwing. */
  held(): { reaction: string; source: ServiceName; guilds: number }[] {
    return this.followings.map(({ reaction, source, follower }) => ({ reaction, source, guilds: follower.held }));
  }

  /** Starts no more batches. The checkpoints say where the next replica goes on. */
  drain(): void {
    clearInterval(this.scanning);
    for (const { follower } of this.followings) follower.stop();
  }

  async stop(): Promise<void> {
    this.drain();
    await this.stopConsuming?.();
  }

  /** A message is acknowledged at once, as the log has it too: one guild's backlog must not fill the consumer's window. */
  private hear(text: string): void {
    const message = messageIn(text);
    if (!message || !isSameEpoch(message.epoch, this.parts.store.epoch)) return;
    for (const { source, follower } of this.followings)
      if (source === message.source) void follower.hear(message.guild, message.position, message);
  }

  private readerOf({ name, handlers }: Reaction, source: ServiceName): LogReader {
    const { service, store, bus, executor, limits } = this.parts;
    const subscription = `${name}/${source}`;
    const own = handlers.filter(({ event }) => sourcesOf(event).includes(source));

    const react = async (work: UnitOfWork, { id, type, version, at, data }: LogEntry): Promise<void> => {
      for (const { event, run } of own)
        if (event.name === type && event.version === version)
          await run(work, event.data.parse(data), { id, at, source });
      await startExchanges(work, service);
    };
    return {
      name: `${service.name}.${subscription}`,
      types: own.map(({ event }) => event.name),
      hearsAll: this.subject === subjects.events,
      batch: limits.reactionBatch,
      positions: (guilds) => store.checkpoints(subscription, guilds),
      async advance(guild, from, to, entries) {
        const task = newTask(bus, `${subscription}/${from}`, guild, { role: 'service' });
        const commit = (): Promise<unknown> =>
          executor.run(task, async (work) => {
            for (const entry of entries) await react(work, entry);
            work.moveCheckpoint(subscription, from, to);
          });
        await (entries[0] ? inSpan(`${service.name}.${name}`, { link: entries[0].trace }, commit) : commit());
      },
    };
  }
}
