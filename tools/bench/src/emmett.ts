import { loadPeer } from './peers';

interface Deposited {
  readonly type: 'Deposited';
  readonly data: { readonly coins: number };
}
interface Fold {
  initialState(): number;
  evolve(balance: number, event: Deposited): number;
}
export interface EmmettStore {
  readonly schema: { migrate(): Promise<unknown> };
  aggregateStream(stream: string, fold: Fold): Promise<{ state: number; currentStreamVersion: bigint }>;
  appendToStream(
    stream: string,
    events: Deposited[],
    options: { expectedStreamVersion: bigint },
  ): Promise<{ nextExpectedStreamVersion: bigint }>;
  close(): Promise<void>;
}
interface Emmett {
  CommandHandler(
    options: Fold & { retry: { onVersionConflict: true } },
  ): (store: EmmettStore, stream: string, decide: (balance: number) => Deposited) => Promise<unknown>;
}
interface Pg {
  Pool: new (options: object) => { end(): Promise<void> };
}

/** Wallets on Emmett. A deposit resolves once it is committed. */
export interface PeerWallets {
  deposit(stream: string): Promise<unknown>;
  close(): Promise<void>;
}

const WALLET: Fold = { initialState: () => 0, evolve: (balance, { data }) => balance + data.coins };

function decide(balance: number): Deposited {
  if (balance >= 1e15) throw new Error('the wallet is full');
  return { type: 'Deposited', data: { coins: 1 } };
}

function openStore(databaseUrl: string, options?: object): EmmettStore {
  const peer = loadPeer('@event-driven-io/emmett-postgresql') as {
    getPostgreSQLEventStore(url: string, options?: object): EmmettStore;
  };
  return peer.getPostgreSQLEventStore(databaseUrl, options);
}

/** Emmett's own command handler, which reads the stream for each command and retries a conflict. It makes the tables. */
export async function plainEmmett(databaseUrl: string): Promise<PeerWallets> {
  const store = openStore(databaseUrl);
  await store.schema.migrate();
  const emmett = loadPeer('@event-driven-io/emmett') as Emmett;
  const handle = emmett.CommandHandler({ ...WALLET, retry: { onVersionConflict: true } });
  return { deposit: (stream) => handle(store, stream, decide), close: () => store.close() };
}

interface Waiting {
  resolve(): void;
  reject(error: unknown): void;
}

/** Commands queue by stream and run on cached state, so each is one append with a known version and none conflicts. */
export class QueuedWallets {
  private readonly cache = new Map<string, { state: number; currentStreamVersion: bigint }>();
  private readonly queues = new Map<string, Waiting[]>();

  constructor(
    private readonly store: Pick<EmmettStore, 'aggregateStream' | 'appendToStream'>,
    private readonly mostInAppend: number,
  ) {}

  deposit(stream: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const queue = this.queues.get(stream);
      if (queue) queue.push({ resolve, reject });
      else void this.drain(stream, [{ resolve, reject }]);
    });
  }

  private async drain(stream: string, queue: Waiting[]): Promise<void> {
    this.queues.set(stream, queue);
    while (queue.length > 0) {
      const taken = queue.splice(0, this.mostInAppend);
      try {
        await this.append(stream, taken.length);
        for (const { resolve } of taken) resolve();
      } catch (error) {
        this.cache.delete(stream);
        for (const { reject } of taken) reject(error);
      }
    }
    this.queues.delete(stream);
  }

  private async append(stream: string, commands: number): Promise<void> {
    const known = this.cache.get(stream) ?? (await this.store.aggregateStream(stream, WALLET));
    let { state } = known;
    const events = Array.from({ length: commands }, () => {
      const event = decide(state);
      state = WALLET.evolve(state, event);
      return event;
    });
    const result = await this.store.appendToStream(stream, events, {
      expectedStreamVersion: known.currentStreamVersion,
    });
    this.cache.set(stream, { state, currentStreamVersion: result.nextExpectedStreamVersion });
  }
}

/** Its connections stay open between rounds, and it does not check its schema. Postgres's durability is untouched. */
export function tunedEmmett(databaseUrl: string, connections: number, mostInAppend: number = 1): PeerWallets {
  const { Pool } = loadPeer('pg') as Pg;
  const pool = new Pool({ connectionString: databaseUrl, max: connections, idleTimeoutMillis: 0 });
  const store = openStore(databaseUrl, { connectionOptions: { pool }, schema: { autoMigration: 'None' } });
  const wallets = new QueuedWallets(store, mostInAppend);
  return { deposit: (stream) => wallets.deposit(stream), close: () => pool.end() };
}
