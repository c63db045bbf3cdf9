import { economy } from '@fragua/contracts';
import { type Database, Lifetime } from '@fragua/runtime';
import { sql } from 'kysely';
import { type PeerWallets, plainEmmett, tunedEmmett } from './emmett';
import { closedLoop, type Comparison, type Figures, forEachOf, interleaved, type Plan, untilIdle } from './measure';
import { Services } from './services';

const WALLETS = 1000;
const EVENTS = 10;
const MANY_CLIENTS = 64;
const HOT_CLIENTS = 16;
const POOL_SIZES = [4, 8, 16, 32, 64];

/** Clients go round the wallets, so that no two are at one wallet at once unless there are few. */
function inTurn(deposit: (wallet: string) => Promise<unknown>, set: string, wallets: number): () => Promise<unknown> {
  let next = 0;
  return () => deposit(`${set}-${next++ % wallets}`);
}

/** The peer's deposits into a set of wallets, which are counted and held against its table. */
class PeerSide {
  private counted = 0;
  readonly deposit: () => Promise<unknown>;

  constructor(
    private readonly database: Database,
    peer: PeerWallets,
    private readonly set: string,
    wallets: number,
  ) {
    this.deposit = inTurn((wallet) => peer.deposit(`wallet-${wallet}`).then(() => this.counted++), set, wallets);
  }

  async round(clients: number, seconds: number): Promise<Figures> {
    // Fragua's reactions run in this process, and must not run in the peer's time.
    await untilIdle();
    const figures = await closedLoop(this.deposit, clients, seconds);
    const { rows } = await sql<{ count: number }>`
      select count(*) from emt_messages where starts_with(stream_id, ${`wallet-${this.set}-`})`.execute(this.database);
    if (rows[0]?.count !== this.counted)
      throw new Error(`Emmett counted ${this.counted} commands in ${this.set}, but stored ${rows[0]?.count}`);
    return figures;
  }
}

/** The pool with which the tuned peer is fastest on this machine. */
async function bestPoolSize(url: string, database: Database, wallets: number, { seconds }: Plan): Promise<number> {
  let best = { size: 0, perSecond: -1 };
  for (const size of POOL_SIZES) {
    const peer = tunedEmmett(url, size);
    try {
      const side = new PeerSide(database, peer, `pool${size}`, wallets);
      await forEachOf(2 * wallets, MANY_CLIENTS, side.deposit);
      await analysePeer(database);
      const { perSecond } = await side.round(MANY_CLIENTS, seconds);
      if (perSecond > best.perSecond) best = { size, perSecond };
    } finally {
      await peer.close();
    }
  }
  return best.size;
}

/** Else Postgres may keep the plans that it made for empty tables. */
async function analysePeer(database: Database): Promise<void> {
  await sql`analyze emt_streams, emt_messages`.execute(database);
}

/** A deposit into a wallet. Ours is the whole `economy.grant`: an exchange, its receipt, the ledger and the leaderboard. */
export async function walletCommands(
  databaseUrl: string,
  plan: Plan,
  wallets: number = WALLETS,
): Promise<Record<string, Comparison>> {
  const lifetime = new Lifetime();
  const kept = (peer: PeerWallets): PeerWallets => {
    lifetime.onEnd(() => peer.close());
    return peer;
  };
  try {
    const services = await Services.start(databaseUrl);
    lifetime.onEnd(() => services.stop());
    const { database } = services.gateway;
    const plain = kept(await plainEmmett(databaseUrl));
    const connections = await bestPoolSize(databaseUrl, database, wallets, plan);
    const tuned = kept(tunedEmmett(databaseUrl, connections));
    const cases: [name: string, peer: PeerWallets, clients: number, wallets: number][] = [
      ['commandVsTunedEmmettC1', tuned, 1, wallets],
      ['commandVsTunedEmmettC64', tuned, MANY_CLIENTS, wallets],
      ['hotStreamVsTunedEmmett', tuned, HOT_CLIENTS, 1],
      ['hotStreamVsBatchingEmmett', kept(tunedEmmett(databaseUrl, connections, Infinity)), HOT_CLIENTS, 1],
      ['commandVsEmmettC1', plain, 1, wallets],
      ['commandVsEmmettC64', plain, MANY_CLIENTS, wallets],
      ['hotStreamVsEmmett', plain, HOT_CLIENTS, 1],
    ];

    const results: Record<string, Comparison> = {};
    for (const [index, [name, peer, clients, count]] of cases.entries()) {
      const set = `c${index}`;
      const ours = inTurn((player) => services.call(economy.grant, 'wallets', { player, coins: 1 }), set, count);
      const theirs = new PeerSide(database, peer, set, count);
      if (count > 1) for (const side of [ours, theirs.deposit]) await forEachOf(count * EVENTS, 16, side);
      await analysePeer(database);
      const comparison = await interleaved(
        () => closedLoop(ours, clients, plan.seconds),
        () => theirs.round(clients, plan.seconds),
        plan.rounds,
      );
      if (peer !== plain && comparison.peer.failures > 0)
        throw new Error(`${comparison.peer.failures} of the tuned Emmett's commands failed in ${name}`);
      results[name] = peer === plain ? comparison : { ...comparison, peerConnections: connections };
    }
    return results;
  } finally {
    await lifetime.end();
  }
}
