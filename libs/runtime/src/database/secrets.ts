import { sql } from 'kysely';
import { randomBytes } from 'node:crypto';
import type { Database } from './database';

/** A random value that is made on first use and kept in the schema's `secrets` table, so every replica has the same. */
export async function storedSecret(database: Database, schema: string, name: string): Promise<string> {
  const { rows } = await sql<{ value: string }>`
    insert into ${sql.id(schema, 'secrets')} as kept (name, value) values (${name}, ${randomBytes(32).toString('base64url')})
    on conflict (name) do update set value = kept.value
    returning value`.execute(database);
  if (!rows[0]) throw new Error(`the secret "${name}" was not stored`);
  return rows[0].value;
}
