import type { Asset, Goods } from './goods';
import type { Instant } from './time';

/*
 * Events are kept for ever, so the frequent ones are stored short and spelt out again when read. Rules see only the long
 * form. A packing is a format: once released it must go on reading what it wrote, so it holds literals and refers to no
 * rule's constant.
 */

/** The short form of a value, which loses nothing. `at` is when its event is stored. What packs to `undefined` is left out. */
export interface Packing<T> {
  readonly pack: (value: T, at: Instant) => unknown;
  readonly unpack: (stored: unknown, at: Instant) => T;
}

export type Parts<T> = { readonly [K in keyof T]?: Packing<T[K]> };
type Fields = Record<string, unknown>;
type Defined = NonNullable<unknown> | null;

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether two values are the same JSON. It builds no text, as every append asks several times. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((each, i) => isSame(each, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  return (
    Object.keys(a).every((name) => isSame(a[name], b[name])) &&
    Object.keys(b).every((name) => b[name] === undefined || Object.hasOwn(a, name))
  );
}

export function asIs<T>(): Packing<T> {
  return { pack: (value) => value, unpack: (stored) => stored as T };
}

/** Left out when it is `usual`. Not for an optional field, which would come back filled in. */
export function usually<T extends Defined>(usual: NoInfer<T>, otherwise: Packing<T> = asIs()): Packing<T> {
  return {
    pack: (value, at) => (isSame(value, usual) ? undefined : otherwise.pack(value, at)),
    unpack: (stored, at) => (stored === undefined ? usual : otherwise.unpack(stored, at)),
  };
}

/** A time, as milliseconds from its event's. Left out when that is `usual`. */
export function sinceStored(usual: number = 0): Packing<Instant> {
  return {
    pack: (value, at) => (value - at === usual ? undefined : value - at),
    unpack: (stored, at) => at + Number(stored ?? usual),
  };
}

/** For a field that may be null or missing, and then stays so. */
export function ifAny<T>(packing: Packing<NoInfer<NonNullable<T>>>): Packing<T> {
  return {
    pack: (value, at) => (value === undefined || value === null ? value : packing.pack(value, at)),
    unpack: (stored, at) => (stored === undefined || stored === null ? (stored as T) : packing.unpack(stored, at)),
  };
}

/** An object, with these of its fields packed. */
export function fields<T extends object>(parts: NoInfer<Parts<T>>): Packing<T> {
  const entries = Object.entries(parts as Record<string, Packing<unknown>>);
  const convert = (way: keyof Packing<T>, from: unknown, at: Instant): Fields => {
    const result = { ...(from as Fields) };
    for (const [name, part] of entries) {
      const value = part[way](result[name], at);
      if (value !== undefined || name in result) result[name] = value;
    }
    return result;
  };
  return {
    pack: (value, at) => convert('pack', value, at),
    unpack: (stored, at) => convert('unpack', stored, at) as T,
  };
}

/**
 * An object as the list of these fields' values, with null for one that is left out. One that the list could not give
 * back, as it has other fields or a null of its own, keeps its names. A new field goes last.
 */
export function inOrder<T extends object>(parts: NoInfer<Parts<T>>): Packing<T> {
  const names = Object.keys(parts);
  const named = fields<T>(parts);
  return {
    pack(value, at) {
      const packed = named.pack(value, at) as Fields;
      for (const [name, field] of Object.entries(packed))
        if (field === null || (field !== undefined && !Object.hasOwn(parts, name))) return packed;
      const values = names.map((name) => packed[name] ?? null);
      while (values.at(-1) === null) values.pop();
      return values;
    },
    unpack(stored, at) {
      if (!Array.isArray(stored)) return named.unpack(stored, at);
      const packed: Fields = {};
      for (const [place, name] of names.entries()) if ((stored[place] ?? null) !== null) packed[name] = stored[place];
      return named.unpack(packed, at);
    },
  };
}

/** `inOrder`, for fields that are not packed themselves. */
export function valuesOf<T extends object>(...names: readonly NoInfer<keyof T>[]): Packing<T> {
  return inOrder<T>(Object.fromEntries(names.map((name) => [name, asIs()])) as Parts<T>);
}

/** An object with only the fields that differ from these, and left out when none does. */
export function mostly<T extends Record<string, Defined>>(usual: NoInfer<T>): Packing<T> {
  const parts = Object.entries(usual).map(([name, value]) => [name, usually<Defined>(value)]);
  return usually<T>(usual, fields<T>(Object.fromEntries(parts) as Parts<T>));
}

export function eachOf<T>(packing: Packing<T>): Packing<T[]> {
  return {
    pack: (values, at) => values.map((value) => packing.pack(value, at)),
    unpack: (stored, at) => (stored as unknown[]).map((each) => packing.unpack(each, at)),
  };
}

export function eachValueOf<T>(packing: Packing<T>): Packing<Record<string, T>> {
  return {
    pack: (all, at) => Object.fromEntries(Object.entries(all).map(([key, value]) => [key, packing.pack(value, at)])),
    unpack: (stored, at) =>
      Object.fromEntries(Object.entries(stored as Fields).map(([key, each]) => [key, packing.unpack(each, at)])),
  };
}

/** Quantities by asset, unless a lot has wear or an asset comes twice. */
export function packGoods(goods: Goods): Goods | Record<string, number> {
  const quantities: Record<string, number> = {};
  for (const { asset, quantity, wear } of goods) {
    if (wear !== undefined || asset in quantities) return goods;
    quantities[asset] = quantity;
  }
  return quantities;
}

export function unpackGoods(stored: unknown): Goods {
  if (!isRecord(stored)) return stored as Goods;
  return Object.entries(stored).map(([asset, quantity]) => ({ asset: asset as Asset, quantity: Number(quantity) }));
}

const someGoods = ifAny<Goods | undefined>({ pack: packGoods, unpack: unpackGoods });

/** The parts of an event that moves goods. */
export const MOVED = { gained: someGoods, lost: someGoods } as const;
