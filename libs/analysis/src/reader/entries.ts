import {
  type Area,
  areaSchema,
  type Item,
  itemSchema,
  type Mob,
  mobSchema,
  type Mutation,
  mutationKey,
  mutationSchema,
  type Offer,
  offerSchema,
} from '@fragua/contracts';
import { type Deck, deckFileSchema, readDecks } from '@fragua/engine';
import type { z } from 'zod';
import { adviseOnArea, adviseOnItem, adviseOnMob, adviseOnOffer } from './advice';
import { Coercion } from './coerce';
import { statsMobSchema } from './file-schemas';
import type { Links } from './links';
import { areaReferences, itemReferences, mobReferences, mutationReferences, offerReferences } from './references';
import { fault, pathText, type Place, quoted, type Words } from './report';
import { textFrom } from './scalars';
import { isRecord } from './syntax';

export interface Entries {
  readonly item: Item;
  readonly offer: Offer;
  readonly mob: Mob;
  readonly area: Area;
  readonly mutation: Mutation;
  readonly deck: Deck;
}
export type EntryKind = keyof Entries;

const NOUNS: Readonly<Record<EntryKind, Words>> = {
  item: { en: 'Item', es: 'Objeto' },
  offer: { en: 'Offer', es: 'Oferta' },
  mob: { en: 'Mob', es: 'Mob' },
  area: { en: 'Area', es: 'Área' },
  mutation: { en: 'Mutation', es: 'Mutación' },
  deck: { en: 'Deck', es: 'Mazo' },
};

export function readValue<T>(schema: z.ZodType<T>, value: unknown, place: Place): T | undefined {
  const coercion = new Coercion();
  return coercion.parse(schema, coercion.coerce(schema, value, place), place);
}

function textOf(value: unknown): string | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? textFrom(String(value), false) : '';
  return text || undefined;
}

/** What an entry is known by, and the field that says so. It is read before the rest, which may be faulty. */
export function identityOf(kind: EntryKind, value: unknown): { key: string; field: string } | undefined {
  if (!isRecord(value)) return undefined;
  if (kind === 'mutation') {
    const [from_item, to_item] = [textOf(value['from_item']), textOf(value['to_item'])];
    return from_item && to_item ? { key: mutationKey({ from_item, to_item }), field: 'to_item' } : undefined;
  }
  const field = kind === 'offer' ? (textOf(value['id']) ? 'id' : 'itemKey') : kind === 'deck' ? 'name' : 'key';
  const key = textOf(value[field]);
  return key === undefined ? undefined : { key, field };
}

/** The place of an entry, from which messages start with what it is. */
export function entryPlace(kind: EntryKind, value: unknown, place: Place): Place {
  const key = identityOf(kind, value)?.key;
  const index = place.path.at(-1);
  const name = key !== undefined ? ` ${quoted(key)}` : typeof index === 'number' ? ` ${index + 1}` : '';
  return place.named({ en: NOUNS[kind].en + name, es: NOUNS[kind].es + name });
}

type EntryReader<T> = (value: unknown, place: Place, links: Links) => T | undefined;

function readMob(value: unknown, place: Place): Mob | undefined {
  if (!isRecord(value)) return readValue(mobSchema, value, place);
  const { stats, base, ...rest } = value;
  if (stats === undefined || stats === null) return readValue(mobSchema, { ...rest, base }, place);
  if (base !== undefined && base !== null)
    place
      .at('stats')
      .error(fault('conflicting_fields', 'it has both stats and base; keep one', 'tiene stats y base; deja solo uno'));
  const written = readValue(statsMobSchema, { ...rest, stats }, place);
  return written && mobSchema.parse({ ...written, base: written.stats });
}

/** The normal form sorts an area's levels, and a warning must point at them as the file lists them. */
function inFileOrder(area: Area, value: unknown): Area {
  const written: unknown[] = isRecord(value) && Array.isArray(value['levels']) ? value['levels'] : [];
  const numbers = written.map((level, index) => (isRecord(level) && Number(level['level'])) || index + 1);
  return { ...area, levels: area.levels.toSorted((a, b) => numbers.indexOf(a.level) - numbers.indexOf(b.level)) };
}

function readDeck(value: unknown, place: Place): Deck | undefined {
  const { report } = place;
  const coercion = new Coercion();
  const coerced = coercion.coerce(deckFileSchema, value, place);
  if (coercion.hasFaults) return undefined;

  // The engine reads lists, so its paths start with this deck's place in a list of one.
  const read = readDecks([coerced], [], report.language);
  const moved = (path: string): string => (pathText(place.path) + path.slice('[0]'.length)).replace(/^\./, '');
  for (const severity of ['errors', 'warnings'] as const)
    for (const finding of read[severity]) report.add(severity, () => ({ ...finding, path: moved(finding.path) }));
  return read.decks[0];
}

const ENTRY_READERS: { readonly [K in EntryKind]: EntryReader<Entries[K]> } = {
  item(value, place, links) {
    const item = readValue(itemSchema, value, place);
    if (!item) return undefined;
    adviseOnItem(item, place);
    links.name(place, itemReferences(item));
    if (item.metadata.fuel_cost > 0) links.burnFuel(place.at('metadata', 'fuel_cost'));
    return item;
  },
  offer(value, place, links) {
    const offer = readValue(offerSchema, value, place);
    if (!offer) return undefined;
    adviseOnOffer(offer, place);
    links.name(place, offerReferences(offer));
    return offer;
  },
  mob(value, place, links) {
    const mob = readMob(value, place);
    if (!mob) return undefined;
    adviseOnMob(mob, place);
    links.name(place, mobReferences(mob));
    return mob;
  },
  area(value, place, links) {
    const area = readValue(areaSchema, value, place);
    if (!area) return undefined;
    const listed = inFileOrder(area, value);
    adviseOnArea(listed, place);
    links.name(place, areaReferences(listed));
    return area;
  },
  mutation(value, place, links) {
    const mutation = readValue(mutationSchema, value, place);
    if (mutation) links.name(place, mutationReferences(mutation));
    return mutation;
  },
  deck: readDeck,
};

/** Reads one entry. Its key counts as defined even if it is faulty, so that one fault is not told many times over. */
export function readEntryAt<K extends EntryKind>(
  kind: K,
  value: unknown,
  place: Place,
  links: Links,
): Entries[K] | undefined {
  const key = identityOf(kind, value)?.key;
  if (key !== undefined && (kind === 'item' || kind === 'mob')) links.define(kind === 'item' ? 'item' : 'mob', key);
  return ENTRY_READERS[kind](value, entryPlace(kind, value, place), links);
}
