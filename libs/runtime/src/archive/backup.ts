import type { Instant } from '@fragua/kernel';
import { type RawBuilder, sql } from 'kysely';
import { PassThrough, type Readable } from 'node:stream';
import type { Database } from '../database/database';
import { appliedIn } from '../database/migrate';
import { StartError } from '../failure';
import { BACKUP_FORMAT, type Contents, type Header, NEWLINE, writeBackup, writeBackupFile } from './backup-file';
import { idOf, inBatches, type Table, tablesOf, yetToCome } from './catalogue';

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

/** Rows leave the database in pieces of at most this many bytes, so a batch is small however large they are. */
const PIECE = 8192;

/**
 * Copies every table in one snapshot, as a give copied without its take would be a duplicate. It writes nothing to the
 * store and holds up no command, and it needs to know nothing of the version that wrote the store.
 */
export function backUp(database: Database, file: string, options: BackupOptions): Promise<BackupSummary> {
  return inSnapshot(database, options, (contents) => writeBackupFile(file, contents, options.overwrite ?? false));
}

/** The bytes of the same file, read from the store as fast as they are taken. Destroying the stream ends the snapshot. */
export function streamBackup(database: Database, options: BackupOptions): Promise<Readable> {
  return new Promise((resolve, reject) => {
    inSnapshot(database, options, (contents) => {
      // A failure is told to the reader, who may not be listening yet.
      const bytes = new PassThrough().on('error', () => undefined);
      resolve(bytes);
      return writeBackup(contents, bytes);
    }).catch(reject);
  });
}

function inSnapshot(
  database: Database,
  { schemas, now: createdAt }: BackupOptions,
  write: (contents: Contents) => Promise<void>,
): Promise<BackupSummary> {
  const summary = { createdAt, events: 0, rows: 0 };

  async function* contents(snapshot: Database, header: Header, tables: readonly Table[]): Contents {
    yield [header];
    for (const table of tables) {
      yield [{ schema: table.schema, table: table.name, columns: table.columns.map(({ name }) => name) }];
      for await (const batch of inBatches(snapshot, piecesOf(table))) {
        const pieces = batch.map(({ piece }) => Buffer.from(piece, 'base64'));
        const rows = pieces.filter((piece) => piece.at(-1) === NEWLINE).length;
        summary.rows += rows;
        if (table.name === 'events') summary.events += rows;
        yield Buffer.concat(pieces);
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
          set_config('datestyle', 'ISO', true), set_config('jit', 'off', true)`.execute(snapshot);
      const tables = await tablesOf(snapshot, schemas);
      const later = yetToCome(tables, schemas);
      const due = schemas.filter((schema) => !later.includes(schema));
      const missing = due.filter((schema) => !tables.some((table) => table.schema === schema));
      if (missing.length > 0) throw incomplete(missing, due);
      const migrations: Header['migrations'] = {};
      for (const schema of due) migrations[schema] = await appliedIn(snapshot, schema);
      await write(contents(snapshot, { fragua: 'backup', format: BACKUP_FORMAT, createdAt, migrations }, tables));
      return summary;
    });
}

/** The table's lines of the file. `offset 0` has each line made once, and not once for each of its pieces. */
function piecesOf(table: Table): RawBuilder<{ piece: string }> {
  const values = sql.join(table.columns.map(({ name }) => sql`${sql.id(name)}::text`));
  const size = sql.lit(PIECE);
  return sql`
    select encode(substring(line from generate_series(1, length(line), ${size}) for ${size}), 'base64') as piece
    from (select convert_to(array_to_json(array[${values}])::text || chr(10), 'UTF8') as line
      from ${idOf(table)} offset 0) lines`;
}

function incomplete(missing: readonly string[], schemas: readonly string[]): StartError {
  return new StartError(
    missing.length === schemas.length
      ? 'that database holds no Fragua store, so there is nothing to back up.'
      : `that database has no tables of ${missing.join(', ')}; a backup is one cut of all the services and the gateway, so they must be in one database.`,
  );
}
