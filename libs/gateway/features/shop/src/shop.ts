import { economy, type Field } from '@fragua/contracts';
import { arg, COLORS, hidden, inRows, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { sameJson } from '@fragua/kernel';
import { sellCommands } from './selling';
import { type Chat, chatCommand } from './texts';

const OFFERS_PER_PAGE = 10;

function roleText(chat: Chat, { id, seconds }: economy.SoldRole): string {
  return chat.t.shop.role(chat.roleName(id), seconds === null ? undefined : chat.say.duration(seconds));
}

/** An offer of a role alone goes by the role's name, where that is known. */
function ownName(chat: Chat, { goods, role }: economy.Listing): string | undefined {
  const name = role && goods.length === 0 ? chat.roleName(role.id) : undefined;
  return name === role?.id ? undefined : name;
}

function listingField(chat: Chat, listing: economy.Listing, timeZone: string): Field {
  const { t, say } = chat;
  const { offer, item, goods, price, fullPrice, discount, featured, event, endsAt, stockLeft, limit, bought } = listing;
  const cost = price.length === 0 ? t.free : say.goods(price);
  return {
    name: `${featured ? '⭐ ' : ''}${ownName(chat, listing) ?? say.asset(item)}`,
    value: lines(
      sameJson(price, fullPrice) ? cost : t.shop.discounted(cost, say.goods(fullPrice), say.percent(discount / 100)),
      (goods.length > 1 || goods.some(({ quantity }) => quantity > 1)) && t.shop.bundle(say.goods(goods)),
      listing.role && t.shop.gives(roleText(chat, listing.role)),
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
      const buttons = shop.rows.map((listing) => {
        const { offer, item, stockLeft, limit, bought } = listing;
        return chat.button(
          ownName(chat, listing) ?? chat.say.itemName(item),
          'buy',
          { offer, bought, page: pager.page },
          { style: 'success', disabled: stockLeft === 0 || bought >= (limit ?? Infinity) },
        );
      });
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
  heedsRivals: true,
  args: { offer: arg.offer, quantity: optional(arg.amount), bought: hidden(arg.number), page: hidden(arg.number) },
  wording: (t) => t.shop.buy,
  run: (chat, { offer, quantity, bought, page }) =>
    chat.answer(economy.buy, { item: offer, quantity, bought }, async ({ paid, received, role }) => {
      const { t, say } = chat;
      const got = [...(received.length > 0 ? [say.goods(received)] : []), ...(role ? [roleText(chat, role)] : [])];
      const text = lines(
        t.shop.bought(say.list(got), paid.length === 0 ? undefined : say.goods(paid)),
        role && t.shop.roleComing,
      );
      const shopAgain = page === undefined ? undefined : await showShop(chat, page, text);
      return shopAgain?.view ?? { text, color: COLORS.good };
    }),
});

export const shopCommands = [shop, buy, ...sellCommands];
