import { ALL_SERVICES } from '@fragua/embedded';
import { DAY, type GuildId, type Service, SERVICES, sourcesOf } from '@fragua/kernel';
import { type Database, eventIn, type Payload, type Snapshot, type StoredEvent } from '@fragua/runtime';
import {
  type Announced,
  type Claim,
  eventsOf,
  guildFaults,
  GuildLog,
  HAND_SIZES,
  listingFaults,
  progressFaults,
  type Records,
  type Shown,
} from '@fragua/simulation';
import { sql } from 'kysely';
import { deserialize } from 'node:v8';

/** Slips, public events and timers that are still to be handled, and logs that a reaction has not read to their end. */
export async function workLeft(database: Database): Promise<string[]> {
  const unread = ALL_SERVICES.flatMap(({ name: home, reactions = [] }) =>
    reactions.flatMap(({ name, handlers }) =>
      [...new Set(handlers.flatMap(({ event }) => sourcesOf(event)))].map(
        (source) => sql`
          select ${`${home}'s ${name} has not read ${source} in `}::text || head.guild as what
          from ${sql.id(source, 'log_heads')} head where not exists (
            select from ${sql.id(home, 'checkpoints')}
            where guild = head.guild and subscription = ${`${name}/${source}`} and position >= head.position)`,
      ),
    ),
  );
  // A listing's expiry is a week away. The demo guild's next scheduled raid may be any time, and there is always one.
  const soon = Date.now() + DAY;
  const due = SERVICES.map(
    (service) => sql`
      select ${`${service}'s outbox holds `}::text || left(data::text, 200) as what
      from ${sql.id(service, 'outbox')} where due < ${soon} and data::text not like '%"name":"raid_due"%'`,
  );
  const all = sql.join([...unread, ...due], sql` union all `);
  const { rows } = await sql<{ what: string }>`${all} limit 20`.execute(database);
  return rows.map(({ what }) => what);
}

async function recordsOf(database: Database, service: Service, guild: GuildId): Promise<Records> {
  const table = (name: string): unknown => sql.id(service.name, name);
  // Streams are named `guild/...`, and `0` is the character after `/`.
  const own = sql`stream > ${`${guild}/`} and stream < ${`${guild}0`}`;
  const [events, snapshots, views] = await Promise.all([
    sql<Omit<StoredEvent, 'event'> & { type: string; data: Payload }>`
      select stream, version, type, schema, at::float8, data from ${table('events')}
      where ${own} order by stream, version`.execute(database),
    sql<Snapshot & { state: Buffer }>`select * from ${table('snapshots')} where ${own}`.execute(database),
    sql<Records['views'][number]>`
      select view, key, grp as "group", rank, data from ${table('views')} where guild = ${guild}`.execute(database),
  ]);
  return {
    service,
    ...eventsOf(
      service,
      events.rows.map(({ type, data, ...row }) => ({ ...row, event: eventIn(type, data) })),
    ),
    snapshots: snapshots.rows.map((row) => ({ ...row, state: deserialize(row.state) })),
    views: views.rows,
  };
}

async function announcedIn(database: Database, guild: GuildId): Promise<Announced[]> {
  const logs = SERVICES.map((service) => sql`select data from ${sql.id(service, 'log')} where guild = ${guild}`);
  const { rows } = await sql<{ data: Announced }>`${sql.join(logs, sql` union all `)}`.execute(database);
  return rows.map(({ data }) => data);
}

/**
 * Holds a guild's tables to what its players were told, to a replay and to a recount.
 * @param progress by user
 */
export async function inspectGuild(
  database: Database,
  guild: GuildId,
  claims: readonly Claim[],
  progress: ReadonlyMap<string, Shown | undefined>,
): Promise<string[]> {
  const records = await Promise.all(ALL_SERVICES.map((service) => recordsOf(database, service, guild)));
  const { rows } = await sql<{ player: string; user_id: string }>`
    select player, user_id from gateway.people where guild = ${guild}`.execute(database);
  const users = new Map(rows.map(({ player, user_id }) => [player, user_id]));
  const log = new GuildLog(records, (player) => users.get(player) ?? player);
  const announced = await announcedIn(database, guild);
  const shown = new Map(rows.map(({ player, user_id }) => [player, progress.get(user_id)]));
  const recounted = progressFaults({ records, log, announced, shown, handSizes: HAND_SIZES, clockWentBack: false });
  return [...guildFaults(records, log, claims), ...listingFaults(log, announced, Date.now()), ...recounted].map(
    (fault) => `${fault} (${guild})`,
  );
}
