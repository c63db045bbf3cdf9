import { type GuildId, type Instant, MINUTE, SECOND } from '@fragua/kernel';
import { LRUCache } from 'lru-cache';
import type { LogEntry } from '../bus/messages';
import type { Clock } from '../clock';
import { messageOf, Outage } from '../failure';
import type { Log } from '../log';
import type { InFlight } from '../service/in-flight';
import { HEADS_PER_PAGE, type LogHead, type LogSource } from './event-log';
import { type LogReader, Subscription } from './subscription';

export const SCAN_EVERY = 5 * SECOND;
/** Most scans ask only for guilds that were active lately. That rests on clocks, so one in this long asks for all. */
const FULL_SCAN_EVERY = 5 * MINUTE;
/** Past the scan before, with room for a slow commit. A reader that is further behind reads the log itself. */
const LOOK_BACK = 3 * SCAN_EVERY;
/** After a long outage every guild is behind, and reading for all at once would crowd out the commands. */
const CATCH_UPS_AT_ONCE = 8;
const IDLE_SUBSCRIPTIONS = 10_000;

type Step = (subscription: Subscription) => Promise<void>;

export interface FollowerParts {
  readonly clock: Clock;
  readonly log: Log;
  /** Counts its work, so that a shutdown can wait for it. */
  readonly busy: InFlight;
}

/** Keeps one reader up with one source's log in every guild, each on its own. Scans make up for what the bus loses. */
export class LogFollower {
  private readonly active = new Map<GuildId, Subscription>();
  private readonly idle = new LRUCache<GuildId, Subscription>({ max: IDLE_SUBSCRIPTIONS });
  private readonly waiting = new Map<GuildId, Step>();
  private readonly catchingUp = new Set<GuildId>();
  private fullScanAt?: Instant;
  private scanning?: Promise<void>;
  private stopped = false;

  constructor(
    private readonly source: LogSource,
    readonly reader: LogReader,
    private readonly parts: FollowerParts,
  ) {}

  /** How many guilds wait because the reader throws. */
  get held(): number {
    return [...this.active.values()].filter(({ isHeld }) => isHeld).length;
  }

  /** Without the entry it is only a hint, and the entry is read from the source. It never rejects. */
  hear(guild: GuildId, position: number, entry?: LogEntry): Promise<void> {
    if (entry && this.idle.get(guild)?.passes(entry)) return Promise.resolve();
    return this.inGuild(guild, (subscription) => subscription.hear(position, entry));
  }

  /** Starts whichever guilds are behind, and waits for none of them. It never rejects. */
  scan(): Promise<void> {
    for (const guild of this.active.keys()) this.enqueue(guild, (subscription) => subscription.retry());
    return (this.scanning ??= this.parts.busy
      .with(() => this.compareHeads())
      .catch((error: unknown) => {
        this.fullScanAt = undefined;
        const about = { task: this.reader.name, reason: messageOf(error) };
        this.parts.log[error instanceof Outage ? 'debug' : 'error'](about, 'a log could not be scanned');
      })
      .finally(() => (this.scanning = undefined)));
  }

  stop(): void {
    this.stopped = true;
  }

  private async compareHeads(): Promise<void> {
    const now = this.parts.clock.now();
    const isFull = Math.abs(now - (this.fullScanAt ?? -Infinity)) >= FULL_SCAN_EVERY;
    if (isFull) this.fullScanAt = now;
    const since = isFull ? 0 : now - FULL_SCAN_EVERY;
    const { types, hearsAll } = this.reader;
    const wanted = types && !hearsAll ? { types, from: now - LOOK_BACK } : undefined;
    for (let after: string | undefined = ''; after !== undefined && !this.stopped;) {
      const heads: LogHead[] = await this.source.heads({ after, since, wanted });
      after = heads[HEADS_PER_PAGE - 1]?.guild;
      const doubtful = heads.filter((head) => !this.idle.get(head.guild)?.keepsUpWith(head));
      if (doubtful.length === 0) continue;
      const stored = await this.reader.positions(doubtful.map(({ guild }) => guild));
      const positions = new Map(stored.map(({ guild, position }) => [guild, position]));
      for (const { guild, position } of doubtful)
        if (position > (positions.get(guild) ?? 0))
          this.enqueue(guild, (subscription) => subscription.lagsBehind(position));
    }
  }

  private enqueue(guild: GuildId, step: Step): void {
    if (this.catchingUp.has(guild)) return;
    this.waiting.set(guild, step);
    if (this.catchingUp.size < CATCH_UPS_AT_ONCE) void this.parts.busy.with(() => this.workOff());
  }

  private async workOff(): Promise<void> {
    for (const [guild, step] of this.waiting) {
      this.waiting.delete(guild);
      this.catchingUp.add(guild);
      await this.inGuild(guild, step);
      this.catchingUp.delete(guild);
    }
  }

  private async inGuild(guild: GuildId, act: Step): Promise<void> {
    const { source, reader, active, idle } = this;
    if (this.stopped || reader.follows?.(guild) === false) return;
    const around = { log: this.parts.log, isStopped: () => this.stopped };
    const subscription = active.get(guild) ?? idle.get(guild) ?? new Subscription(guild, source, reader, around);
    active.set(guild, subscription);
    await this.parts.busy.with(() => act(subscription));
    if (!subscription.isSettled || active.get(guild) !== subscription) return;
    active.delete(guild);
    idle.set(guild, subscription);
  }
}
