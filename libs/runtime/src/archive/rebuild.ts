import {
  type Aggregate,
  type DomainEvent,
  exchanges,
  type GuildId,
  type Instant,
  type Service,
  upcast,
} from '@fragua/kernel';
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { messageOf, StartError } from '../failure';
import { LIMITS } from '../limits';
import { SqlStore } from '../store/sql-store';
import type { Snapshot, Writes } from '../store/store';
import { inBatches } from './catalogue';

export interface RebuildSummary {
  readonly guilds: number;
  /** Those that were replayed. Exchanges have neither views nor snapshots. */
  readonly events: number;
}

interface EventRow {
  readonly stream: string;
  readonly version: number;
  readonly schema: number;
  readonly at: Instant;
  readonly data: DomainEvent;
}

/**
 * Remakes every view and snapshot from the events, one guild of one service to a transaction. It is safe beside a
 * running game: meanwhile that service's appends wait, and its readers see the old rows.
 */
export async function rebuild(database: Database, services: readonly Service[]): Promise<RebuildSummary> {
  const guilds = new Set<GuildId>();
  let events = 0;
  for (const service of services) {
    const store = await SqlStore.open(database, service.name);
    for (const guild of await guildsOf(database, service.name)) {
      guilds.add(guild);
      try {
        events += await database.transaction().execute((within) => rebuildGuild(within, store, service, guild));
      } catch (error) {
        throw new StartError(
          `cannot rebuild ${service.name} for the guild ${guild}, which is left as it was: ${messageOf(error)}.`,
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

async function rebuildGuild(within: Database, open: SqlStore, service: Service, guild: GuildId): Promise<number> {
  const { name } = service;
  const store = open.within(within);
  // Streams are named `guild/aggregate/id`, and `0` is the character after `/`.
  const under = (prefix: string): ReturnType<typeof sql> =>
    sql`(stream > ${sql.lit(`${prefix}/`)} and stream < ${sql.lit(`${prefix}0`)})`;
  // Views and snapshots are written only together with events, so this keeps out every other writer of them.
  await sql`lock table ${sql.id(name, 'events')} in share row exclusive mode`.execute(within);
  await sql`delete from ${sql.id(name, 'views')} where guild = ${guild}`.execute(within);
  await sql`delete from ${sql.id(name, 'snapshots')} where ${under(guild)}`.execute(within);

  const query = sql<EventRow>`
    select stream, version, schema, at::float8 as at, data from ${sql.id(name, 'events')}
    where ${under(guild)} and not ${under(`${guild}/${exchanges.name}`)} order by stream, version`;
  const replay = new Replay(service, guild);
  let events = 0;
  for await (const batch of inBatches(within, query)) {
    events += batch.length;
    const nothingElse = { events: [], receipts: [], outbox: [], settled: [] };
    await store.commit([], { ...nothingElse, ...replay.of(batch) });
  }
  return events;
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
    for (const { stream, version, schema, at, data } of batch) {
      const current = (this.current = this.current?.stream === stream ? this.current : this.begin(stream));
      const { aggregate, id } = current;
      const event = upcast(aggregate, data, schema);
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
