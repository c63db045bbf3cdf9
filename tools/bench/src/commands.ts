import { economy } from '@fragua/contracts';
import { compare, type Comparison, forEachOf, type Plan } from './measure';
import { loadPeer } from './peers';
import { Services } from './services';

const WALLETS = 1000;
const EVENTS = 10;

interface Deposited {
  readonly type: 'Deposited';
  readonly data: { readonly coins: number };
}
interface EmmettStore {
  close(): Promise<void>;
}
interface Emmett {
  CommandHandler(options: {
    initialState(): number;
    evolve(balance: number, event: Deposited): number;
    retry: { onVersionConflict: true };
  }): (store: EmmettStore, stream: string, decide: (balance: number) => Deposited) => Promise<unknown>;
}

/** A deposit into a wallet. Ours is the whole `economy.grant`: an exchange, its receipt, the ledger and the leaderboard. */
export async function walletCommands(databaseUrl: string, plan: Plan): Promise<Record<string, Comparison>> {
  const services = await Services.start(databaseUrl);
  const store = (
    loadPeer('@event-driven-io/emmett-postgresql') as { getPostgreSQLEventStore(url: string): EmmettStore }
  ).getPostgreSQLEventStore(databaseUrl);
  const handle = (loadPeer('@event-driven-io/emmett') as Emmett).CommandHandler({
    initialState: () => 0,
    evolve: (balance, { data }) => balance + data.coins,
    retry: { onVersionConflict: true },
  });
  const ours = (wallet: string): Promise<void> => services.call(economy.grant, 'wallets', { player: wallet, coins: 1 });
  const peer = (wallet: string): Promise<unknown> =>
    handle(store, `wallet-${wallet}`, (balance) => {
      if (balance >= 1e15) throw new Error('the wallet is full');
      return { type: 'Deposited', data: { coins: 1 } };
    });
  // Clients go round the wallets, so that no two are at one wallet at once.
  const inTurn = (deposit: (wallet: string) => Promise<unknown>, set: string): (() => Promise<unknown>) => {
    let next = 0;
    return () => deposit(`${set}-${next++ % WALLETS}`);
  };

  try {
    await peer('schema');
    const results: Record<string, Comparison> = {};
    for (const clients of [1, 64]) {
      const sides = [inTurn(ours, `c${clients}`), inTurn(peer, `c${clients}`)] as const;
      for (const side of sides) await forEachOf(WALLETS * EVENTS, 16, side);
      results[`commandVsEmmettC${clients}`] = await compare(...sides, clients, plan);
    }
    results.hotStreamVsEmmett = await compare(
      () => ours('hot'),
      () => peer('hot'),
      16,
      plan,
    );
    return results;
  } finally {
    await Promise.all([services.stop(), store.close()]);
  }
}
