import { inventory, refuse } from '@fragua/contracts';
import { type Amount, type Answer, type Asset, done, itemAsset } from '@fragua/kernel';
import { arg, choiceOf, type Choices, optional } from './args';
import type { Chat } from './chat';
import { readingsOf } from './parser';
import { ambiguity, rivalsAmong } from './rival-readings';

const MAX_LOTS = 25;
/** A comma between digits belongs to a number. */
const SEPARATOR = /(?<!\d),|,(?!\d)|;|\n|\s\+\s/;
const AND = /(?:^|\s)(?:y|e|and)\s/i;
const LOT = { name: optional(arg.item), quantity: optional(arg.amount) };

export const CURRENCIES: Choices<'coins' | 'gems'> = {
  coins: ['monedas', 'coins', 'moneda', 'coin'],
  gems: ['gemas', 'gems', 'gema', 'gem'],
};
const NOT_ITEMS: Choices<'coins' | 'gems' | 'xp'> = { ...CURRENCIES, xp: ['xp', 'xp', 'exp', 'experiencia'] };

export interface TypedLot {
  readonly asset: Asset;
  readonly quantity: Amount;
}

/** Splits at a separator, except inside quotes. */
export function splitOutsideQuotes(text: string, separator: RegExp): string[] {
  const masked = text.replace(/["“«][^"“”«»]*["”»]/g, (quoted) => '_'.repeat(quoted.length));
  const parts: string[] = [];
  let start = 0;
  for (const match of masked.matchAll(new RegExp(separator, `${separator.flags}g`))) {
    parts.push(text.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim());
}

/** Reads `500 monedas, 2 hierro, daga`. An amount alone means coins, and a name alone one unit. */
export async function readGoods(chat: Chat, text: string): Promise<Answer<TypedLot[]>> {
  const parts = splitOutsideQuotes(text, SEPARATOR).filter(Boolean);
  if (parts.length === 0) return refuse('invalid_amount', {});
  if (parts.length > MAX_LOTS) return refuse('invalid_amount', { max: MAX_LOTS });
  const lots: TypedLot[] = [];
  for (const part of parts) {
    const whole = await readPart(chat, part);
    // The bot itself ends a list with "y", but a name may hold that word too, so the whole goes first.
    const named = whole.status === 'done' || whole.code === 'ambiguous';
    const joined = named ? [part] : splitOutsideQuotes(part, AND).filter(Boolean);
    if (lots.length + joined.length > MAX_LOTS) return refuse('invalid_amount', { max: MAX_LOTS });
    for (const piece of joined) {
      const lot = piece === part ? whole : await readPart(chat, piece);
      if (lot.status === 'refused') return lot;
      lots.push(lot.data);
    }
  }
  return done(lots);
}

async function readPart(chat: Chat, part: string): Promise<Answer<TypedLot>> {
  const readings = readingsOf(LOT, part);
  const rivals = await rivalsAmong(chat, LOT, readings, part);
  if (rivals.length > 0) return ambiguity(part, rivals);
  const lots = await Promise.all(readings.map(({ args }) => readLot(chat, args)));
  return (
    lots.find((lot) => lot.status === 'done' || lot.code === 'ambiguous') ?? lots[0] ?? refuse('invalid_amount', {})
  );
}

async function readLot(
  chat: Chat,
  { name = 'coins', quantity: typed = '1' }: Readonly<Record<string, string>>,
): Promise<Answer<TypedLot>> {
  const quantity = (await arg.amount.read(typed, chat)) ?? refuse('invalid_amount', { typed });
  if (quantity.status === 'refused') return quantity;
  const asset = choiceOf(NOT_ITEMS, name);
  // `coins`, `gems` and `xp` always mean those, and so does a choice's `gems:`. Any other word may be an item too.
  const [sure] = Object.keys(NOT_ITEMS).flatMap(
    (word) => (name.replace(/:$/, '') === word && choiceOf(NOT_ITEMS, word)) || [],
  );
  if (sure) return done({ asset: sure, quantity: quantity.data });
  const item = await chat.ask(inventory.items.get, { name });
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
