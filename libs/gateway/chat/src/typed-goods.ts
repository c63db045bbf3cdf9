import { CURRENCY_WORDS, currencyCalled, inventory, refuse } from '@fragua/contracts';
import { type Amount, type Answer, type Asset, done, isListBeside, itemAsset } from '@fragua/kernel';
import { arg, choiceOf, type Choices, optional } from './args';
import type { Chat } from './chat';
import { readingsOf, withoutDurabilities } from './parser';
import { ambiguity, rivalsAmong } from './rival-readings';

const MAX_LOTS = 25;
/** A name may hold one separator fewer than this. */
const MAX_JOINED = 4;
/** A comma between digits belongs to a number. The bot itself ends a list with "y" or "and". */
const SEPARATOR = /(?<!\d),|,(?!\d)|;|\n|\s\+\s|(?<=[^\s,;]\s{1,9})(?:y|e|and)(?=\s)/i;
const LEADING_AND = /^(?:y|e|and)\s+/i;
const ENDS_IN_AMOUNT = /\sx[\d.,]+$/;
const LOT = { name: optional(arg.item), quantity: optional(arg.amount) };

export const CURRENCIES: Choices<'coins' | 'gems'> = CURRENCY_WORDS;
const NOT_ITEMS: Choices<'coins' | 'gems' | 'xp'> = { ...CURRENCIES, xp: ['xp', 'xp', 'exp', 'experiencia'] };

export interface TypedLot {
  readonly asset: Asset;
  readonly quantity: Amount;
}

/** For a place that cannot ask which is meant: a usual word is the currency, and the guild's own yields to an item. */
export async function currencyMeant(chat: Chat, name: string): Promise<'coins' | 'gems' | undefined> {
  const usual = choiceOf(CURRENCIES, name);
  const own = currencyCalled(chat.settings, name);
  if (usual || !own) return usual;
  const item = await chat.ask(inventory.items.get, { name });
  return item.status === 'refused' && item.code === 'unknown_item' ? own : undefined;
}

/** Where each part between separators starts and ends. There is none inside quotes. */
function spansOf(text: string, separator: RegExp): [start: number, end: number][] {
  const masked = text.replace(/["“«][^"“”«»]*["”»]/g, (quoted) => '_'.repeat(quoted.length));
  const spans: [number, number][] = [];
  let start = 0;
  for (const match of masked.matchAll(new RegExp(separator, `${separator.flags}g`))) {
    spans.push([start, match.index]);
    start = match.index + match[0].length;
  }
  return [...spans, [start, text.length]];
}

/** Splits at a separator, except inside quotes. */
export function splitOutsideQuotes(text: string, separator: RegExp): string[] {
  return spansOf(text, separator).map((span) => text.slice(...span).trim());
}

function isNamed(lot: Answer<TypedLot>): boolean {
  return lot.status === 'done' || lot.code === 'ambiguous';
}

/** Reads `500 monedas, 2 hierro, daga`. An amount alone means coins, and a name alone one unit. */
export async function readGoods(chat: Chat, typed: string): Promise<Answer<TypedLot[]>> {
  const text = withoutDurabilities(typed);
  const spans = spansOf(text, SEPARATOR);
  const joined = (first: number, count: number): string =>
    text.slice(spans[first]?.[0], spans[first + count - 1]?.[1]).trim();
  const tooMany = refuse('invalid_amount', { max: MAX_LOTS });
  if (spans.length > MAX_LOTS * MAX_JOINED) return tooMany;

  /** A name may hold a separator, so the longest run of parts that is one lot goes first. */
  async function lotAt(first: number): Promise<{ lot?: Answer<TypedLot>; parts: number }> {
    let parts = 1;
    while (parts < MAX_JOINED && first + parts < spans.length && !ENDS_IN_AMOUNT.test(joined(first, parts))) parts++;
    for (; parts > 1; parts--) {
      const run = joined(first, parts);
      const lot =
        joined(first + parts - 1, 1) === '' || /^[,;]|\n/.test(run) ? undefined : await readAfterComma(chat, run);
      if (lot && isNamed(lot)) return { lot, parts };
    }
    const part = joined(first, 1);
    return { lot: part === '' ? undefined : await readAfterComma(chat, part), parts };
  }

  const lots: TypedLot[] = [];
  for (let first = 0; first < spans.length;) {
    const { lot, parts } = await lotAt(first);
    if (lot?.status === 'refused') return lot;
    if (lot && lots.push(lot.data) > MAX_LOTS) return tooMany;
    first += parts;
  }
  return lots.length > 0 ? done(lots) : refuse('invalid_amount', {});
}

/** An English list ends in ", and", yet a name may start with such a word. */
async function readAfterComma(chat: Chat, part: string): Promise<Answer<TypedLot>> {
  const lot = await readPart(chat, part);
  return isNamed(lot) || !LEADING_AND.test(part) ? lot : readPart(chat, part.replace(LEADING_AND, ''));
}

async function readPart(chat: Chat, part: string): Promise<Answer<TypedLot>> {
  const readings = readingsOf(LOT, part);
  const rivals = await rivalsAmong(chat, LOT, readings, part);
  if (rivals.length > 0) return ambiguity(part, rivals);
  const lots = await Promise.all(readings.map(({ args }) => readLot(chat, args)));
  return lots.find(isNamed) ?? lots[0] ?? refuse('invalid_amount', {});
}

async function readLot(
  chat: Chat,
  { name = 'coins', quantity: typed = '1' }: Readonly<Record<string, string>>,
): Promise<Answer<TypedLot>> {
  const quantity = (await arg.amount.read(typed, chat)) ?? refuse('invalid_amount', { typed });
  if (quantity.status === 'refused') return quantity;
  const asset = choiceOf(NOT_ITEMS, name) ?? currencyCalled(chat.settings, name);
  // `coins`, `gems` and `xp` always mean those, and so does a choice's `gems:`. Any other word may be an item too.
  const [sure] = Object.keys(NOT_ITEMS).flatMap(
    (word) => (name.replace(/:$/, '') === word && choiceOf(NOT_ITEMS, word)) || [],
  );
  if (sure) return done({ asset: sure, quantity: quantity.data });
  const item = await chat.ask(inventory.items.get, { name });
  if (item.status === 'done' && isListBeside(name, item.data.name))
    return refuse('unknown_item', { name, suggestions: [] });
  if (asset && item.status === 'done' && !item.data.retired)
    return refuse('ambiguous', {
      name,
      choices: [
        { key: asset, name: chat.say.asset(asset) },
        { key: item.data.key, name: item.data.name },
      ],
    });
  if (asset) return done({ asset, quantity: quantity.data });
  return item.status === 'refused' ? item : done({ asset: itemAsset(item.data.key), quantity: quantity.data });
}
