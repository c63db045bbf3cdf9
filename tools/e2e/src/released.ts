import { LAYOUT } from '@fragua/embedded';
import { type Database, inspectBackup, type Layout, newId, restore } from '@fragua/runtime';
import { sql } from 'kysely';

/** The files of `infra/` as the first release had them. */
export const RELEASED_INFRA = 'tools/e2e/released';
export const RELEASED_BACKUP = 'tools/compatibility/backups/002.backup';

/** The secrets that its `infra/secrets.sh` made. */
export const RELEASED_SECRETS: readonly string[] = [
  'FRAGUA_API_TOKEN',
  'FRAGUA_METRICS_TOKEN',
  ...'POSTGRES GRAFANA AUDIT SUBSCRIBER ECONOMY INVENTORY COMBAT CRAFTING MATCH GATEWAY'
    .split(' ')
    .map((name) => `${name}_PASSWORD`),
];

/** Fills an empty database as the first release's `fragua restore` would: with its tables only, and its form of epoch. */
export async function loadReleasedStore(database: Database): Promise<void> {
  const { migrations } = await inspectBackup(RELEASED_BACKUP, LAYOUT);
  const layout: Layout = Object.fromEntries(
    Object.entries(migrations).map(([schema, applied]) => [
      schema,
      Object.fromEntries(Object.entries(LAYOUT[schema] ?? {}).filter(([name]) => applied.includes(name))),
    ]),
  );
  await restore(database, RELEASED_BACKUP, layout);
  const epoch = newId();
  for (const schema of Object.keys(layout))
    await sql`update ${sql.id(schema, 'secrets')} set value = ${epoch} where name = 'epoch'`.execute(database);
}
