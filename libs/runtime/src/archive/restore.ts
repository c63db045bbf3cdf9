import { type Migration, Migrator, sql } from 'kysely';
import type { Database } from '../database/database';
import type { Layout, Migrations } from '../database/migrate';
import { secretIn, setSecret } from '../database/secrets';
import { LOG_FLOOR } from '../event-log/sql-event-log';
import { messageOf, StartError } from '../failure';
import { newEpoch } from '../store/epoch';
import type { BackupSummary } from './backup';
import { damaged, type Header, newer, readBackupFile } from './backup-file';
import { tablesOf } from './catalogue';
import { TableLoader, withoutForeignKeys } from './table-loader';

/** A store that restoring would have to overwrite. */
export class StoreNotEmpty extends StartError {
  /** @param guilds some of those that have events in it */
  constructor(readonly guilds: readonly string[]) {
    super('that store is not empty; restore into a new one.');
  }
}

export interface Inspection extends BackupSummary {
  readonly migrations: Header['migrations'];
}

/** Reads a backup to its end without a database, and throws unless this program can restore it. */
export async function inspectBackup(file: string, layout: Layout): Promise<Inspection> {
  const found = { createdAt: 0, migrations: {}, events: 0, rows: 0 };
  let table = '';
  for await (const part of readBackupFile(file)) {
    if ('header' in part) {
      requireRestorable(file, part.header, layout);
      found.createdAt = part.header.createdAt;
      found.migrations = part.header.migrations;
    } else if ('heading' in part) table = part.heading.table;
    else {
      found.rows++;
      if (table === 'events') found.events++;
    }
  }
  return found;
}

function requireRestorable(file: string, { migrations }: Header, layout: Layout): void {
  for (const [schema, applied] of Object.entries(migrations)) {
    if (!Object.hasOwn(layout, schema)) throw newer(file, `schema ${schema}`);
    const known = Object.keys(layout[schema] ?? {}).sort();
    const unknown = applied.find((name) => !known.includes(name));
    if (unknown !== undefined) throw newer(file, `migration ${unknown} of ${schema}`);
    const skipped = known.slice(0, applied.length).find((name) => !applied.includes(name));
    if (skipped !== undefined) throw damaged(file, `it lacks the migration ${skipped} of ${schema}`);
  }
}

/**
 * Makes the tables as they were at the backup, loads them and migrates them to today's, all in one transaction: after
 * any failure the store is as empty as before.
 */
export function restore(database: Database, file: string, layout: Layout): Promise<void> {
  // Not Kysely's `transaction()`, within which its migrator refuses to run.
  return database.connection().execute(async (connection) => {
    await sql`begin`.execute(connection);
    try {
      await requireEmpty(connection, Object.keys(layout));
      await requireUnused(connection);
      await load(connection, file, layout);
      for (const [schema, migrations] of Object.entries(layout)) await migrateWithin(connection, schema, migrations);
      await renewEpoch(connection, Object.keys(layout));
      await raiseLogFloors(connection, Object.keys(layout));
      await sql`commit`.execute(connection);
    } catch (error) {
      for (const undo of [sql`rollback`, sql`select pg_advisory_unlock_all()`])
        await undo.execute(connection).catch(() => undefined);
      if (error instanceof StartError) throw error;
      throw new StartError(`cannot restore ${file}: ${messageOf(error)}.`);
    }
  });
}

async function requireEmpty(connection: Database, schemas: readonly string[]): Promise<void> {
  const tables = await tablesOf(connection, schemas);
  if (tables.length === 0) return;
  const guilds = new Set<string>();
  for (const { schema } of tables.filter(({ name }) => name === 'events')) {
    // Streams sort by guild, so a store with several shows two at its ends.
    const { rows } = await sql<{ ends: (string | null)[] }>`
      select array[split_part(min(stream), '/', 1), split_part(max(stream), '/', 1)] as ends
      from ${sql.id(schema, 'events')}`.execute(connection);
    for (const guild of rows[0]?.ends ?? []) if (guild) guilds.add(guild);
  }
  throw new StoreNotEmpty([...guilds].sort());
}

