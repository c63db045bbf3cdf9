import { z } from 'zod';
import { type Aggregate, storedEvent, type Upcast } from './aggregate';
import { MAX_CONTENT_SIZE, MAX_KEPT_SIZE, sizeOf } from './content-size';
import { accept, type Answer, type Decision, done, type Refusal, refusal } from './decision';
import { bySchema, type PlayerId } from './ids';
import { type Named, namedSchema, NameIndex } from './names';
import { type Projection, projection } from './projection';
import type { Instant } from './time';
import type { Work } from './work';

export const MAX_ENTRIES = 10_000;
const LARGE_CATALOGUE = 2000;

/** The id of a stream of which a guild has one, such as a catalogue. */
export const WHOLE_GUILD = 'all';

export interface Entry<T> extends Named {
  readonly revision: number;
  /** A retired entry can no longer be obtained or chosen, and can still be looked up. Defining it again revives it. */
  readonly retired: boolean;
  readonly definition: T;
}

export function entrySchema<T>(definition: z.ZodType<T>): z.ZodType<Entry<T>> {
  return namedSchema.extend({ revision: z.int(), retired: z.boolean(), definition });
}

/** All of one guild's content of one kind, by key, in the order first defined. */
export type Catalogue<T> = ReadonlyMap<string, Entry<T>>;

export type ContentEvent<T> =
  | { readonly type: 'ContentDefined'; readonly entries: readonly Entry<T>[]; readonly by?: PlayerId }
  | { readonly type: 'ContentRetired'; readonly key: string; readonly revision: number; readonly by?: PlayerId };

export interface Edit<T> extends Named {
  readonly definition: T;
  /** The revision that this edit replaces, 0 for a new entry. An import leaves it out and replaces any. */
  readonly replaces?: number;
}

export type Content<T> = Aggregate<Catalogue<T>, ContentEvent<T>>;

export interface RevisionRow<T> extends Entry<T> {
  readonly at: Instant;
  readonly by?: PlayerId;
  /** Rows have no upcasts, so one that its kind's `upgrade` would change says so if it is not to be changed. */
  readonly upToDate?: true;
}

/** Every revision of one kind of content: all in order by key, and one entry's by group, ranked by revision. */
export function revisions<T>(name: string): Projection<RevisionRow<T>> {
  return projection(`${name}-revisions`);
}

/** A kind of content is one stream per guild, so one version check vouches for every name and definition in it. */
export function content<T>(name: string, definition: z.ZodType<T>, upgrade?: (old: T) => T): Content<T> {
  const upgradeEntries: Upcast = (event) => ({
    ...event,
    // Every schema of the event has its entries in this form.
    entries: (event['entries'] as Entry<T>[]).map((entry) => ({ ...entry, definition: upgrade?.(entry.definition) })),
  });
  const looksOld = (entry: Entry<T>): boolean =>
    upgrade !== undefined && upgrade(entry.definition) !== entry.definition;
  return {
    name,
    ...(upgrade && { snapshotVersion: 2, upcasts: { ContentDefined: [upgradeEntries] } }),
    events: [
      storedEvent('ContentDefined', { entries: z.array(entrySchema(definition)), by: bySchema }),
      storedEvent('ContentRetired', { key: z.string(), revision: z.int(), by: bySchema }),
    ],
    initial: new Map(),
    evolve(catalogue, event) {
      const next = new Map(catalogue);
      if (event.type === 'ContentDefined') {
        for (const entry of event.entries) next.set(entry.key, entry);
        return next;
      }
      const entry = catalogue.get(event.key);
      return entry ? next.set(event.key, { ...entry, revision: event.revision, retired: true }) : catalogue;
    },
    project({ version, at, event, state }) {
      const entries = event.type === 'ContentDefined' ? event.entries : [state.get(event.key) ?? []].flat();
      return entries.map((entry, place) =>
        revisions<T>(name).put({
          key: [version, place].map((number) => String(number).padStart(10, '0')).join('/'),
          group: entry.key,
          rank: entry.revision,
          data: { ...entry, at, by: event.by, ...(looksOld(entry) && { upToDate: true }) },
        }),
      );
    },
  };
}

/** Whoever reads a large catalogue may go on to search it, so a guild's crowd of such readers goes one to a turn. */
export async function readCatalogue<T>(work: Work, kind: Content<T>): Promise<Catalogue<T>> {
  const catalogue = await work.read(kind, WHOLE_GUILD);
  if (catalogue.size > LARGE_CATALOGUE) await work.pause();
  return catalogue;
}

