import {
  createLog,
  type Database,
  newId,
  openPostgres,
  outboxIdOf,
  type PublishedEvent,
  SqlStore,
  type StoredEvent,
} from '@fragua/runtime';
import { sql } from 'kysely';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { closedLoop, type Comparison, type Figures, interleaved, type Plan } from './measure';

const REPLICAS = 2;
const NOTHING = { events: [], receipts: [], outbox: [], settled: [], views: [], snapshots: [] };

interface Replica {
  readonly database: Database;
  readonly store: SqlStore;
}

/** The other way: a commit leaves its events in the outbox, and a short transaction under a lock moves them to the log. */
const MOVE = `
  create function relayed.move() returns void language plpgsql as $$
  begin
    perform pg_advisory_xact_lock(1);
    with taken as (delete from relayed.outbox returning data -> 'message' -> 'event' as event),
    numbered as (select event, event ->> 'guild' as guild, row_number() over (partition by event ->> 'guild') as place from taken),
    sizes as (select guild, count(*) as size from numbered group by guild),
    heads as (
      insert into relayed.log_heads as h (guild, position, at) select guild, size, 0 from sizes
      on conflict (guild) do update set position = h.position + excluded.position returning guild, position)
    insert into relayed.log (guild, position, type, at, data)
    select n.guild, h.position - s.size + n.place, event ->> 'type', 0, event
    from numbered n join sizes s on s.guild = n.guild join heads h on h.guild = n.guild collate "C";
  end $$`;

/**
 * The two ways to number the public log, with two replicas that each keep one commit in flight. `ours` is the counter
 * row, and the peer a relay that moves rows. Each side also does the statement that empties its outbox, in the background.
 */
export async function numbering(url: string, { rounds, seconds }: Plan): Promise<Record<string, Comparison>> {
  const log = createLog('bench', 'warn');
  const open = async (schema: string): Promise<Replica[]> => {
    const replicas: Replica[] = [];
    while (replicas.length < REPLICAS) {
      const database = await openPostgres(url, log);
      replicas.push({ database, store: await SqlStore.open(database, schema) });
    }
    return replicas;
  };
  const [counted, relayed] = [await open('counted'), await open('relayed')];
  for (const { database } of relayed.slice(0, 1)) await sql.raw(MOVE).execute(database);

  /** Commits batches for a round, while each replica tidies up as often as `pause` lets it. */
  async function round(
    replicas: Replica[],
    commit: (replica: Replica) => Promise<unknown>,
    tidy: (replica: Replica) => Promise<unknown>,
    pause: number,
  ): Promise<Figures> {
    let isOver = false;
    const tidying = replicas.map(async (replica) => {
      while (!isOver) await sleep(pause).then(() => tidy(replica));
    });
    const figures = await closedLoop(
      (client) => Promise.all(replicas.slice(client, client + 1).map(commit)),
      REPLICAS,
      seconds,
    );
    isOver = true;
    await Promise.all(tidying);
    return figures;
  }

  const results: Record<string, Comparison> = {};
  for (const [name, size, guilds] of [
    ['logOneEvent', 1, 1],
    ['logBatchOneGuild', 16, 1],
    ['logBatchManyGuilds', 16, 100],
  ] as const) {
    const batch = (): { events: StoredEvent[]; announced: PublishedEvent[] } => {
      const announced = Array.from({ length: size }, () => ({
        id: newId(),
        type: 'tick',
        version: 1,
        guild: `g${randomInt(guilds)}`,
        at: Date.now(),
        data: { player: newId(), goods: [{ asset: 'coins', quantity: 1 }] },
      }));
      return {
        announced,
        events: announced.map(({ id, guild, at }) => ({
          stream: `${guild}/tick/${id}`,
          version: 1,
          schema: 1,
          at,
          event: { type: 'Ticked' },
        })),
      };
    };
    const viaOutbox = ({ store }: Replica): Promise<unknown> => {
      const { events, announced } = batch();
      const outbox = announced.map((event) => ({
        id: event.id,
        due: event.at,
        trace: {},
        message: { kind: 'event', event } as const,
      }));
      return store.commit([], { ...NOTHING, events, outbox });
    };
    const published: string[] = [];
    const withCounter = async ({ store }: Replica): Promise<void> => {
      const { logged = [] } = await store.commit([], { ...NOTHING, ...batch() });
      published.push(...logged.map(outboxIdOf));
    };
    results[name] = await interleaved(
      () =>
        round(counted, withCounter, ({ store }) => store.commit([], { ...NOTHING, settled: published.splice(0) }), 100),
      // No reader sees an event until it has been moved, so this relay may not wait as long.
      () => round(relayed, viaOutbox, ({ database }) => sql`select relayed.move()`.execute(database), 10),
      rounds,
    );
  }
  await Promise.all([...counted, ...relayed].map(({ database }) => database.destroy()));
  return results;
}
