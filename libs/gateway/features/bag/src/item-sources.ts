import { combat, crafting, economy, inventory } from '@fragua/contracts';
import type { Chat as AnyChat } from '@fragua/gateway/chat';
import { type ItemAsset, itemKeyOf } from '@fragua/kernel';
import { type Chat, inOwnWords } from './texts';

export const SHOWN_SOURCES = 4;

export interface Sources {
  /** A line for each, and never none. */
  readonly ways: string[];
  /** The arguments of a button that buys one, if the player can. */
  readonly offer?: { readonly offer: string; readonly bought: number };
}

export function some(all: readonly string[], most: number, total: number = all.length): string[] {
  return total > most ? [...all.slice(0, most), `… (+${total - most})`] : [...all];
}

/** Where it comes from. A service that is down leaves its part out, and the view says so. */
export async function sources(
  chat: Chat,
  { asset, recipe, smeltedFrom, foundIn }: inventory.ItemDescription,
): Promise<Sources> {
  const { t, say } = chat;
  const item = itemKeyOf(asset);
  const [shop, mobs, spots, raids, mutations] = await Promise.all([
    chat.ask(economy.shop, { item, limit: SHOWN_SOURCES }),
    chat.ask(combat.itemSources, { item }),
    chat.ask(combat.gatherSources, { item, limit: SHOWN_SOURCES }),
    chat.ask(combat.raidSources, { item }),
    chat.ask(crafting.mutationsOf, { item }),
  ]);
  const offers = shop.status === 'done' ? shop.data.rows.filter(({ stockLeft }) => stockLeft !== 0) : [];
  const drops = mobs.status === 'done' ? mobs.data : { sources: [], total: 0 };
  const changes = mutations.status === 'done' ? mutations.data.rows.filter(({ to }) => to === asset) : [];
  const dropLines = drops.sources.map(({ mob, chance, areas }) =>
    t.item.droppedBy(say.template(mob.name), say.percent(chance), areas[0] && say.template(areas[0].name)),
  );
  const gathered = spots.status === 'done' ? spots.data : { rows: [], total: 0 };
  const spotLines = gathered.rows.map(({ area, level, tool, minTier, chance }) =>
    t.item.gatheredAt(say.template(area.name), level, tool && say.tool(tool, minTier), say.percent(chance)),
  );
  const raidLines = (raids.status === 'done' ? raids.data.raids : []).map(({ name }) =>
    t.item.wonInRaid(say.template(name)),
  );
  const offerLines = offers.map(({ item: sold, goods, price }) => {
    const cost = price.length > 0 ? say.goods(price) : t.free;
    return goods.length > 1 ? t.item.inBundle(say.asset(sold), cost) : t.item.inShop(cost);
  });
  const ways = [
    ...offerLines,
    ...some(dropLines, SHOWN_SOURCES, drops.total),
    ...some(spotLines, SHOWN_SOURCES, gathered.total),
    ...some(raidLines, SHOWN_SOURCES),
    recipe.length > 0 && t.item.crafted(say.command(`${t.item.craftCommand} ${item}`)),
    ...some(
      smeltedFrom.map((ore) => t.item.smeltedFrom(say.asset(ore))),
      SHOWN_SOURCES,
    ),
    ...some(
      foundIn.map(({ chest, chance }) => t.item.foundIn(say.asset(chest), say.percent(chance))),
      SHOWN_SOURCES,
    ),
    ...some(
      changes.map(({ from, successRate }) => t.item.mutatedFrom(say.asset(from), say.percent(successRate))),
      SHOWN_SOURCES,
    ),
    [shop, mobs, spots, raids, mutations].some(({ status }) => status === 'refused') && t.item.sourcesIncomplete,
  ].filter((way) => way !== false);
  const open = offers.find(({ limit, bought }) => bought < (limit ?? Infinity));
  return {
    ways: ways.length > 0 ? ways : [t.item.noSource],
    offer: open && { offer: open.offer, bought: open.bought },
  };
}

/** The same, for another feature's view. */
export async function waysToGet(asking: AnyChat, item: ItemAsset): Promise<Sources> {
  const chat = inOwnWords(asking);
  const described = await chat.ask(inventory.describeItem, { name: itemKeyOf(item) });
  return described.status === 'done' ? sources(chat, described.data) : { ways: [chat.t.item.sourcesIncomplete] };
}
