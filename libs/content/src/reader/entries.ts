import {
  type Area,
  boostSchema,
  type Entries,
  type EntryKind,
  itemSchema,
  offerSchema,
  kindNamed,
  type Mob,
  mobSchema,
  mutationKey,
  type Quest,
  questSchema,
  raidSchema,
  referencesOf,
  smeltProductOf,
} from '@fragua/contracts';
import { type Deck, deckFileSchema, readDecks } from '@fragua/engine';
import type { z } from 'zod';
import {
  adviseOnArea,
  adviseOnBoost,
  adviseOnGoals,
  adviseOnIncome,
  adviseOnItem,
  adviseOnMob,
  adviseOnOffer,
  adviseOnQuest,
  adviseOnRaid,
  adviseOnRank,
} from './advice';
import { boostFrom } from './boost';
import { Coercion } from './coerce';
import { statsMobSchema } from './file-schemas';
import { withLateMetadata } from './late-metadata';
import type { Links } from './links';
import { fault, pathText, type Place, quoted } from './report';
import { textFrom } from './scalars';
import { scheduleFrom } from './schedule';
import { isRecord } from './syntax';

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
  const [usual = 'key'] = kindNamed(kind).keyFields;
  const field = kind === 'offer' && !textOf(value[usual]) ? 'itemKey' : usual;
  const key = textOf(value[field]);
  return key === undefined ? undefined : { key, field };
}

/** The place of an entry, from which messages start with what it is. */
export function entryPlace(kind: EntryKind, value: unknown, place: Place): Place {
  const key = identityOf(kind, value)?.key;
  const index = place.path.at(-1);
  const name = key !== undefined ? ` ${quoted(key)}` : typeof index === 'number' ? ` ${index + 1}` : '';
  const { noun } = kindNamed(kind);
  return place.named({ en: noun.en + name, es: noun.es + name });
}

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

/** `after` names one quest, which people also write as a list of one. */
function readQuest(value: unknown, place: Place): Quest | undefined {
  if (!isRecord(value)) return readValue(questSchema, value, place);
  const { after } = value;
  const isShortList = Array.isArray(after) && after.length <= 1;
  return readValue(questSchema, isShortList ? { ...value, after: after[0] ?? null } : value, place);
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

interface Peculiarities<T> {
  /** For a kind that files write in other forms than its schema's. */
  read?(value: unknown, place: Place): T | undefined;
  /** The entry with its lists in the order in which the file has them, so that paths lead to the right place. */
  asWritten?(entry: T, value: unknown): T;
  advise?(entry: T, place: Place, links: Links): void;
}

/** A kind needs no entry here: its descriptor is enough to read it. */
const PECULIARITIES: { readonly [K in EntryKind]?: Peculiarities<Entries[K]> } = {
  item: {
    read(value, place) {
      const item = readValue(itemSchema, value, place);
      return item && withLateMetadata(item, place);
    },
    advise(item, place, links) {
      adviseOnItem(item, place);
      if (smeltProductOf(item) !== null && item.metadata.fuel_cost > 0)
        links.burnFuel(place.at('metadata', 'fuel_cost'));
    },
  },
  offer: {
    read(value, place) {
      const labelled = isRecord(value) && value['roleOnly'] === true ? { itemKey: value['id'], ...value } : value;
      return readValue(offerSchema, labelled, place);
    },
    advise: adviseOnOffer,
  },
  mob: {
    read: readMob,
    advise(mob, place, links) {
      adviseOnMob(mob, place);
      links.tag(mob.tags);
    },
  },
  area: { asWritten: inFileOrder, advise: adviseOnArea },
  deck: { read: readDeck },
  quest: { read: readQuest, advise: adviseOnQuest },
  achievement: { advise: adviseOnGoals },
  raid: {
    read: (value, place) =>
      readValue(raidSchema, isRecord(value) ? { ...value, schedule: scheduleFrom(value['schedule']) } : value, place),
    advise: adviseOnRaid,
  },
  boost: { read: (value, place) => readValue(boostSchema, boostFrom(value), place), advise: adviseOnBoost },
  income: { advise: adviseOnIncome },
  rank: { advise: adviseOnRank },
};

/** Warns of what is odd in a valid entry, and notes what it names. */
export function reviewEntry(kind: EntryKind, entry: unknown, place: Place, links: Links): void {
  const own: Peculiarities<unknown> | undefined = PECULIARITIES[kind];
  own?.advise?.(entry, place, links);
  links.name(place, referencesOf(kind, entry));
}

/** Reads one entry. Its key counts as defined even if it is faulty, so that one fault is not told many times over. */
export function readEntryAt<K extends EntryKind>(
  kind: K,
  value: unknown,
  place: Place,
  links: Links,
): Entries[K] | undefined {
  const key = identityOf(kind, value)?.key;
  if (key !== undefined) links.define(kind, key);
  const own: Peculiarities<unknown> = PECULIARITIES[kind] ?? {};
  const named = entryPlace(kind, value, place);
  const entry = own.read ? own.read(value, named) : readValue(kindNamed(kind).schema, value, named);
  if (entry) reviewEntry(kind, own.asWritten?.(entry, value) ?? entry, named, links);
  // It has passed the schema of this very kind.
  return entry as Entries[K] | undefined;
}
