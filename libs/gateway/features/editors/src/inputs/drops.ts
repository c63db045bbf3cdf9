import { type DropRange, dropsSchema, isDropTable } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import { failure, type Notation, type Read } from '../description';
import type { Chat } from '../texts';
import { treeOf } from '../tree';
import { keyText, moneyWord, readCount, readEach, readLot } from './lots';
import { isJson, jsonText, parseJson, percentText } from './plain';

const RANGE = /(?<=^|\s)(\d[\d.,]*k?)\s*[-–]\s*(\d[\d.,]*k?)(?=\s|$)/i;
const CHANCE = /(?<=^|\s)\(?([\d.,]+\s*%)\)?(?=\s|$)/;

interface Drop extends DropRange {
  readonly key: string;
  readonly currency: boolean;
  readonly chance?: string;
}

function rangeText(range: unknown): string {
  const { min = 1, max = min } = treeOf(range);
  return min === max ? String(min) : `${String(min)}-${String(max)}`;
}

function readRange(chat: Chat, least?: string, most: string | undefined = least): Read<DropRange> {
  const [min, max] = [readCount(chat, least), readCount(chat, most)];
  if ('errors' in min) return min;
  return 'errors' in max ? max : { value: { min: min.value, max: max.value } };
}

/** `5-15`, or one amount. */
export const range: Notation = {
  write: rangeText,
  read(text, chat) {
    const [whole, min, max] = RANGE.exec(text) ?? [];
    return whole === text ? readRange(chat, min, max) : readRange(chat, text);
  },
};

async function readDrop(part: string, chat: Chat): Promise<Read<Drop>> {
  const [, chance] = CHANCE.exec(part) ?? [];
  const [, min, max] = RANGE.exec(part) ?? [];
  // The range's place is kept, so that a number at the end of a name is not taken for the amount.
  const lot = await readLot(chat, 'item', part.replace(CHANCE, '').replace(RANGE, '1').trim(), true);
  if ('errors' in lot) return lot;
  const { key, currency, quantity } = lot.value;
  if (currency && chance) return failure('invalid_value', chat.t.editors.moneyAlwaysDrops(part));
  const bounds = readRange(chat, min ?? quantity, max);
  return 'errors' in bounds ? bounds : { value: { key, currency, chance, ...bounds.value } };
}

function tableText(value: unknown, unit: (asset: 'coins' | 'gems') => string, name: (key: string) => string): string {
  const drops = dropsSchema.safeParse(value).data;
  if (!drops || !isDropTable(drops)) return jsonText(value);
  const money = (['coins', 'gems'] as const).flatMap((asset) =>
    drops[asset] ? [`${rangeText(drops[asset])} ${unit(asset)}`] : [],
  );
  const items = Object.entries(drops.items).map(
    ([key, drop]) => `${name(key)} ${rangeText(drop)} ${percentText(drop.chance)}`,
  );
  return [...money, ...items].join('\n');
}

/** A table as `5-15 monedas, piel 1-2 30%`, or any of the three formats as JSON. */
export const drops: Notation = {
  paragraph: true,
  takesJson: true,
  write: (value, chat) => tableText(value, (asset) => moneyWord(chat, asset), keyText),
  show: (value, { say }) =>
    tableText(
      value,
      (asset) => say.asset(asset),
      (key) => say.asset(itemAsset(key)),
    ),
  async read(text, chat) {
    if (isJson(text)) return parseJson(text, chat);
    const read = await readEach(text, chat, (part) => readDrop(part, chat));
    if ('errors' in read) return read;
    const twice = read.value.find(
      (drop, place, all) =>
        all.findIndex(({ key, currency }) => key === drop.key && currency === drop.currency) < place,
    );
    if (twice) return failure('duplicate_field', chat.t.editors.listedTwice(twice.key));
    const byKey = (money: boolean): Record<string, unknown> =>
      Object.fromEntries(
        read.value.flatMap(({ key, currency, chance, ...bounds }) =>
          currency === money ? [[key, chance ? { chance, ...bounds } : bounds]] : [],
        ),
      );
    return { value: { ...byKey(true), items: byKey(false) } };
  },
};
