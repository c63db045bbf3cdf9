import { itemAsset } from '@fragua/kernel';
import type { Notation, Read } from '../description';
import type { Chat } from '../texts';
import { listOf, type Tree, treeOf } from '../tree';
import { keyOf, keyText, type Lot, moneyWord, type Named, readCount, readEach, readLot } from './lots';
import { isJson, parseJson } from './plain';

const FREE = /^(?:gratis|free|nada|nothing)$/i;

type Counted = Omit<Lot, 'quantity'> & { readonly count: number };

function readCounted(text: string, chat: Chat, money: boolean): Promise<Read<Counted[]>> {
  return readEach(text, chat, async (part) => {
    const lot = await readLot(chat, 'item', part, money);
    if ('errors' in lot) return lot;
    const count = readCount(chat, lot.value.quantity);
    return 'errors' in count ? count : { value: { ...lot.value, count: count.value } };
  });
}

function totals(lots: readonly Counted[]): Tree {
  const sums = new Map<string, number>();
  for (const { key, count } of lots) sums.set(key, (sums.get(key) ?? 0) + count);
  return Object.fromEntries(sums);
}

function itemParts(counts: unknown): string[] {
  return Object.entries(treeOf(counts)).map(([key, count]) => `${keyText(key)} ${String(count)}`);
}

function shownItems(counts: unknown, { say }: Chat): string[] {
  return Object.entries(treeOf(counts)).map(([key, count]) =>
    say.lot({ asset: itemAsset(key), quantity: Number(count) }),
  );
}

function moneyParts(value: unknown, chat: Chat, asTyped: boolean = false): string[] {
  const { say } = chat;
  return (['coins', 'gems'] as const).flatMap((asset) => {
    const quantity = Number(treeOf(value)[asset] ?? 0);
    if (!(quantity > 0)) return [];
    return asTyped ? `${say.number(quantity)} ${moneyWord(chat, asset, quantity === 1)}` : say.lot({ asset, quantity });
  });
}

/** `hierro 5, madera 2` */
export const itemCounts: Notation = {
  paragraph: true,
  takesJson: true,
  write: (value) => itemParts(value).join(', '),
  show: (value, chat) => shownItems(value, chat).join(', '),
  async read(text, chat) {
    if (isJson(text)) return parseJson(text, chat);
    const lots = await readCounted(text, chat, false);
    return 'errors' in lots ? lots : { value: totals(lots.value) };
  },
};

/** `100 monedas, 2 gemas, hierro 5` */
export const price: Notation = {
  paragraph: true,
  takesJson: true,
  write: (value, chat) =>
    [...moneyParts(value, chat, true), ...itemParts(treeOf(value)['items'])].join(', ') || chat.t.free,
  show: (value, chat) =>
    [...moneyParts(value, chat), ...shownItems(treeOf(value)['items'], chat)].join(', ') || chat.t.free,
  async read(text, chat) {
    if (isJson(text)) return parseJson(text, chat);
    const lots = FREE.test(text) ? { value: [] } : await readCounted(text, chat, true);
    if ('errors' in lots) return lots;
    const items = lots.value.filter(({ currency }) => !currency);
    const money = totals(lots.value.filter(({ currency }) => currency));
    return { value: items.length > 0 ? { ...money, items: totals(items) } : money };
  },
};

/** A price that shares its object with other fields. */
export const cost: Notation = { ...price, fields: ['coins', 'gems', 'items'] };

export function reference(kind: Named): Notation {
  return { write: String, read: (text, chat) => keyOf(chat, kind, text) };
}

export const itemKey: Notation = { ...reference('item'), show: (key, { say }) => say.asset(itemAsset(String(key))) };

export const itemKeys: Notation = {
  write: (keys) => listOf(keys).join(', '),
  show: (keys, { say }) =>
    listOf(keys)
      .map((key) => say.asset(itemAsset(String(key))))
      .join(', '),
  read: async (text, chat) =>
    isJson(text) ? parseJson(text, chat) : readEach(text, chat, (name) => keyOf(chat, 'item', name)),
};

/** `lobo 60, jabalí 40`. A weight goes to the content reader as typed, as it may be a fraction or 0. */
export const weightedMobs: Notation = {
  paragraph: true,
  fields: ['mobs', 'weights'],
  write(value) {
    const { mobs, weights } = treeOf(value);
    const even = listOf(weights).every((weight) => weight === 1);
    // 1.125 would read as thousands or a fraction; 1.1250 does not.
    const weight = (place: number): string => String(listOf(weights)[place] ?? 1).replace(/\.\d{3}$/, '$&0');
    return listOf(mobs)
      .map((key, place) => (even ? keyText(String(key)) : `${keyText(String(key))} ${weight(place)}`))
      .join(', ');
  },
  async read(text, chat) {
    const lots = await readEach(text, chat, (part) => readLot(chat, 'mob', part.replace(/\s*%/, '')));
    if ('errors' in lots) return lots;
    return {
      value: { mobs: lots.value.map(({ key }) => key), weights: lots.value.map(({ quantity = '1' }) => quantity) },
    };
  },
};