/** A program whose tables were dropped under it would carry on from its caches, and with its old epoch. */
async function requireUnused(connection: Database): Promise<void> {
  const { rows } = await sql`
    select 1 from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid() and application_name like 'fragua%'`.execute(
    connection,
  );
  if (rows.length > 0) throw new StartError('Fragua is still connected to that database; stop all of it first.');
}

async function load(connection: Database, file: string, layout: Layout): Promise<void> {
  const parts = readBackupFile(file);
  try {
    const { value: first } = await parts.next();
    if (!first || !('header' in first)) throw damaged(file, 'it has no header');
    requireRestorable(file, first.header, layout);
    const schemas = Object.keys(first.header.migrations);
    for (const schema of schemas) {
      const applied = first.header.migrations[schema] ?? [];
      const then = Object.entries(layout[schema] ?? {}).filter(([name]) => applied.includes(name));
      await migrateWithin(connection, schema, Object.fromEntries(then));
    }

    const tables = await tablesOf(connection, schemas);
    await withoutForeignKeys(connection, schemas, async () => {
      let loader: TableLoader | undefined;
      for await (const part of parts) {
        if ('row' in part) await loader?.add(part.row);
        else if ('heading' in part) {
          await loader?.finish();
          loader = new TableLoader(connection, tables, part.heading);
        }
      }
      await loader?.finish();
    });
  } finally {
    await parts.return(undefined);
  }
}

/** The migrator would hide this cause behind "current transaction is aborted". */
async function requireRightToCreate(connection: Database, schema: string): Promise<void> {
  const { rows } = await sql<{ allowed: boolean }>`
    select current_setting('transaction_read_only') = 'off' and coalesce(
      (select has_schema_privilege(oid, 'create') from pg_namespace where nspname = ${schema}),
      has_database_privilege(current_database(), 'create')) as allowed`.execute(connection);
  if (rows[0]?.allowed) return;
  throw new StartError(
    `the login in DATABASE_URL may not create the tables of ${schema}. Use one that can write there, such as the superuser.`,
  );
}

/** Where each service has a role and a schema made for it, the tables must be that role's, not the restorer's. */
async function migrateWithin(connection: Database, schema: string, migrations: Migrations): Promise<void> {
  await sql`
    select set_config('role', pg_get_userbyid(nspowner), true) from pg_namespace
    where nspname = ${schema} and pg_has_role(nspowner, 'member')`.execute(connection);
  await requireRightToCreate(connection, schema);
  // After a failure the migrator tries to unlock in the aborted transaction, and would report that in its place.
  let cause: unknown;
  const watched = Object.entries(migrations).map(([name, migration]): [string, Migration] => [
    name,
    { up: (database) => migration.up(database).catch((error: unknown) => Promise.reject((cause = error))) },
  ]);
  const migrator = new Migrator({
    db: connection,
    migrationTableSchema: schema,
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(watched)) },
    disableTransactions: true,
  });
  const { error } = await migrator.migrateToLatest();
  if (error) throw new StartError(`cannot set up the ${schema} schema: ${messageOf(cause ?? error)}.`);
  await sql`reset role`.execute(connection);
}

/**
 * The broker may still hold slips of exchanges that the backup never saw, and a take among them would lose goods. Each
 * schema gets its own copy of the new epoch, so that a service needs no other's tables to know an old slip.
 */
async function renewEpoch(connection: Database, schemas: readonly string[]): Promise<void> {
  const epoch = newEpoch();
  for (const { schema } of (await tablesOf(connection, schemas)).filter(({ name }) => name === 'outbox'))
    await setSecret(connection, schema, 'epoch', epoch);
}

/**
 * A reader may hold a position that the lost history gave out after the backup. Later events leap to the time in
 * microseconds, which no log that began at an earlier leap can have reached.
 */
async function raiseLogFloors(connection: Database, schemas: readonly string[]): Promise<void> {
  for (const { schema } of (await tablesOf(connection, schemas)).filter(({ name }) => name === 'log_heads')) {
    const earlier = Number((await secretIn(connection, schema, LOG_FLOOR)) ?? 0);
    await setSecret(connection, schema, LOG_FLOOR, String(Math.max(earlier, Date.now() * 1000)));
  }
}
