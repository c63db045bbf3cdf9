import { economy, inventory, type ItemType, refuse } from '@fragua/contracts';
import { ITEM_TYPE_WORDS } from '@fragua/features/bag';
import { arg, choiceOf, COLORS, hidden, lines, optional, type Outcome, readGoods } from '@fragua/gateway/chat';
import { isItem, itemKeyOf, type Lot, type Refusal } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

const KINDS_AT_ONCE = 25;
const LARGEST_PAGE = 500;
const LIST = /[,;\n]|\s(?:y|e|and|\+)\s/i;

/** Nothing is sold unless every name is understood. Then each is a sale of its own, and the reply tells of all. */
async function sellList(chat: Chat, typed: string): Promise<Outcome> {
  const lots = await readGoods(chat, typed);
  if (lots.status === 'refused') return lots;
  const items = lots.data.flatMap(({ asset, quantity }) => (isItem(asset) ? { item: itemKeyOf(asset), quantity } : []));
  if (items.length < lots.data.length) return refuse('unknown_item', { name: typed, suggestions: [] });

  const data = { sold: [] as Lot[], received: [] as Lot[] };
  const refusals: Refusal[] = [];
  for (const input of items) {
    const sale = await chat.send(economy.sell, input);
    if (sale.status === 'pending') return sale;
    if (sale.status === 'refused') refusals.push(sale);
    else {
      data.sold.push(...sale.data.sold);
      data.received.push(...sale.data.received);
    }
  }
  if (data.sold.length === 0 && refusals[0]) return refusals[0];
  await chat.facts.learn([data, refusals]);
  const text = lines(
    chat.t.shop.sold(chat.say.goods(data.sold), chat.say.goods(data.received)),
    ...refusals.map((refusal) => chat.refusalText(refusal)),
  );
  return { status: 'done', data, view: { text, color: COLORS.good, replaces: true } };
}

/** The button names the very amounts shown, so it sells nothing that came later. */
async function previewType(chat: Chat, type: ItemType): Promise<Outcome> {
  const { t, say } = chat;
  const bag = await chat.ask(inventory.bag, { player: chat.player, type, limit: LARGEST_PAGE });
  if (bag.status === 'refused') return bag;
  const valued = bag.data.rows.filter(({ item }) => type !== 'key_item' && chat.facts.items.get(item)?.value);
  const rows = valued.slice(0, KINDS_AT_ONCE);
  const goods = rows.map(({ asset, quantity }) => ({ asset, quantity }));
  if (rows.length === 0)
    return { status: 'done', data: { goods }, view: { text: t.shop.nothingOfType, color: COLORS.plain } };
  const list = rows.map(({ item, quantity }) => `"${item}:" x${quantity}`).join(';');
  const view = {
    text: lines(t.shop.aboutToSell(say.goods(goods)), valued.length > rows.length && t.shop.moreOfType),
    color: COLORS.waiting,
    controls: [[chat.button(t.shop.sellThem, 'sell-list', { list }, { style: 'danger' })]],
  };
  return { status: 'done', data: { goods }, view };
}

const sell = chatCommand({
  id: 'sell',
  topic: 'shop',
  args: { item: arg.item, quantity: optional(arg.amount) },
  wording: (t) => t.shop.sell,
  async run(chat, input) {
    const one = await chat.answer(economy.sell, input, ({ sold, received }) => ({
      text: chat.t.shop.sold(chat.say.goods(sold), chat.say.goods(received)),
      color: COLORS.good,
    }));
    // An item's own name always comes first, even if it is a type's word or has a comma.
    if (one.status !== 'refused' || one.code !== 'unknown_item') return one;
    const type = choiceOf(ITEM_TYPE_WORDS, input.item);
    if (type && (input.quantity ?? 'all') === 'all') return previewType(chat, type);
    return input.quantity === undefined && LIST.test(input.item) ? sellList(chat, input.item) : one;
  },
});

const confirmed = chatCommand({
  id: 'sell-list',
  topic: 'shop',
  args: { list: hidden(arg.text) },
  run: (chat, { list = '' }) => sellList(chat, list),
});

export const sellCommands = [sell, confirmed];
