import { type Aggregate, exchanges, fromStored, type GuildId, type Instant, type Service } from '@fragua/kernel';
import { type RawBuilder, sql } from 'kysely';
import { serialize } from 'node:v8';
import type { Database } from '../database/database';
import { messageOf, StartError } from '../failure';
import { LIMITS } from '../limits';
import { eventIn, type Payload } from '../store/payload';
import { SqlStore } from '../store/sql-store';
import type { Snapshot, Writes } from '../store/store';
import type { Row } from './backup-file';
import { inBatches } from './catalogue';
import { TableDraft } from './table-draft';

export interface RebuildSummary {
  readonly guilds: number;
  /** Those that were replayed. Exchanges have neither views nor snapshots. */
  readonly events: number;
}

interface EventRow {
  readonly stream: string;
  readonly version: number;
  readonly type: string;
  readonly schema: number;
  readonly at: Instant;
  readonly data: Payload;
}

/** How often a guild is replayed at most. */
const PASSES = 3;

/**
 * Remakes every view and snapshot from the events, one guild of one service at a time. A service commits for all its
 * guilds in one statement, so a lock on one would stop them all. It takes none: it replays a snapshot of the store
 * aside, and then writes only the rows that were wrong.
 */
export async function rebuild(database: Database, services: readonly Service[]): Promise<RebuildSummary> {
  const guilds = new Set<GuildId>();
  let events = 0;
  for (const service of services) {
    await SqlStore.open(database, service.name);
    for (const guild of await guildsOf(database, service.name)) {
      guilds.add(guild);
      try {
        events += await rebuildGuild(database, service, guild);
      } catch (error) {
        throw new StartError(
          `cannot rebuild ${service.name} for the guild ${guild}, which is no worse than it was: ${messageOf(error)}.`,
        );
      }
    }
  }
  return { guilds: guilds.size, events };
}

async function guildsOf(database: Database, schema: string): Promise<GuildId[]> {
  const { rows } = await sql<{ guild: GuildId }>`
    select split_part(stream, '/', 1) as guild from ${sql.id(schema, 'events')} where version = 1
    union select split_part(stream, '/', 1) from ${sql.id(schema, 'snapshots')}
    union select guild from ${sql.id(schema, 'views')} order by 1`.execute(database);
  return rows.map(({ guild }) => guild);
}

/** Streams are named `guild/aggregate/id`, and `0` is the character after `/`. */
function under(prefix: string): RawBuilder<unknown> {
  return sql`(stream > ${sql.lit(`${prefix}/`)} and stream < ${sql.lit(`${prefix}0`)})`;
}

async function rebuildGuild(database: Database, service: Service, guild: GuildId): Promise<number> {
  const views = new TableDraft(database, {
    schema: service.name,
    table: 'views',
    keys: { guild: 'text', view: 'text', key: 'text' },
    values: { grp: 'text', rank: 'float8', data: 'json' },
    scope: sql`guild = ${sql.lit(guild)}`,
  });
  const snapshots = new TableDraft(database, {
    schema: service.name,
    table: 'snapshots',
    keys: { stream: 'text' },
    values: { version: 'integer', fold: 'integer', state: 'bytea' },
    scope: under(guild),
  });
  const query = sql<EventRow>`
    select stream, version, type, schema, at::float8 as at, data from ${sql.id(service.name, 'events')}
    where ${under(guild)} and not ${under(`${guild}/${exchanges.name}`)} order by stream, version`;

  async function draft(snapshot: Database): Promise<number> {
    const replay = new Replay(service, guild);
    let events = 0;
    for (const table of [views, snapshots]) await table.begin(snapshot);
    for await (const batch of inBatches(snapshot, query)) {
      events += batch.length;
      const written = replay.of(batch);
      await views.put(snapshot, written.views.map(viewRow));
      await snapshots.put(snapshot, written.snapshots.map(snapshotRow));
    }
    for (const table of [views, snapshots]) await table.compare(snapshot);
    return events;
  }

  for (let pass = 1; ; pass++) {
    try {
      const events = await database.transaction().setIsolationLevel('repeatable read').execute(draft);
      await snapshots.mend();
      // The game may since have removed a row that was missing, which leaves no trace. Another pass finds that.
      if ((await views.mend()) === 0 || pass === PASSES) return events;
    } finally {
      for (const table of [views, snapshots]) await table.discard();
    }
  }
}

function viewRow({ guild, view, key, group, rank, data, removed }: Writes['views'][number]): Row {
  return removed ? [guild, view, key] : [guild, view, key, group, String(rank), JSON.stringify(data ?? null)];
}

function snapshotRow({ stream, version, snapshotVersion, state }: Snapshot): Row {
  return [stream, String(version), String(snapshotVersion), `\\x${serialize(state).toString('hex')}`];
}

/** Folds streams one after another, and gives the rows that appending their events wrote. */
class Replay {
  private current?: { readonly stream: string; readonly id: string; readonly aggregate: Aggregate; state: unknown };

  constructor(
    private readonly service: Service,
    private readonly guild: GuildId,
  ) {}

  of(batch: readonly EventRow[]): Pick<Writes, 'views' | 'snapshots'> {
    const views: Writes['views'][number][] = [];
    const snapshots: Snapshot[] = [];
    for (const { stream, version, type, schema, at, data } of batch) {
      const current = (this.current = this.current?.stream === stream ? this.current : this.begin(stream));
      const { aggregate, id } = current;
      const event = fromStored(aggregate, { schema, at, event: eventIn(type, data) });
      const before = current.state;
      const state = (current.state = aggregate.evolve(before, event, at));
      for (const row of aggregate.project?.({ id, version, at, event, before, state }) ?? [])
        views.push({ ...row, guild: this.guild });
      if (version % LIMITS.snapshotEvery === 0)
        snapshots.push({ stream, version, snapshotVersion: aggregate.snapshotVersion ?? 1, state });
    }
    return { views, snapshots };
  }

  private begin(stream: string): NonNullable<Replay['current']> {
    const [, name, ...id] = stream.split('/');
    const aggregate = this.service.aggregates.find((candidate) => candidate.name === name);
    if (!aggregate) throw new Error(`this version does not know streams of the kind "${name}"`);
    return { stream, id: id.join('/'), aggregate, state: aggregate.initial };
  }
}
