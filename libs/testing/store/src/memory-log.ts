import type { GuildId, Instant } from '@fragua/kernel';
import {
  byGuild,
  type EventLog,
  HEADS_PER_PAGE,
  type HeadsQuery,
  type LogEntry,
  type LogHead,
  type LogPage,
  logPageOf,
  type LogQuery,
  type LogRange,
  MAX_LOOK_BACK,
  type PublishedEvent,
  rowsToScan,
} from '@fragua/runtime';

/** One source's log, in memory. */
export class MemoryLog implements EventLog {
  readonly guilds = new Map<GuildId, { entries: LogEntry[]; head: number; at: Instant; pruned: number }>();

  append(events: readonly PublishedEvent[]): LogRange[] {
    return byGuild(events).map(([guild, own]) => {
      const log = this.guilds.get(guild) ?? { entries: [], head: 0, at: 0, pruned: 0 };
      this.guilds.set(guild, log);
      const after = log.head;
      for (const event of own) log.entries.push({ ...event, position: ++log.head });
      log.at = own.at(-1)?.at ?? 0;
      return { guild, after, through: log.head };
    });
  }

  async read(guild: GuildId, query: LogQuery): Promise<LogPage> {
    const { entries = [], head = 0, pruned = 0 } = this.guilds.get(guild) ?? {};
    const within = entries.filter(({ position }) => position > query.after && position < (query.before ?? Infinity));
    const rows = (query.before === undefined ? within : within.reverse())
      .slice(0, rowsToScan(query))
      .map(({ position, ...event }) => ({
        position,
        event: (query.types?.includes(event.type) ?? true) ? event : null,
      }));
    return logPageOf(query, JSON.parse(JSON.stringify(rows)) as typeof rows, { head, pruned });
  }

  async heads({ after, since, wanted }: HeadsQuery): Promise<LogHead[]> {
    const ends = ({ type, at }: LogEntry): boolean => !wanted || wanted.types.includes(type) || at < wanted.from;
    return [...this.guilds]
      .filter(([guild, { at }]) => guild > after && at >= since)
      .map(([guild, { entries, head, pruned }]) => ({
        guild,
        position: head,
        ...(wanted && { wantedThrough: Math.max(entries.findLast(ends)?.position ?? pruned, head - MAX_LOOK_BACK) }),
      }))
      .sort((a, b) => (a.guild < b.guild ? -1 : 1))
      .slice(0, HEADS_PER_PAGE);
  }

  async guildsOlderThan(before: Instant): Promise<GuildId[]> {
    return [...this.guilds].flatMap(
      ([
        guild,
        {
          entries: [first],
        },
      ]) => (first && first.at < before ? [guild] : []),
    );
  }

  async prune(guild: GuildId, before: Instant, passed: number): Promise<void> {
    const log = this.guilds.get(guild);
    while (log?.entries[0] && log.entries[0].at < before && log.entries[0].position <= passed)
      log.pruned = log.entries.shift()?.position ?? log.pruned;
  }
}
