import { type EntryKind, keySchema, kindNamed, MAX_LIST } from '@fragua/contracts';
import { arg, choiceOf, CURRENCIES, optional, readingsOf, splitOutsideQuotes } from '@fragua/gateway/chat';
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
    const currency = money && !/["“«]/.test(part) && choiceOf(CURRENCIES, name ?? 'coins');
    if (currency) return { value: { key: currency, currency: true, quantity } };
    if (!name) continue;
    const key = await keyOf(chat, kind, name);
    const lot = 'errors' in key ? key : { value: { key: key.value, currency: false, quantity } };
    if (key.found) return lot;
    first ??= lot;
  }
  return first ?? failure('missing_field', chat.t.editors.nameMissing(part));
}

/** Through the one amount parser, with 0 besides: a price or a range may hold it. There is no "all" of a recipe. */
export function readCount(chat: Chat, typed: string = '1'): Read<number> {
  const count = typed === '0' ? 0 : parseAmount(typed);
  return typeof count === 'number' ? { value: count } : failure('invalid_amount', chat.t.editors.badAmount(typed));
}
