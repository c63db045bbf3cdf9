import type { GuildId, Instant } from '@fragua/kernel';
import { type Kysely, sql } from 'kysely';
import type { PublishedEvent } from '../bus/messages';
import { type Database, tablesIn } from '../database/database';
import { orOutage } from '../database/outages';
import { secretIn } from '../database/secrets';
import {
  byGuild,
  type EventLog,
  HEADS_PER_PAGE,
  type HeadsQuery,
  type LogHead,
  type LogPage,
  logPageOf,
  type LogQuery,
  MAX_LOOK_BACK,
  rowsToScan,
} from './event-log';
import { logArguments, type LogTables } from './log-tables';

const PRUNE_CHUNK = 10_000;

/** The name of the secret that a restore sets: every later position lies above it. */
export const LOG_FLOOR = 'log_floor';

export class SqlEventLog implements EventLog {
  private readonly tables: Kysely<LogTables>;

  constructor(
    database: Database,
    private readonly schema: string,
    readonly floor: number,
  ) {
    this.tables = tablesIn<LogTables>(database, schema);
  }

  static async open(database: Database, schema: string): Promise<SqlEventLog> {
    return new SqlEventLog(database, schema, Number((await secretIn(database, schema, LOG_FLOOR)) ?? 0));
  }

  /** For an owner that has no commit function. It must be the last statement of the transaction that makes the change. */
  async append(transaction: Database, event: PublishedEvent): Promise<void> {
    const values = sql.join(logArguments(byGuild([event]), this.floor));
    await sql`select ${sql.id(this.schema, 'append_log')}(${values})`.execute(transaction);
  }

  async read(guild: GuildId, query: LogQuery): Promise<LogPage> {
    const { after, before, types } = query;
    const event = types
      ? sql<PublishedEvent | null>`case when type = any(${types}::text[]) then data end`
      : sql<PublishedEvent>`data`;
    const scan = this.tables
      .selectFrom('log')
      .select(['position', event.as('event')])
      .where('guild', '=', guild)
      .where('position', '>', after)
      .$if(before !== undefined, (rows) => rows.where('position', '<', before ?? 0))
      .orderBy('position', before === undefined ? 'asc' : 'desc')
      .limit(rowsToScan(query));
    const rows = query.limit > 0 ? await orOutage(scan.execute()) : [];
    // Read second, so that it tells of any pruning that the rows have met.
    const ends = await orOutage(
      this.tables
        .selectFrom('log_heads')
        .select(['position as head', 'pruned'])
        .where('guild', '=', guild)
        .executeTakeFirst(),
    );
    return logPageOf(query, rows, ends ?? { head: 0, pruned: 0 });
  }

  heads({ after, since, wanted }: HeadsQuery): Promise<LogHead[]> {
    const floor = sql<number>`greatest(log_heads.pruned, log_heads.position - ${sql.lit(MAX_LOOK_BACK)})`;
    const lastWanted = sql<number>`coalesce((
      select log.position from ${sql.id(this.schema, 'log')}
      where log.guild = log_heads.guild and log.position > ${floor}
        and (log.type = any(${wanted?.types}::text[]) or log.at < ${wanted?.from})
      order by log.position desc limit 1), ${floor})`;
    return orOutage(
      this.tables
        .selectFrom('log_heads')
        .select(['guild', 'position'])
        .$if(wanted !== undefined, (heads) => heads.select(lastWanted.as('wantedThrough')))
        .where('guild', '>', after)
        .where('at', '>=', since)
        .orderBy('guild')
        .limit(HEADS_PER_PAGE)
        .execute(),
    );
  }

  async guildsOlderThan(before: Instant): Promise<GuildId[]> {
    const rows = await orOutage(
      this.tables
        .selectFrom('log_heads')
        .select('guild')
        .where(
          ({ selectFrom }) =>
            selectFrom('log')
              .select('at')
              .whereRef('log.guild', '=', 'log_heads.guild')
              .orderBy('log.position')
              .limit(1),
          '<',
          before,
        )
        .execute(),
    );
    return rows.map(({ guild }) => guild);
  }

  async prune(guild: GuildId, before: Instant, passed: number): Promise<void> {
    for (let removed = PRUNE_CHUNK; removed === PRUNE_CHUNK;) {
      const oldest = await orOutage(
        this.tables
          .selectFrom('log')
          .select(['position', 'at'])
          .where('guild', '=', guild)
          .orderBy('position')
          .limit(PRUNE_CHUNK)
          .execute(),
      );
      const kept = oldest.findIndex(({ position, at }) => at >= before || position > passed);
      removed = kept < 0 ? oldest.length : kept;
      const last = oldest[removed - 1]?.position;
      if (last === undefined) return;
      // The mark goes first, on its own: readers are never left unwarned, and appends do not wait for the delete.
      await orOutage(
        this.tables
          .updateTable('log_heads')
          .set({ pruned: last })
          .where('guild', '=', guild)
          .where('pruned', '<', last)
          .execute(),
      );
      await orOutage(this.tables.deleteFrom('log').where('guild', '=', guild).where('position', '<=', last).execute());
    }
  }
}
