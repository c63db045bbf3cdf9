import { type Kysely, sql } from 'kysely';
import { GuildAudit } from './guild-audit';
import { requireWholeView } from './reach';
import { type Problem, SCHEMAS } from './records';

const PAGE = 2000;
const MAX_PROBLEMS = 1000;

type Reader = Kysely<Record<never, never>>;

export interface AuditReport {
  readonly ok: boolean;
  /** Exchanges on their way. Their goods count as in flight, so they are no problem. */
  readonly openExchanges: number;
  /** The first 1,000. */
  readonly problems: Problem[];
  readonly guilds: number;
  readonly events: number;
}

/** Reads every service's raw events in one snapshot: a give seen without its take would look like a duplicate. */
export function audit(database: Reader): Promise<AuditReport> {
  return database
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(async (snapshot) => {
      await requireWholeView(snapshot);
      const totals = { openExchanges: 0, guilds: 0, events: 0 };
      let problems: Problem[] = [];
      for (
        let guild = await guildAfter(snapshot, '');
        guild !== undefined;
        guild = await guildAfter(snapshot, endOf(guild))
      ) {
        const books = new GuildAudit(guild);
        for (const service of SCHEMAS) totals.events += await readGuild(snapshot, service, guild, books);
        const found = books.close();
        problems = problems.concat(found.problems).slice(0, MAX_PROBLEMS);
        totals.openExchanges += found.openExchanges;
        totals.guilds++;
      }
      return { ok: problems.length === 0, problems, ...totals };
    });
}

/** Streams are named `guild/aggregate/id`, and `0` is the character after `/`. */
function endOf(guild: string): string {
  return `${guild}0`;
}

async function guildAfter(snapshot: Reader, from: string): Promise<string | undefined> {
  const firsts = SCHEMAS.map(
    (schema) => sql`(select min(stream) from ${sql.id(schema, 'events')} where stream >= ${from})`,
  );
  const { rows } = await sql<{ stream: string | null }>`select least(${sql.join(firsts)}) as stream`.execute(snapshot);
  return rows[0]?.stream?.split('/')[0];
}

async function readGuild(snapshot: Reader, service: string, guild: string, books: GuildAudit): Promise<number> {
  let after = { stream: `${guild}/`, version: 0 };
  for (let read = 0; ;) {
    const { rows } = await sql<{ stream: string; version: number; type: string; data: unknown }>`
      select stream, version, type, data from ${sql.id(service, 'events')}
      where (stream, version) > (${after.stream}, ${after.version}) and stream < ${endOf(guild)}
      order by stream, version limit ${PAGE}`.execute(snapshot);
    for (const { stream, ...event } of rows) {
      const [, aggregate = '', ...id] = stream.split('/');
      books.read({ service, aggregate, id: id.join('/'), ...event });
    }
    read += rows.length;
    const last = rows[PAGE - 1];
    if (!last) return read;
    after = last;
  }
}
