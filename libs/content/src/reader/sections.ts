import {
  bySection,
  type Entries,
  ENTRY_KINDS,
  type EntryKind,
  kindNamed,
  namedSettingsSchema,
  type World,
  WORLD_FORMAT,
  worldSchema,
} from '@fragua/contracts';
import { foldName, MAX_ENTRIES } from '@fragua/kernel';
import { z } from 'zod';
import { Coercion } from './coerce';
import { entryPlace, identityOf, readEntryAt, readValue } from './entries';
import type { Links } from './links';
import { type Fault, fault, pathText, type Place, quoted } from './report';
import { isRecord } from './syntax';

/** Kinds with few fields of their own go first, as their entries may hold another kind's too. Faint signs go last. */
const FIRST: readonly EntryKind[] = ['deck', 'achievement', 'quest', 'raid', 'mutation', 'offer', 'mob'];
const TELLTALES: readonly (readonly [EntryKind, readonly string[]])[] = [
  ...[...new Set([...FIRST, ...ENTRY_KINDS])].map((kind) => [kind, kindNamed(kind).telltales] as const),
  ['mob', ['tier', 'level', 'image', 'tags']],
  ['offer', ['price']],
  ['boost', ['xp', 'coins', 'startAt', 'endAt']],
];

const UNRECOGNISED = fault(
  'unrecognised_file',
  'This is not a world file, a deck, an item (which has key, name and type) or a mob (key, name, and stats or base)',
  'Esto no es un mundo, un mazo, un objeto (que lleva key, name y type) ni un mob (key, name, y stats o base)',
);

const WORLD_FIELDS = Object.keys(worldSchema.shape);
/** Only the names of the sections: each is then read on its own, entry by entry. */
const outlineSchema = z.object(Object.fromEntries(WORLD_FIELDS.map((name) => [name, z.unknown().optional()])));
const listSchema = z.array(z.unknown());

function kindOf(value: unknown): EntryKind | undefined {
  if (!isRecord(value)) return undefined;
  // A mob's `drops` are never a number, and a boost's always are.
  const isMultiplier = typeof value['drops'] === 'number';
  const has = (field: string): boolean => field in value && !(field === 'drops' && isMultiplier);
  return TELLTALES.find(([, fields]) => fields.some(has))?.[0] ?? (isMultiplier ? 'boost' : undefined);
}

/** Reads a world, a list of entries of one kind, or a lone entry. Faulty entries are left out. */
export function readSections(value: unknown, file: Place, links: Links): World {
  const empty = worldSchema.parse({});
  if (isRecord(value) && !('key' in value) && WORLD_FIELDS.some((field) => field in value))
    return readWholeWorld(value, file, links);

  const kind = Array.isArray(value) ? (value.map(kindOf).find(Boolean) ?? 'deck') : kindOf(value);
  if (kind) {
    const entries = Array.isArray(value) ? readList(kind, value, file, links) : [readEntryAt(kind, value, file, links)];
    return { ...empty, [`${kind}s`]: entries.filter(Boolean) };
  }
  if (isRecord(value) && !('key' in value || 'name' in value)) {
    // It has no section of a world. Reading it as one names the sections that its fields may be slips for.
    readWholeWorld(value, file, links);
    if (Object.keys(value).every((field) => field === '$schema')) return empty;
  }
  file.error(UNRECOGNISED);
  return empty;
}

function readWholeWorld(value: Record<string, unknown>, file: Place, links: Links): World {
  readValue(outlineSchema, Object.fromEntries(Object.keys(value).map((name) => [name, null])), file);
  const format = value['format'] ?? WORLD_FORMAT;
  if (typeof format === 'object' || Number(format) !== WORLD_FORMAT)
    file
      .at('format')
      .error(
        fault(
          'unsupported_format',
          `The file has format ${quoted(format)}, and this version of Fragua reads format ${WORLD_FORMAT}`,
          `El archivo tiene el formato ${quoted(format)}, y esta versión de Fragua lee el formato ${WORLD_FORMAT}`,
        ),
      );

  const settings = readValue(namedSettingsSchema, value['settings'] ?? {}, file.at('settings')) ?? {};
  if (settings.fuelItem !== undefined) links.setFuel(settings.fuelItem, file.at('settings', 'fuelItem'));
  const sections = bySection(({ name, section }) => readList(name, value[section] ?? [], file.at(section), links));
  const origin = readValue(worldSchema.pick({ exportedFrom: true }), { exportedFrom: value['exportedFrom'] }, file);
  // Each list was read as its own kind.
  return { format: WORLD_FORMAT, ...origin, settings, ...sections } as World;
}

function entriesOf(value: unknown, list: Place, limit: number = MAX_ENTRIES): readonly unknown[] {
  if (!Array.isArray(value)) return new Coercion().parse(listSchema, value, list) ?? [];
  if (value.length <= limit) return value;
  list.error(
    fault(
      'too_many_entries',
      `${list.field.en} has ${value.length} entries; the limit is ${limit}`,
      `${list.field.es} tiene ${value.length} entradas; el límite es ${limit}`,
    ),
  );
  return [];
}

function readList<K extends EntryKind>(kind: K, value: unknown, list: Place, links: Links): Entries[K][] {
  const firstIndexes = new Map<string, number>();
  return entriesOf(value, list, kindNamed(kind).maxEntries).flatMap((written, index) => {
    if (list.report.isFull('errors')) return [];
    const identity = identityOf(kind, written);
    if (identity) {
      const { field } = identity;
      const key = kind === 'deck' ? foldName(identity.key) : identity.key;
      const first = firstIndexes.get(key) ?? index;
      firstIndexes.set(key, first);
      if (first < index)
        entryPlace(kind, written, list.at(index))
          .at(field)
          .error(duplicate(kind, list.at(first)));
    }
    const entry = readEntryAt(kind, written, list.at(index), links);
    return entry ? [entry] : [];
  });
}

function duplicate(kind: EntryKind, first: Place): Fault {
  const where = pathText(first.path);
  const remedy =
    kind === 'offer'
      ? { en: '; give each offer its own id', es: '; da a cada oferta su propio id' }
      : { en: '', es: '' };
  return fault(
    kind === 'deck' ? 'duplicate_name' : 'duplicate_key',
    `it is already defined at ${where}${remedy.en}`,
    `ya se definió en ${where}${remedy.es}`,
  );
}
