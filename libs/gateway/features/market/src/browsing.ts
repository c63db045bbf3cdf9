import { inventory, type Menu } from '@fragua/contracts';
import { arg, COLORS, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { itemKeyOf, SECOND } from '@fragua/kernel';
import { coins, condition, offerText } from './listing-text';
import { type Chat, chatCommand } from './texts';

/** With the longest names and icons, this many lines still fit in one Discord embed. */
export const LISTINGS_PER_PAGE = 8;
const SEARCHED_ITEMS = 25;
const SALES_PER_PAGE = 10;

function listingLine(chat: Chat, listing: inventory.Listing): string {
  return `${offerText(chat, listing)} · ${chat.say.player(listing.seller)} · ${listing.id}`;
}

function buyMenu(chat: Chat, rows: readonly inventory.Listing[]): Menu[][] {
  const options = rows
    .filter(({ seller }) => seller !== chat.player)
    .map((listing) => ({
      label: offerText(chat, listing),
      description: `${coins(chat, listing.price)} · ${listing.id}`,
      action: chat.action('market-buy', { item: listing.id }),
    }));
  return options.length > 0 ? [[{ kind: 'menu', label: chat.t.market.pickToBuy, options }]] : [];
}

/** Nothing if the item has not sold lately. */
export async function usualPriceLine(chat: Chat, item: string): Promise<string | undefined> {
  const recent = await chat.ask(inventory.marketPrices, { item });
  const usual = recent.status === 'done' ? recent.data.usual : null;
  return usual === null ? undefined : chat.t.market.usual(coins(chat, usual));
}

function showNewest(chat: Chat, pager: Pager): Promise<Outcome> {
  const { market: t } = chat.t;
  return pager.answer(
    (paging) => chat.ask(inventory.newestListings, paging),
    (page) => {
      const { footer, controls } = pager.navigation(chat, 'market-browse', {}, page);
      return {
        title: t.title,
        text: lines(...page.rows.map((row) => listingLine(chat, row))) || t.empty,
        fields: [{ name: t.howTitle, value: t.how(chat.say) }],
        footer,
        color: COLORS.plain,
        controls: [...buyMenu(chat, page.rows), ...controls, [chat.button(t.myStall, 'market-stall')]],
        replaces: true,
      };
    },
  );
}

function showItem(chat: Chat, pager: Pager, typed: string): Promise<Outcome> {
  const { market: t } = chat.t;
  return pager.answer(
    (paging) => chat.ask(inventory.listings, { item: typed, ...paging }),
    async (page) => {
      const item = page.item ? itemKeyOf(page.item) : typed;
      const { footer, controls } = pager.navigation(chat, 'market-browse', { item }, page);
      return {
        title: t.titleOf(page.item ? chat.say.itemName(page.item) : typed),
        text: lines(
          lines(...page.rows.map((row) => listingLine(chat, row))) || t.noneOfIt,
          await usualPriceLine(chat, item),
        ),
        footer,
        color: COLORS.plain,
        controls: [...buyMenu(chat, page.rows), ...controls, [chat.button(t.seePrices, 'market-prices', { item })]],
        replaces: true,
      };
    },
  );
}

/** The cheapest listing of each item whose name holds the text; nothing if none of them is on sale. */
async function search(chat: Chat, pager: Pager, text: string): Promise<Outcome | undefined> {
  const found = await chat.ask(inventory.items.search, { text, limit: SEARCHED_ITEMS });
  const pages = await Promise.all(
    (found.status === 'done' ? found.data.matches : []).map(({ key }) =>
      chat.ask(inventory.listings, { item: key, limit: 1 }),
    ),
  );
  const all = pages.flatMap((page) => (page.status === 'done' ? page.data.rows : [])).sort((a, b) => a.price - b.price);
  if (all.length === 0) return undefined;
  const rows = pager.slice(all);
  const { market: t } = chat.t;
  const { footer, controls } = pager.navigation(chat, 'market-browse', { item: text }, { total: all.length });
  const options = rows.map(({ item, asset }) => ({
    label: chat.say.itemName(asset),
    action: chat.action('market-browse', { item }),
  }));
  const menu: Menu = { kind: 'menu', label: t.pickItem, options };
  const view = {
    title: t.titleOf(text),
    text: lines(t.cheapestOfEach, ...rows.map((row) => listingLine(chat, row))),
    footer,
    color: COLORS.plain,
    controls: [[menu], ...controls],
    replaces: true,
  };
  return { status: 'done', data: { rows, total: all.length }, view };
}

export const browse = chatCommand({
  id: 'market-browse',
  topic: 'shop',
  args: { item: optional(arg.item), page: optional(arg.number) },
  wording: (t) => t.market.browse,
  async run(chat, { item, page }) {
    const pager = new Pager(page, LISTINGS_PER_PAGE);
    if (item === undefined) return showNewest(chat, pager);
    const named = await showItem(chat, pager, item);
    if (named.status !== 'refused' || named.code !== 'unknown_item') return named;
    return (await search(chat, pager, item)) ?? named;
  },
});

function saleLine(chat: Chat, { at, quantity, price, wear }: inventory.PastSale, maxDurability?: number): string {
  const { t, say } = chat;
  const ago = say.duration(Math.max(0, chat.gateway.clock.now() - at) / SECOND);
  const worn = wear ? ` (${condition(chat, wear, maxDurability)})` : '';
  return `x${say.number(quantity)}${worn} · ${t.market.each(coins(chat, price))} · ${t.market.ago(ago)}`;
}

export const prices = chatCommand({
  id: 'market-prices',
  topic: 'shop',
  args: { item: arg.item, page: optional(arg.number) },
  wording: (t) => t.market.prices,
  run: (chat, { item: typed, page }) =>
    chat.answer(inventory.marketPrices, { item: typed }, ({ item: asset, sales, usual, maxDurability }) => {
      const { market: t } = chat.t;
      const [pager, item] = [new Pager(page, SALES_PER_PAGE), itemKeyOf(asset)];
      const shown = pager.slice(sales).map((sale) => saleLine(chat, sale, maxDurability));
      const { footer, controls } = pager.navigation(chat, 'market-prices', { item }, { total: sales.length });
      return {
        title: t.pricesOf(chat.say.itemName(asset)),
        text: lines(usual !== null && t.usual(coins(chat, usual)), ...shown) || t.neverSold,
        footer,
        color: COLORS.plain,
        controls: [...controls, [chat.button(t.seeListings, 'market-browse', { item })]],
        replaces: true,
      };
    }),
});