/** All edits or none. An edit that changes nothing makes no revision. */
export function define<T>(
  section: string,
  catalogue: Catalogue<T>,
  edits: readonly Edit<T>[],
  by?: PlayerId,
  limit: number = MAX_ENTRIES,
): Decision<ContentEvent<T>> {
  const entries = new Map<string, Entry<T>>();
  for (const { key, name, definition, replaces } of edits) {
    const current = catalogue.get(key);
    const revision = current?.revision ?? 0;
    if (replaces !== undefined && replaces !== revision) return refusal('revision_conflict', { key, revision });
    if (current && !current.retired && sameJson(current.definition, definition)) entries.delete(key);
    else entries.set(key, { key, name, revision: revision + 1, retired: false, definition });
  }
  const added = [...entries.keys()].filter((key) => catalogue.get(key)?.retired !== false).length;
  if (added > 0 && activeEntries(catalogue).length + added > limit) return refusal('too_many_entries', { limit });
  if (entries.size === 0) return accept();
  const changed = [...entries.values()];
  return lackOfRoom(section, catalogue, changed) ?? accept({ type: 'ContentDefined', entries: changed, by });
}

// An entry never changes, so an edit measures only those that it brings.
const sizes = new WeakMap<Entry<unknown>, number>();

function totalSize(entries: Iterable<Entry<unknown>>): number {
  let total = 0;
  for (const entry of entries) {
    const size = sizes.get(entry) ?? sizeOf(entry.definition);
    sizes.set(entry, size);
    total += size;
  }
  return total;
}

/** Only growth is refused, so content that is over a limit can still be edited, and brought under it. */
function lackOfRoom<T>(section: string, catalogue: Catalogue<T>, changed: readonly Entry<T>[]): Refusal | undefined {
  const replaced = changed.flatMap(({ key }) => catalogue.get(key) ?? []);
  for (const withRetired of [false, true]) {
    const counts = ({ retired }: Entry<T>): boolean => withRetired || !retired;
    const growth = totalSize(changed) - totalSize(replaced.filter(counts));
    const size = totalSize([...catalogue.values()].filter(counts)) + growth;
    const limit = withRetired ? MAX_KEPT_SIZE : MAX_CONTENT_SIZE;
    if (growth > 0 && size > limit) return refusal('world_full', { section, size, limit, withRetired });
  }
  return undefined;
}

export function retire<T>({ key, revision }: Entry<T>, by?: PlayerId): ContentEvent<T> {
  return { type: 'ContentRetired', key, revision: revision + 1, by };
}

export function activeEntries<T>(catalogue: Catalogue<T>): Entry<T>[] {
  return [...catalogue.values()].filter((entry) => !entry.retired);
}

/** The definition under this very key, unless it is missing or retired. */
export function activeDefinition<T>(catalogue: Catalogue<T>, key: string): T | undefined {
  const entry = catalogue.get(key);
  return entry && !entry.retired ? entry.definition : undefined;
}

interface Indexes {
  readonly active: NameIndex<Entry<unknown>>;
  readonly retired: NameIndex<Entry<unknown>>;
}

const iconSchema = z.object({ icon: z.string() });

function iconOf({ definition }: Entry<unknown>): string | undefined {
  return iconSchema.safeParse(definition).data?.icon;
}

// A catalogue never changes, so its indexes hold for as long as it lives.
const indexes = new WeakMap<Catalogue<unknown>, Indexes>();

export function namesOf(catalogue: Catalogue<unknown>): Indexes {
  const built = indexes.get(catalogue) ?? {
    active: new NameIndex(activeEntries(catalogue), iconOf),
    retired: new NameIndex(
      [...catalogue.values()].filter((entry) => entry.retired),
      iconOf,
    ),
  };
  indexes.set(catalogue, built);
  return built;
}

/** Finds an entry by what a player typed. With `retired`, those count too, after every active one. */
export function findEntry<T>(
  catalogue: Catalogue<T>,
  typed: string,
  unknownCode: string,
  { retired = false }: { retired?: boolean } = {},
): Answer<Entry<T>> {
  const exact = catalogue.get(typed);
  if (exact && (retired || !exact.retired)) return done(exact);

  const names = namesOf(catalogue);
  let found = names.active.find(typed, unknownCode);
  if (retired && found.status === 'refused' && found.code === unknownCode) {
    const old = names.retired.find(typed, unknownCode);
    if (old.status === 'done' || old.code !== unknownCode) found = old;
  }
  if (found.status === 'refused') return found;
  const entry = catalogue.get(found.data.key);
  return entry ? done(entry) : refusal(unknownCode, { name: typed, suggestions: [] });
}

/** How the entries of one kind are looked up. */
export interface Lookup {
  readonly unknownCode: string;
  readonly keyOfName?: (name: string) => string;
}

/** As `findEntry`, and failing that, by the name that its key was made from. */
export function findOfKind<T>(
  { unknownCode, keyOfName }: Lookup,
  catalogue: Catalogue<T>,
  typed: string,
  { retired = false }: { retired?: boolean } = {},
): Answer<Entry<T>> {
  const found = findEntry(catalogue, typed, unknownCode, { retired });
  const keyed = found.status === 'refused' && keyOfName ? catalogue.get(keyOfName(typed)) : undefined;
  return keyed && (retired || !keyed.retired) ? done(keyed) : found;
}

/** JSON with keys in one order, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  if (fields.length > 1) fields.sort((a, b) => (a[0] < b[0] ? -1 : 1));
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${canonicalJson(field)}`).join()}}`;
}

export function sameJson(a: unknown, b: unknown): boolean {
  return canonicalJson(a) === canonicalJson(b);
}
