import { economy } from '@fragua/contracts';
import { closedLoop, type Comparison, type Figures, forEachOf, interleaved, type Plan } from './measure';
import { ONE_OFFER, Services } from './services';

const WALLETS = 100;
const CLIENTS = 64;
const SEEDING = 256;

type Command = (services: Services, guild: string, n: number) => Promise<void>;

const deposit: Command = (services, guild, n) =>
  services.call(economy.grant, guild, { player: `w${n % WALLETS}`, coins: 1 });
/** Every purchase is a new buyer's. The bread is free, so that buyers need no wallet first. */
const buy: Command = (services, guild, n) => services.call(economy.buy, guild, { offer: 'bread' }, `b${n}`);

/** The same command on a short and on a ten times longer history, each in a database of its own and each round from a restart. */
async function tenfold(
  freshDatabase: () => Promise<string>,
  command: Command,
  short: number,
  { rounds, seconds }: Plan,
): Promise<Comparison> {
  const sideOf = async (size: number): Promise<() => Promise<Figures>> => {
    const url = await freshDatabase();
    const seeding = await Services.start(url);
    await seeding.define('long', {
      ...ONE_OFFER,
      offers: [{ itemKey: 'bread', price: {}, stock: 1e9, perUserLimit: 1 }],
    });
    await forEachOf(size, SEEDING, (n) => command(seeding, 'long', n));
    await seeding.stop();
    let next = size;
    return async () => {
      const services = await Services.start(url);
      return closedLoop(() => command(services, 'long', next++), CLIENTS, seconds).finally(() => services.stop());
    };
  };
  const [shortSide, longSide] = [await sideOf(short), await sideOf(10 * short)];
  return interleaved(longSide, shortSide, rounds);
}

export async function history(freshDatabase: () => Promise<string>, plan: Plan): Promise<Record<string, Comparison>> {
  // Short rounds: every command that is measured also lengthens the short history.
  const brief = { rounds: 2 * plan.rounds + 1, seconds: 0.3 };
  const streams = await tenfold(freshDatabase, deposit, 100 * WALLETS, brief);
  const buyers = await tenfold(freshDatabase, buy, 10_000, brief);
  return {
    historyX10: streams.ratio < buyers.ratio ? streams : buyers,
    historyX10Streams: streams,
    historyX10Buyers: buyers,
  };
}
