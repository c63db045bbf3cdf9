import { type EntryKind, keySchema, kindNamed, MAX_LIST } from '@fragua/contracts';
import {
  arg,
  choiceOf,
  CURRENCIES,
  currencyMeant,
  optional,
  readingsOf,
  splitOutsideQuotes,
} from '@fragua/gateway/chat';
import { parseAmount } from '@fragua/kernel';
import { failure, type Read } from '../description';
import type { Chat } from '../texts';

const MAX_NAME = 200;
/** A comma between digits belongs to a number. */
const SEPARATOR = /(?<!\d),|,(?!\d)|;|\n|\s\+\s/;
const LOT = { name: optional(arg.name), quantity: optional(arg.amount) };

export type Named = EntryKind;

/** One part of a typed list, such as `hierro 5`. */
export interface Lot {
  readonly key: string;
  readonly currency: boolean;
  /** As typed. */
  readonly quantity?: string;
}

export function splitList(text: string): string[] {
  return splitOutsideQuotes(text, SEPARATOR).filter(Boolean);
}

/** In quotes if it could be taken for an amount or a currency. */
export function keyText(key: string): string {
  return arg.amount.looksLike?.(key) || choiceOf(CURRENCIES, key) || /^(?:x|k|mil)$/i.test(key) ? `"${key}"` : key;
}

/** The usual word, for text that is read back: the guild's own may be an item's too, or change while a form is open. */
export function moneyWord({ t }: Chat, asset: 'coins' | 'gems', isOne: boolean = false): string {
  return t.units[asset][isOne ? 0 : 1];
}

/** Reads each part of a list, and gathers the errors of all of them. */
export async function readEach<T>(
  text: string,
  chat: Chat,
  read: (part: string) => Promise<Read<T>>,
): Promise<Read<T[]>> {
  const parts = splitList(text);
  // An item's drops may list coins and gems besides.
  if (parts.length > MAX_LIST + 2) return failure('too_many', chat.t.editors.tooMany(MAX_LIST));
  const reads: Read<T>[] = [];
  for (const part of parts) reads.push(await read(part));
  const errors = reads.flatMap((each) => ('errors' in each ? each.errors : []));
  return errors.length > 0 ? { errors } : { value: reads.flatMap((each) => ('value' in each ? [each.value] : [])) };
}

/** The key of what has this name. Admins create things in any order, so a key that nothing has yet stands as typed. */
export async function keyOf(chat: Chat, kind: Named, name: string): Promise<Read<string> & { readonly found?: true }> {
  const { get, unknownCode } = kindNamed(kind);
  const found = await chat.ask(get, { name: name.slice(0, MAX_NAME) });
  if (found.status === 'done') return { value: found.data.key, found: true };
  if (found.code === unknownCode && keySchema.safeParse(name).success) return { value: name };
  return failure(found.code, chat.refusalText(found));
}

/** A name with an amount before or after it. With `money`, an amount alone is coins. */
export async function readLot(chat: Chat, kind: Named, part: string, money: boolean = false): Promise<Read<Lot>> {
  let first: Read<Lot> | undefined;
  for (const { args } of readingsOf(LOT, part)) {
    const { name, quantity } = args;
    const currency = money && !/["“«]/.test(part) && (await currencyMeant(chat, name ?? 'coins'));
    if (currency) return { value: { key: currency, currency: true, quantity } };
    if (!name) continue;
    const key = await keyOf(chat, kind, name);
    const lot = 'errors' in key ? key : { value: { key: key.value, currency: false, quantity } };
    if (key.found) return lot;
    first ??= lot;
  }
  return first ?? failure('missing_field', chat.t.editors.nameMissing(part));
}

/** What a goal counts, and how many. Either may be left out, and a name that nothing has may be a tag, so it stands. */
export async function readTarget(
  chat: Chat,
  kind: Named | undefined,
  text: string,
): Promise<Read<{ readonly target?: string; readonly quantity?: string }>> {
  if (text === '' || parseAmount(text) !== undefined) return { value: { quantity: text || undefined } };
  const readings = [...readingsOf(LOT, text)].map(({ args }) => args);
  for (const { name, quantity } of readings) {
    const key = name && kind ? await keyOf(chat, kind, name) : undefined;
    if (key?.found && 'value' in key) return { value: { target: key.value, quantity } };
  }
  const { name, quantity } = readings.find((reading) => reading.quantity !== undefined) ?? {
    name: text,
    ...readings[0],
  };
  if (!name || !kind || kind === 'mob') return { value: { target: name, quantity } };
  const key = await keyOf(chat, kind, name);
  return 'errors' in key ? key : { value: { target: key.value, quantity } };
}

/** Through the one amount parser, with 0 besides: a price or a range may hold it. There is no "all" of a recipe. */
export function readCount(chat: Chat, typed: string = '1'): Read<number> {
  const count = typed === '0' ? 0 : parseAmount(typed);
  return typeof count === 'number' ? { value: count } : failure('invalid_amount', chat.t.editors.badAmount(typed));
}
