import { randomBytes } from 'node:crypto';
import { type Database, tablesIn } from './database';

interface SecretTables {
  secrets: { name: string; value: string };
}

/** A random value that is made on first use and kept in the schema's `secrets` table, so every replica has the same. */
export async function storedSecret(database: Database, schema: string, name: string): Promise<string> {
  const { value } = await tablesIn<SecretTables>(database, schema)
    .insertInto('secrets')
    .values({ name, value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

export async function secretIn(database: Database, schema: string, name: string): Promise<string | undefined> {
  return (
    await tablesIn<SecretTables>(database, schema)
      .selectFrom('secrets')
      .select('value')
      .where('name', '=', name)
      .executeTakeFirst()
  )?.value;
}

export async function setSecret(database: Database, schema: string, name: string, value: string): Promise<void> {
  await tablesIn<SecretTables>(database, schema)
    .insertInto('secrets')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
