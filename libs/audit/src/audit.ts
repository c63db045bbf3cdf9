import { sql } from 'kysely';
import { Books } from './books';
import { requireWholeView } from './reach';
import { guildsIn, readByDeal, readByStream, type Reader } from './reading';
import { MAX_PROBLEMS, type Problem } from './records';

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
      const schemas = await requireWholeView(snapshot);
      // Postgres cannot guess how many undos there are, and would look through them all for each event.
      await sql`set local enable_nestloop = off`.execute(snapshot);
      const totals = { openExchanges: 0, guilds: 0, events: 0 };
      let problems: Problem[] = [];
      for await (const guild of guildsIn(snapshot, schemas)) {
        const books = new Books(guild);
        await readByStream(snapshot, schemas, guild, (row) => {
          books.readByStream(row);
          totals.events++;
        });
        await readByDeal(snapshot, schemas, guild, (deal, row) => books.readByDeal(deal, row));
        const found = books.close();
        problems = problems.concat(found.problems).slice(0, MAX_PROBLEMS);
        totals.openExchanges += found.openExchanges;
        totals.guilds++;
      }
      return { ok: problems.length === 0, problems, ...totals };
    });
}
