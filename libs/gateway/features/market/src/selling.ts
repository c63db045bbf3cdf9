import { inventory } from '@fragua/contracts';
import { type Arg, arg, COLORS, hidden, inRows, lines, optional, type Outcome } from '@fragua/gateway/chat';
import { type Amount, done, itemKeyOf, parseAmount, quantityOf } from '@fragua/kernel';
import { usualPriceLine } from './browsing';
import { confirm, ticketOf } from './confirming';
import { coins, condition, copiesText, offerText, timeLeft } from './listing-text';
import { type Chat, chatCommand } from './texts';

const OTHER_WEARS = 4;

/** `x5` and `todo` are quantities, so in `madera x5 10` the price is 10. */
function isQuantity(word: string): boolean {
  return /^[x×]|[x×]$/i.test(word) || typeof parseAmount(word) === 'string';
}

const priceArg: Arg<number> & { readonly hidden: false } = {
  ...arg.amount,
  looksLike: (word) => !isQuantity(word) && (arg.amount.looksLike?.(word) ?? false),
  read(text) {
    const price = isQuantity(text) ? undefined : parseAmount(text);
    return typeof price === 'number' ? done(price) : undefined;
  },
};

interface Wish {
  readonly item: string;
  readonly price: number;
  readonly quantity?: Amount;
  readonly wear?: number;
}

/** Two numbers are easily swapped, and a listing may sell at once, so nothing is listed unseen. */
function preview(chat: Chat, wish: Wish): Promise<Outcome> {
  const { market: t } = chat.t;
  return chat.answer(inventory.previewListing, wish, async ({ item: asset, goods, held, fee, ...about }) => {
    const { price, wear } = wish;
    const [item, quantity] = [itemKeyOf(asset), quantityOf(goods, asset)];
    const terms = { item, price, quantity };
    const [only, another] = goods;
    const shownWear = another ? wear : (only?.wear ?? 0);
    const others = held
      .filter((lot) => lot.quantity >= quantity && lot.wear !== shownWear)
      .slice(0, OTHER_WEARS)
      .map((lot) =>
        chat.button(t.ratherThese(condition(chat, lot.wear, about.maxDurability)), 'market-sell', {
          ...terms,
          wear: lot.wear,
        }),
      );
    const listIt = { ...terms, wear: shownWear, ticket: ticketOf(chat) };
    return {
      text: lines(
        t.aboutToList(copiesText(chat, goods, about.maxDurability), coins(chat, price)),
        t.proceeds(coins(chat, price * quantity - fee), chat.say.percent(about.feePercent / 100)),
        await usualPriceLine(chat, item),
      ),
      color: COLORS.waiting,
      controls: inRows([chat.button(t.listThem, 'market-sell', listIt, { style: 'success' }), ...others]),
      replaces: true,
    };
  });
}

export const sell = chatCommand({
  id: 'market-sell',
  topic: 'shop',
  args: {
    item: arg.item,
    price: priceArg,
    quantity: optional(arg.amount),
    wear: hidden(arg.number),
    ticket: hidden(arg.word),
  },
  wording: (t) => t.market.sell,
  run(chat, { ticket, ...wish }) {
    if (ticket === undefined) return preview(chat, wish);
    const { market: t } = chat.t;
    const again = chat.button(t.lookAgain, 'market-sell', { ...wish, wear: undefined });
    return confirm(chat, { ticket, again }, inventory.createListing, wish, (listing) => ({
      text: t.listed(offerText(chat, listing), listing.id, timeLeft(chat, listing)),
      controls: [[chat.button(t.myStall, 'market-stall')]],
    }));
  },
});
