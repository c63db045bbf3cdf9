import { type GuildId, idSchema, inParts, type Instant } from '@fragua/kernel';
import { z } from 'zod';
import { logEntrySchema, type PublishedEvent } from '../bus/messages';

/** The most entries in one page. */
export const MAX_LOG_PAGE = 500;

export const logQuerySchema = z.object({
  after: z.int().min(0),
  /** Reads backward from just under here. The newest entry then comes first, and `through` is where to go on from. */
  before: z.int().min(0).optional(),
  limit: z.int().min(0).max(MAX_LOG_PAGE),
  /** Left out, every type. */
  types: z.array(z.string()).readonly().optional(),
});
export type LogQuery = z.infer<typeof logQuerySchema>;

export const logPageSchema = z.object({
  entries: z.array(logEntrySchema),
  /** Nothing that is wanted lies between `after` and here but the entries. */
  through: z.int(),
  head: z.int(),
  /** Entries up to here are gone. */
  pruned: z.int(),
});
export type LogPage = z.infer<typeof logPageSchema>;

export const headsQuerySchema = z.object({
  /** Continues behind this guild. */
  after: z.string(),
  /** Only the guilds whose latest event is of this time or later. */
  since: z.number(),
  /** Also asks for `wantedThrough`, looking back no further than the first entry from before `from`. */
  wanted: z.object({ types: z.array(z.string()).readonly(), from: z.number() }).optional(),
});
export type HeadsQuery = z.infer<typeof headsQuerySchema>;

export const HEADS_PER_PAGE = 1000;
/** How far back from its head a log is searched for a wanted entry. */
export const MAX_LOOK_BACK = 1000;
export const logHeadSchema = z.object({
  guild: idSchema,
  position: z.int(),
  /** No entry behind this position is of a wanted type. */
  wantedThrough: z.int().optional(),
});
export type LogHead = z.infer<typeof logHeadSchema>;

/** The positions that one commit gave to one guild's events. */
export interface LogRange {
  readonly guild: GuildId;
  readonly after: number;
  readonly through: number;
}

/** What readers see of one source's public events. Who has read a position never later finds a new event before it. */
export interface LogSource {
  read(guild: GuildId, query: LogQuery): Promise<LogPage>;
  /** By guild, up to `HEADS_PER_PAGE`. */
  heads(query: HeadsQuery): Promise<LogHead[]>;
}

/** A log as its owner has it. */
export interface EventLog extends LogSource {
  /** The guilds whose oldest entry is from before this time. */
  guildsOlderThan(before: Instant): Promise<GuildId[]>;
  /** Removes a guild's oldest entries, up to the first that is not from before this time or lies behind `passed`. */
  prune(guild: GuildId, before: Instant, passed: number): Promise<void>;
}

/** A row that a read went past. It has its event only if that is of a wanted type. */
export interface ScannedRow {
  readonly position: number;
  readonly event: PublishedEvent | null;
}

/** How many rows a read looks at: a rare type must not make it walk a whole log. */
export function rowsToScan({ limit, types }: LogQuery): number {
  return types && limit > 0 ? Math.max(limit, 2 * MAX_LOG_PAGE) : limit;
}

/** Cuts what was scanned to the limit, and to what fits in one message. */
export function logPageOf(
  { after, limit }: LogQuery,
  rows: readonly ScannedRow[],
  ends: Pick<LogPage, 'head' | 'pruned'>,
): LogPage {
  const wanted = rows.flatMap(({ position, event }) => (event ? [{ ...event, position }] : []));
  const [entries = []] = inParts(wanted.slice(0, limit));
  const last = (entries.length < wanted.length ? entries : rows).at(-1);
  return { entries, through: last?.position ?? Math.max(after, ends.pruned), ...ends };
}

/** Each guild's events in the order in which they were announced, and the guilds in the order in which they are locked. */
export function byGuild(events: readonly PublishedEvent[]): [GuildId, PublishedEvent[]][] {
  const guilds = new Map<GuildId, PublishedEvent[]>();
  for (const event of events) if (!guilds.get(event.guild)?.push(event)) guilds.set(event.guild, [event]);
  return [...guilds].sort(([a], [b]) => (a < b ? -1 : 1));
}
