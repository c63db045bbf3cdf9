import { Pool } from 'pg';
import { loadPeer } from './peers';

export const BUYERS = 1000;

interface Fastify {
  post(
    path: string,
    handler: (request: { params: { player: string }; body: { item: string } }) => Promise<object>,
  ): void;
  listen(options: { host: string; port: number }): Promise<string>;
}

const TABLES = `
  create table wallets (player text primary key, coins bigint not null check (coins >= 0));
  create table offers (item text primary key, price bigint not null, stock bigint not null check (stock >= 0));
  create table items (player text, item text, quantity bigint not null, primary key (player, item));
  create table purchases (id bigserial primary key, player text not null, item text not null, at timestamptz not null default now());
  insert into offers values ('bread', 1, 1e9);
  insert into wallets select 'u' || n, 1e9 from generate_series(0, ${BUYERS - 1}) n`;

/** The stock comes last, so that the row that every buyer wants is locked for the shortest time. */
const STEPS = [
  'update wallets set coins = coins - (select price from offers where item = $2) where player = $1',
  'insert into items values ($1, $2, 1) on conflict (player, item) do update set quantity = items.quantity + 1',
  'insert into purchases (player, item) values ($1, $2)',
  'update offers set stock = stock - 1 where item = $2 and $1::text is not null',
];

/** The plain way to sell: one process, and one transaction of prepared statements. It tells its parent its URL. */
export async function serveCrud(databaseUrl: string): Promise<void> {
  const pool = new Pool({ connectionString: databaseUrl });
  await pool.query(TABLES);
  const app = (loadPeer('fastify') as () => Fastify)();
  app.post('/players/:player/purchases', async ({ params, body }) => {
    const client = await pool.connect();
    try {
      await client.query('begin');
      for (const [step, text] of STEPS.entries())
        await client.query({ name: `step${step}`, text, values: [params.player, body.item] });
      await client.query('commit');
      return { status: 'done' };
    } catch (error) {
      await client.query('rollback');
      throw error;
    } finally {
      client.release();
    }
  });
  process.on('disconnect', () => process.exit());
  process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }));
}
