import { economyRefusals, inventory } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, optional, type Outcome } from '@fragua/gateway/chat';
import { type Amount, itemKeyOf, quantityOf } from '@fragua/kernel';
import { usualPriceLine } from './browsing';
import { confirm, ticketOf } from './confirming';
import { coins, copiesText } from './listing-text';
import { type Chat, chatCommand } from './texts';

const SHOWN_FILLS = 8;

function fillLines(chat: Chat, { item, fills }: inventory.Bill): string[] {
  const { t, say } = chat;
  const shown = fills.slice(0, SHOWN_FILLS).map(({ goods, price, seller }) => {
    return `• x${say.number(quantityOf(goods, item))} · ${t.market.each(coins(chat, price))} · ${say.player(seller)}`;
  });
  return fills.length > SHOWN_FILLS ? [...shown, t.market.moreListings(fills.length - SHOWN_FILLS)] : shown;
}

/** The button names the very amount and total shown. */
async function preview(chat: Chat, typed: string, amount: Amount | undefined): Promise<Outcome> {
  const { market: t } = chat.t;
  const outcome = await chat.answer(
    inventory.previewMarketPurchase,
    { item: typed, quantity: amount },
    async (bill) => {
      const { listing, goods, total, maxDurability } = bill;
      const item = listing ?? itemKeyOf(bill.item);
      const terms = { item, quantity: quantityOf(goods, bill.item), most: listing ? undefined : total };
      const all = amount === undefined ? [chat.button(t.buyAll, 'market-buy', { item, quantity: 'all' })] : [];
      return {
        text: lines(
          t.aboutToBuy(copiesText(chat, goods, maxDurability), coins(chat, total)),
          ...fillLines(chat, bill),
          await usualPriceLine(chat, itemKeyOf(bill.item)),
        ),
        color: COLORS.waiting,
        controls: [
          [chat.button(t.buyThem, 'market-buy', { ...terms, ticket: ticketOf(chat) }, { style: 'success' }), ...all],
        ],
      };
    },
  );
  if (outcome.status !== 'refused' || outcome.code !== 'sold_out') return outcome;
  await chat.facts.learn(outcome.details);
  const { item, left } = economyRefusals.sold_out.parse(outcome.details);
  const buttons = [
    ...(left > 0 ? [chat.button(t.buyAll, 'market-buy', { item: typed, quantity: 'all' })] : []),
    chat.button(t.seeListings, 'market-browse', { item: itemKeyOf(item) }),
  ];
  const text = lines(chat.refusalText(outcome), t.onlyUnworn);
  return { ...outcome, view: { text, color: COLORS.bad, controls: [buttons] } };
}

export const buy = chatCommand({
  id: 'market-buy',
  topic: 'shop',
  args: { item: arg.item, quantity: optional(arg.amount), most: hidden(arg.word), ticket: hidden(arg.word) },
  wording: (t) => t.market.buy,
  run(chat, { item, quantity, most, ticket }) {
    if (ticket === undefined || typeof quantity !== 'number') return preview(chat, item, quantity);
    const shown = { ticket, again: chat.button(chat.t.market.lookAgain, 'market-buy', { item, quantity }) };
    const show = (bill: inventory.Bill): { text: string } => ({
      text: lines(chat.t.market.bought(chat.say.goods(bill.goods), coins(chat, bill.total)), ...fillLines(chat, bill)),
    });
    // A listing's price never changes, so only a purchase by name needs a limit.
    return most === undefined
      ? confirm(chat, shown, inventory.buyListing, { listing: item, quantity }, show)
      : confirm(chat, shown, inventory.buyCheapest, { item, quantity, maxTotal: Number(most) }, show);
  },
});
