import type { GuildId } from '@fragua/kernel';
import type { LogEntry } from '../bus/messages';
import { messageOf, Outage, Overtaken } from '../failure';
import type { Log } from '../log';
import type { LogHead, LogPage, LogSource } from './event-log';

/** Entries that came over the bus and wait their turn. Any more are read from the log. */
const MAX_INBOX = 1000;
/** After a failure it sits out some scans: twice as many each time, up to this many. */
const LONGEST_REST = 12;
/** While a log keeps growing, a position that only passed unwanted entries is stored at one scan in this many. */
const SCANS_PER_STORE = 60;
/** Or once it has passed this many, which is all that a restart then has to read again. */
const MAX_UNSTORED = 1000;

/** Whoever follows a log, and keeps a position in it for each guild. */
export interface LogReader {
  readonly name: string;
  /** Left out, every type. */
  readonly types?: readonly string[];
  /** The bus brings it the entries of the other types too, so a scan need not tell it where those lie. */
  readonly hearsAll?: boolean;
  /** The most entries that it takes at once. */
  readonly batch: number;
  follows?(guild: GuildId): boolean;
  /** Of those of these guilds that have one. */
  positions(guilds: readonly GuildId[]): Promise<LogHead[]>;
  /** Acts on the entries and moves the position. It may throw `Overtaken` if that was not at `from`. */
  advance(guild: GuildId, from: number, to: number, entries: readonly LogEntry[]): Promise<void>;
}

/** Keeps one reader up with one guild's log: from the bus while that brings the very next entry, else from the source. */
export class Subscription {
  /** Whether the reader itself has thrown, and not only met an outage. */
  isHeld = false;
  private failures = 0;
  private rest = 0;
  private stored?: number;
  /** Ahead of `stored` by entries that are not wanted, which are not worth a commit each. */
  private seen = 0;
  private target = 0;
  /** A position this far must be stored, wanted entries or not; 0 if none. */
  private storeAt = 0;
  private lastScan = { head: 0, untilStore: 0 };
  /** Up to here entries go one by one, so that those before a faulty one get through. */
  private singlyUntil = 0;
  private readonly inbox = new Map<number, LogEntry>();
  private running?: Promise<void>;

  constructor(
    private readonly guild: GuildId,
    private readonly source: LogSource,
    private readonly reader: LogReader,
    private readonly around: { readonly log: Log; isStopped(): boolean },
  ) {}

  get isSettled(): boolean {
    return !this.running && this.failures === 0;
  }

  /** The log reaches at least this far. It never rejects, and resolves once the reader has caught up or failed. */
  hear(position: number, entry?: LogEntry): Promise<void> {
    this.target = Math.max(this.target, position);
    if (entry && position > this.seen && this.inbox.size < MAX_INBOX) this.inbox.set(position, entry);
    return this.failures > 0 ? Promise.resolve() : this.run();
  }

  /** Goes past the very next entry at once, if it is not wanted and nothing else is to be done. Says whether it did. */
  passes({ position, type }: LogEntry): boolean {
    if (!this.isSettled || this.isBehind() || position !== this.seen + 1) return false;
    if (this.wants(type) || this.isWorthStoring(position)) return false;
    this.seen = this.target = position;
    return true;
  }

  /** Goes past a stretch in which a scan found nothing that is wanted. Says whether that leaves the scan nothing to do. */
  keepsUpWith({ position: head, wantedThrough = head }: LogHead): boolean {
    if (!this.isSettled || this.stored === undefined || this.seen < wantedThrough) return false;
    this.seen = Math.max(this.seen, head);
    if (this.stored >= head) return true;
    if (this.isDue(head)) return false;
    this.lastScan = { head, untilStore: this.lastScan.untilStore - 1 };
    return true;
  }

  /** `hear` from a scan, which also has the position stored now and then, so that the source may prune up to it. */
  lagsBehind(head: number): Promise<void> {
    const isDue = this.isDue(head);
    this.lastScan = { head, untilStore: (isDue ? SCANS_PER_STORE : this.lastScan.untilStore) - 1 };
    if (isDue) this.storeAt = head;
    return this.failures > 0 ? this.hear(head).then(() => this.retry()) : this.hear(head);
  }

  /** Called at each scan. */
  retry(): Promise<void> {
    return this.failures > 0 && --this.rest <= 0 ? this.run() : Promise.resolve();
  }

  private run(): Promise<void> {
    return (this.running ??= Promise.resolve().then(() => this.catchUp()));
  }

  private async catchUp(): Promise<void> {
    try {
      while (this.isBehind() && !this.around.isStopped())
        await this.step().catch((error: unknown) => this.recover(error));
      [this.failures, this.isHeld] = [0, false];
    } catch (error) {
      const { log } = this.around;
      const about = { task: this.reader.name, guild: this.guild };
      this.isHeld ||= !(error instanceof Outage);
      this.rest = error instanceof Outage ? 1 : Math.min(LONGEST_REST, 2 ** this.failures);
      this.failures++;
      if (!(error instanceof Outage))
        log.error({ ...about, err: error }, 'a reader of the log failed; it will try again');
      else if (!this.around.isStopped())
        log.warn({ ...about, reason: messageOf(error) }, 'a reader of the log will try again');
    } finally {
      this.running = undefined;
    }
  }

  private isDue(head: number): boolean {
    return head === this.lastScan.head || this.lastScan.untilStore === 0 || this.isWorthStoring(this.seen);
  }

  private isBehind(): boolean {
    return this.stored === undefined || this.seen < this.target || (this.storeAt > 0 && this.stored < this.seen);
  }

  private isWorthStoring(position: number): boolean {
    const passed = position - (this.stored ?? 0);
    return passed >= (this.storeAt > 0 ? 1 : MAX_UNSTORED);
  }

  private wants(type: string): boolean {
    return this.reader.types?.includes(type) ?? true;
  }

  private recover(error: unknown): void {
    // The commit may have landed all the same.
    this.stored = undefined;
    if (!(error instanceof Overtaken)) throw error;
  }

  private async step(): Promise<void> {
    const { guild, reader } = this;
    const from = (this.stored ??= (await reader.positions([guild]))[0]?.position ?? 0);
    this.seen = Math.max(this.seen, from);
    const { entries, through } = await this.next(this.seen < this.singlyUntil ? 1 : reader.batch);
    if (entries.length > 0 || this.isWorthStoring(through)) {
      try {
        await reader.advance(guild, from, through, entries);
      } catch (error) {
        if (error instanceof Outage || error instanceof Overtaken || entries.length < 2) throw error;
        this.singlyUntil = through;
        return;
      }
      this.stored = through;
    }
    this.seen = through;
    if (through >= Math.min(this.target, this.storeAt)) this.storeAt = 0;
  }

  private async next(limit: number): Promise<Pick<LogPage, 'entries' | 'through'>> {
    const { inbox, seen, target } = this;
    const { types } = this.reader;
    for (const position of inbox.keys()) if (position <= seen) inbox.delete(position);
    const entries: LogEntry[] = [];
    let through = seen;
    for (let entry; entries.length < limit && (entry = inbox.get(through + 1)); through++)
      if (this.wants(entry.type)) entries.push(entry);
    if (through > seen || target <= seen) return { entries, through };

    const page = await this.source.read(this.guild, { after: seen, limit, types });
    // What it was told of is not there: that came from before a restore.
    if (page.through === seen && this.target === target) this.target = seen;
    return page;
  }
}
