import type { Instant } from '@fragua/kernel';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { appliedIn } from '../database/migrate';
import { StartError } from '../failure';
import { BACKUP_FORMAT, type Header, type Heading, type Row, writeBackupFile } from './backup-file';
import { idOf, inBatches, tablesOf } from './catalogue';

export interface BackupSummary {
  readonly createdAt: Instant;
  readonly events: number;
  /** Of every table, events included. */
  readonly rows: number;
}

export interface BackupOptions {
  readonly schemas: readonly string[];
  readonly now: Instant;
  readonly overwrite?: boolean;
}

/**
 * Copies every table in one snapshot, as a give copied without its take would be a duplicate. It writes nothing to the
 * store and holds up no command, and it needs to know nothing of the version that wrote the store.
 */
export function backUp(database: Database, file: string, options: BackupOptions): Promise<BackupSummary> {
  const { schemas, now: createdAt, overwrite = false } = options;
  const summary = { createdAt, events: 0, rows: 0 };

  async function* contents(snapshot: Database): AsyncGenerator<(Header | Heading | Row)[]> {
    const tables = await tablesOf(snapshot, schemas);
    const missing = schemas.filter((schema) => !tables.some((table) => table.schema === schema));
    if (missing.length > 0) throw incomplete(missing, schemas);
    const migrations: Header['migrations'] = {};
    for (const schema of schemas) migrations[schema] = await appliedIn(snapshot, schema);
    yield [{ fragua: 'backup', format: BACKUP_FORMAT, createdAt, migrations }];

    for (const table of tables) {
      const columns = table.columns.map(({ name }) => name);
      yield [{ schema: table.schema, table: table.name, columns }];
      const values = sql.join(columns.map((name) => sql`${sql.id(name)}::text`));
      const query = sql<{ row: Row }>`select json_build_array(${values}) as row from ${idOf(table)}`;
      for await (const batch of inBatches(snapshot, query)) {
        summary.rows += batch.length;
        if (table.name === 'events') summary.events += batch.length;
        yield batch.map(({ row }) => row);
      }
    }
  }

  return database
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(async (snapshot) => {
      // A server's own settings must not round a number, or write a value in a form that another would misread.
      await sql`
        select set_config('extra_float_digits', '3', true), set_config('bytea_output', 'hex', true),
          set_config('datestyle', 'ISO', true)`.execute(snapshot);
      await writeBackupFile(file, contents(snapshot), overwrite);
      return summary;
    });
}

function incomplete(missing: readonly string[], schemas: readonly string[]): StartError {
  return new StartError(
    missing.length === schemas.length
      ? 'that database holds no Fragua store, so there is nothing to back up.'
      : `that database has no tables of ${missing.join(', ')}; a backup is one cut of all the services and the gateway, so they must be in one database.`,
  );
}
