import type { ContentKind } from '@fragua/kernel';
import { z } from 'zod';
import { achievementKind } from './achievement';
import { areaKind } from './area';
import { boostKind } from './boost';
import { deckKind } from './deck';
import { incomeKind } from './income';
import { itemKind } from './item';
import { mobKind } from './mob';
import { mutationKind } from './mutation';
import { offerKind } from './offer';
import { questKind } from './quest';
import { raidKind } from './raid';
import { rankKind } from './rank';

/** Every kind of content, by its section of a world file, in the order in which a world is stored. */
export const CONTENT_KINDS = {
  items: itemKind,
  offers: offerKind,
  mobs: mobKind,
  areas: areaKind,
  mutations: mutationKind,
  decks: deckKind,
  quests: questKind,
  achievements: achievementKind,
  raids: raidKind,
  boosts: boostKind,
  incomes: incomeKind,
  ranks: rankKind,
} as const;

type Kinds = typeof CONTENT_KINDS;
export type WorldSection = keyof Kinds;
export type EntryKind = Kinds[WorldSection]['name'];
/** By the name of its kind, an entry in normal form. */
export type Entries = { readonly [K in EntryKind]: z.output<Kinds[`${K}s`]['schema']> };

const kinds = Object.values(CONTENT_KINDS);
export const WORLD_SECTIONS: readonly WorldSection[] = kinds.map(({ section }) => section);
export const ENTRY_KINDS: readonly EntryKind[] = kinds.map(({ name }) => name);

export function kindNamed(name: EntryKind): ContentKind<unknown, EntryKind> {
  return CONTENT_KINDS[`${name}s`];
}

/** An object with one value for each section. */
export function bySection<T>(valueOf: (kind: ContentKind<unknown, EntryKind>) => T): Record<WorldSection, T> {
  // There is a key for each kind, as these are all of them.
  return Object.fromEntries(kinds.map((kind) => [kind.section, valueOf(kind)])) as Record<WorldSection, T>;
}

export const contentKindsSchema = z.object({
  kinds: z.array(
    z.object({
      name: z.string(),
      section: z.enum(WORLD_SECTIONS),
      owner: z.string().describe('The service whose routes list, find and retire it.'),
      keyFields: z.array(z.string()),
      blank: z.record(z.string(), z.unknown()).describe('What a new entry may start from.'),
      fields: z
        .array(z.looseObject({ name: z.string(), path: z.array(z.string()), is: z.string() }))
        .describe('What its fields are, such as `drops` or `chance`.'),
    }),
  ),
});

/** Descriptors refer to each other by name. */
export function entryKindOf(name: string): EntryKind {
  const kind = ENTRY_KINDS.find((known) => known === name);
  if (!kind) throw new Error(`a descriptor refers to "${name}", which is no kind of content`);
  return kind;
}
