import { ALL_SERVICES } from '@fragua/embedded';
import { type GuildId, type Service, SERVICES } from '@fragua/kernel';
import type { Database, Snapshot, StoredEvent } from '@fragua/runtime';
import { type Claim, guildFaults, GuildLog, type Records } from '@fragua/simulation';
import { sql } from 'kysely';
import { deserialize } from 'node:v8';

/** Slips, public events and timers that are still to be handled. */
export async function outboxRows(database: Database): Promise<number> {
  const counts = SERVICES.map((service) => sql`(select count(*) from ${sql.id(service, 'outbox')})`);
  const { rows } = await sql<{ rows: number }>`select (${sql.join(counts, sql` + `)})::int as rows`.execute(database);
  return rows[0]?.rows ?? 0;
}

async function recordsOf(database: Database, service: Service, guild: GuildId): Promise<Records> {
  const table = (name: string): unknown => sql.id(service.name, name);
  // Streams are named `guild/...`, and `0` is the character after `/`.
  const own = sql`stream > ${`${guild}/`} and stream < ${`${guild}0`}`;
  const [events, snapshots, views] = await Promise.all([
    sql<StoredEvent>`
      select stream, version, schema, at::float8, data as event from ${table('events')}
      where ${own} order by stream, version`.execute(database),
    sql<Snapshot & { state: Buffer }>`select * from ${table('snapshots')} where ${own}`.execute(database),
    sql<Records['views'][number]>`
      select view, key, grp as "group", rank, data from ${table('views')} where guild = ${guild}`.execute(database),
  ]);
  return {
    service,
    events: events.rows,
    snapshots: snapshots.rows.map((row) => ({ ...row, state: deserialize(row.state) })),
    views: views.rows,
  };
}

/** Holds a guild's tables to what its players were told, and to a replay. */
export async function inspectGuild(database: Database, guild: GuildId, claims: readonly Claim[]): Promise<string[]> {
  const records = await Promise.all(ALL_SERVICES.map((service) => recordsOf(database, service, guild)));
  const { rows } = await sql<{ player: string; user_id: string }>`
    select player, user_id from gateway.people where guild = ${guild}`.execute(database);
  const users = new Map(rows.map(({ player, user_id }) => [player, user_id]));
  const log = new GuildLog(records, (player) => users.get(player) ?? player);
  return guildFaults(records, log, claims).map((fault) => `${fault} (${guild})`);
}
