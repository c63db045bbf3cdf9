import { economy, type Field } from '@fragua/contracts';
import { arg, COLORS, hidden, inRows, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { sameJson } from '@fragua/kernel';
import { sellCommands } from './selling';
import { type Chat, chatCommand } from './texts';

const OFFERS_PER_PAGE = 10;

function listingField({ t, say }: Chat, listing: economy.Listing, timeZone: string): Field {
  const { offer, item, goods, price, fullPrice, discount, featured, event, endsAt, stockLeft, limit, bought } = listing;
  const cost = price.length === 0 ? t.free : say.goods(price);
  return {
    name: `${featured ? '⭐ ' : ''}${say.asset(item)}`,
    value: lines(
      sameJson(price, fullPrice) ? cost : t.shop.discounted(cost, say.goods(fullPrice), say.percent(discount / 100)),
      (goods.length > 1 || goods.some(({ quantity }) => quantity > 1)) && t.shop.bundle(say.goods(goods)),
      event && t.shop.event(event),
      stockLeft !== null && (stockLeft === 0 ? t.shop.soldOut : t.shop.stock(say.number(stockLeft))),
      limit !== null && t.shop.limit(say.number(bought), say.number(limit)),
      endsAt !== null && t.shop.until(say.date(endsAt, timeZone)),
      say.command(`${t.shop.buy.name} ${offer}`),
    ),
    inline: true,
  };
}

function showShop(chat: Chat, page: number | undefined, news?: string): Promise<Outcome> {
  const pager = new Pager(page, OFFERS_PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(economy.shop, paging),
    (shop) => {
      const { footer, controls } = pager.navigation(chat, 'shop', {}, shop);
      // A button carries how many its player had bought, so a double click buys once.
      const buttons = shop.rows.map(({ offer, item, stockLeft, limit, bought }) =>
        chat.button(
          chat.say.itemName(item),
          'buy',
          { offer, bought, page: pager.page },
          { style: 'success', disabled: stockLeft === 0 || bought >= (limit ?? Infinity) },
        ),
      );
      return {
        title: chat.t.shop.title,
        text: news ?? (shop.rows.length === 0 ? chat.t.shop.empty(chat.say) : chat.t.shop.pressToBuy),
        fields: shop.rows.map((listing) => listingField(chat, listing, shop.timeZone)),
        footer,
        color: COLORS.plain,
        controls: [...inRows(buttons), ...controls],
        replaces: true,
      };
    },
  );
}

const shop = chatCommand({
  id: 'shop',
  topic: 'shop',
  args: { page: optional(arg.number) },
  wording: (t) => t.shop.shop,
  run: (chat, { page }) => showShop(chat, page),
});

const buy = chatCommand({
  id: 'buy',
  topic: 'shop',
  args: { offer: arg.offer, quantity: optional(arg.amount), bought: hidden(arg.number), page: hidden(arg.number) },
  wording: (t) => t.shop.buy,
  run: (chat, { offer, quantity, bought, page }) =>
    chat.answer(economy.buy, { item: offer, quantity, bought }, async ({ paid, received }) => {
      const text = chat.t.shop.bought(chat.say.goods(received), paid.length === 0 ? undefined : chat.say.goods(paid));
      const shopAgain = page === undefined ? undefined : await showShop(chat, page, text);
      return shopAgain?.view ?? { text, color: COLORS.good };
    }),
});

export const shopCommands = [shop, buy, ...sellCommands];
