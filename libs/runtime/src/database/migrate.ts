import { type Migration, Migrator, sql } from 'kysely';
import { systemCode, messageOf, StartError } from '../failure';
import type { Database } from './database';

/** By name, in order. A released migration never changes. */
export type Migrations = Readonly<Record<string, Migration>>;

/** Every schema of a store, with its migrations. */
export type Layout = Readonly<Record<string, Migrations>>;

const UNDEFINED_TABLE = '42P01';
const NOT_ALLOWED = '42501';

/** A migration that runs these statements in order. */
export function statements(...texts: string[]): Migration {
  return {
    async up(database) {
      for (const text of texts) await sql.raw(text).execute(database);
    },
  };
}

/** Brings one schema up to date, under Kysely's lock. One that a later version wrote is refused untouched. */
export async function migrate(database: Database, schema: string, migrations: Migrations): Promise<void> {
  const applied = await knownIn(database, schema, migrations);
  if (applied.length === Object.keys(migrations).length) return;

  const migrator = new Migrator({
    db: database,
    migrationTableSchema: schema,
    provider: { getMigrations: () => Promise.resolve(migrations) },
  });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const remedy = ` This login must own a schema named ${schema}: make one for it, or run infra/postgres/roles.sql.`;
  throw new StartError(
    `cannot set up the ${schema} schema: ${messageOf(error)}.${systemCode(error) === NOT_ALLOWED ? remedy : ''}`,
  );
}

/** Looks at every schema before any is migrated, and returns those that the database has. */
export async function refuseNewer(database: Database, layout: Layout): Promise<string[]> {
  const present: string[] = [];
  for (const [schema, migrations] of Object.entries(layout))
    if ((await knownIn(database, schema, migrations)).length > 0) present.push(schema);
  return present;
}

/** The same for a command to which a mistyped database must not look like an empty game. */
export async function requireStore(database: Database, layout: Layout): Promise<string[]> {
  const present = await refuseNewer(database, layout);
  if (present.length > 0) return present;
  throw new StartError(`that database has none of the schemas ${Object.keys(layout).join(', ')}.`);
}

async function knownIn(database: Database, schema: string, migrations: Migrations): Promise<string[]> {
  const applied = await appliedIn(database, schema);
  const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
  if (unknown === undefined) return applied;
  throw new StartError(
    `the ${schema} store was written by a later version of Fragua (migration ${unknown}); upgrade the program.`,
  );
}

export async function appliedIn(database: Database, schema: string): Promise<string[]> {
  try {
    const { rows } = await sql<{ name: string }>`select name from ${sql.id(schema, 'kysely_migration')}`.execute(
      database,
    );
    return rows.map(({ name }) => name).sort();
  } catch (error) {
    if (systemCode(error) === UNDEFINED_TABLE) return [];
    throw new StartError(`cannot read the ${schema} schema: ${messageOf(error)}.`);
  }
}
