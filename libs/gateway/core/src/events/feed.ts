import { refuse } from '@fragua/contracts';
import { type Answer, DAY, done, type GuildId, type PublicEvent } from '@fragua/kernel';
import {
  LIMITS,
  type LogEntry,
  type LogPage,
  type LogQuery,
  type LogSource,
  RemoteLog,
  SqlEventLog,
} from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { unlessOutage } from '../outages';
import { GatewayParts } from '../parts';
import { type Cursor, type Source, SOURCES } from './cursor';

export interface FeedEntry extends LogEntry {
  readonly source: Source;
}

export interface FeedPage {
  readonly entries: FeedEntry[];
  readonly next: Cursor;
  /** Whether some log goes on behind `next`. */
  readonly more: boolean;
}

/** The most pages of one log that a read goes through in search of an event that it wants. */
const MAX_EMPTY_PAGES = 20;

export function sourcesAmong(events: readonly PublicEvent[]): Source[] {
  return SOURCES.filter((source) => events.some(({ service }) => service === source || service === 'any'));
}

/** A guild's public events from all logs as one list. Each log keeps its order, and between them the earlier goes first. */
@Injectable()
export class EventFeed {
  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(SqlEventLog) private readonly own: SqlEventLog,
  ) {}

  logOf(source: Source): LogSource {
    return source === 'gateway' ? this.own : new RemoteLog(this.parts.bus, source);
  }

  /** Where these logs end now, or up to `back` events before that. One that does not answer is left out. */
  async now(guild: GuildId, sources: readonly Source[], back: number = 0): Promise<Cursor> {
    const pages = await Promise.all(
      sources.map((source) => unlessOutage(this.logOf(source).read(guild, { after: 0, limit: 0 }))),
    );
    const startOf = ({ head, pruned }: LogPage): number => Math.min(head, Math.max(pruned, head - back));
    return Object.fromEntries(
      sources.flatMap((source, place) => (pages[place] ? [[source, startOf(pages[place])]] : [])),
    );
  }

  /** Reads these events from these logs. A log that the cursor does not name is read from its oldest. */
  async read(
    guild: GuildId,
    cursor: Cursor,
    limit: number,
    events: readonly PublicEvent[],
    sources: readonly Source[] = SOURCES,
  ): Promise<Answer<FeedPage>> {
    const types = events.map(({ name }) => name);
    const logs = await Promise.all(
      sources.map(async (source) => ({
        source,
        ...(await this.pageOf(source, guild, { after: cursor[source] ?? 0, limit, types })),
      })),
    );
    if (logs.some(({ source, pruned }) => (cursor[source] ?? pruned) < pruned))
      return refuse('cursor_expired', { days: LIMITS.logLife / DAY });

    const entries: FeedEntry[] = [];
    while (entries.length < limit) {
      const [first] = logs
        .flatMap((log) => (log.entries[0] ? { log, entry: log.entries[0] } : []))
        .sort((a, b) => a.entry.at - b.entry.at);
      if (!first) break;
      first.log.entries.shift();
      entries.push({ ...first.entry, source: first.log.source });
    }
    const ends = logs.map(({ source, entries: [left], through, head }) => ({
      source,
      head,
      position: left ? left.position - 1 : through,
    }));
    return done({
      entries,
      next: { ...cursor, ...Object.fromEntries(ends.map(({ source, position }) => [source, position])) },
      more: ends.some(({ position, head }) => position < head),
    });
  }

  private async pageOf(source: Source, guild: GuildId, query: LogQuery): Promise<LogPage> {
    const log = this.logOf(source);
    let page = await log.read(guild, query);
    for (let pages = 1; pages < MAX_EMPTY_PAGES && page.entries.length === 0 && page.through < page.head; pages++)
      page = await log.read(guild, { ...query, after: page.through });
    return page;
  }
}
