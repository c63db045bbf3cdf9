import { economy } from '@fragua/contracts';
import { importWorld } from '@fragua/gateway/worlds';
import { newId } from '@fragua/runtime';
import { marketPages } from './market';
import { compare, forEachOf, type Operation } from './measure';
import { Services } from './services';

/** The usual size: players in a guild, entries in one player's history, items, offers and listings. */
const USUAL = { players: 1000, history: 1000, items: 500, offers: 50, listings: 5000 };

function worldFile(scale: number): string {
  const items = Array.from({ length: USUAL.items * scale }, (_, n) => ({
    key: `item_${n}`,
    name: `Item ${n}`,
    type: 'material',
  }));
  return JSON.stringify({
    items,
    offers: items.slice(0, USUAL.offers * scale).map(({ key }) => ({ itemKey: key, price: { coins: 10 } })),
  });
}

/** For each read and for an import, how many times longer it takes at ten times the usual size. */
export async function sizes(
  databaseUrl: string,
): Promise<Record<string, { usualMs: number; tenfoldMs: number; factor: number }>> {
  const services = await Services.start(databaseUrl);
  const bringIn = async (guild: string, file: string): Promise<void> => {
    const imported = await importWorld(services.gateway, { guild, actor: { role: 'admin' }, id: newId() }, file);
    if (imported.status === 'refused') throw new Error(`the import was refused: ${imported.code}`);
  };
  const operationsAt = async (scale: number): Promise<Record<string, Operation>> => {
    const [guild, file] = [`size-${scale}`, worldFile(scale)];
    await bringIn(guild, file);
    await forEachOf(USUAL.players * scale, 128, (n) =>
      services.call(economy.grant, guild, { player: `p${n}`, coins: n + 1 }),
    );
    await forEachOf(USUAL.history * scale, 128, () => services.call(economy.grant, guild, { player: 'p0', coins: 1 }));
    return {
      leaderboard: () => services.call(economy.richest, guild, { limit: 10 }),
      shop: () => services.call(economy.shop, guild, { limit: 10 }, 'p0'),
      history: () => services.call(economy.history, guild, { player: 'p0', limit: 10 }),
      ...(await marketPages(services, guild, USUAL.listings * scale)),
      import: () => bringIn(newId(), file),
    };
  };
  try {
    const [usual, tenfold] = [await operationsAt(1), await operationsAt(10)];
    const results = [];
    for (const [name, operation] of Object.entries(usual)) {
      const { ratio, ours, peer } = await compare(operation, tenfold[name] ?? operation, 1, { rounds: 3, seconds: 1 });
      results.push([name, { usualMs: ours.p50, tenfoldMs: peer.p50, factor: ratio }]);
    }
    return Object.fromEntries(results);
  } finally {
    await services.stop();
  }
}
