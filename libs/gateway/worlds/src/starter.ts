import { CONTENT_KINDS, refuse, WORLD_SECTIONS, type WorldSection } from '@fragua/contracts';
import { allRows, type Gateway, unlessOutage } from '@fragua/gateway/core';
import {
  type Answer,
  type ContentKind,
  differences,
  differenceSchema,
  done,
  type Entry,
  type GuildId,
  type Language,
  LANGUAGES,
  namedSchema,
  sameJson,
} from '@fragua/kernel';
import { type Call, newId } from '@fragua/runtime';
import { z } from 'zod';
import { fingerprintOf, isUnedited, readStarter } from './starter-versions';
import { type Stored, storeWorld } from './world';

export const DEMO_GUILD: GuildId = 'demo';

const entrySchema = namedSchema.extend({ section: z.enum(WORLD_SECTIONS) });

export const starterReviewSchema = z.object({
  updatable: z
    .array(entrySchema.extend({ changes: z.array(differenceSchema) }))
    .describe('Entries that nobody has edited, and that `update` would change.'),
  edited: z.array(entrySchema).describe('Entries that an admin has edited, and that stay as they are.'),
});
export type StarterReview = z.infer<typeof starterReviewSchema>;

export interface Installed extends StarterReview {
  readonly stored: Stored;
}

/** A guild's entries, retired ones too, by section and key. */
type Held = ReadonlyMap<WorldSection, ReadonlyMap<string, Entry<unknown>>>;

interface Divergent {
  readonly section: WorldSection;
  readonly entry: Entry<unknown>;
  /** What the starter world has under its key today. */
  readonly definition: unknown;
  readonly isEdited: boolean;
}

async function readHeld(gateway: Gateway, guild: GuildId): Promise<Answer<Held>> {
  const held = new Map<WorldSection, Map<string, Entry<unknown>>>();
  for (const section of WORLD_SECTIONS) {
    const kind: ContentKind = CONTENT_KINDS[section];
    const entries = await allRows((paging) => gateway.ask(kind.list, guild, { ...paging, retired: true }));
    if (entries.status === 'refused') return entries;
    held.set(section, new Map(entries.data.map((entry) => [entry.key, entry])));
  }
  return done(held);
}

/** New quests must name tags as the guild's mobs have them, which may be in the language that it had before. */
function languageOfTags(held: Held, language: Language): Language {
  const matches = (candidate: Language): number =>
    readStarter(candidate).mobs.filter(({ key, tags }) => {
      const own = CONTENT_KINDS.mobs.schema.safeParse(held.get('mobs')?.get(key)?.definition);
      return sameJson(own.data?.tags, tags);
    }).length;
  if (matches(language) * 2 >= (held.get('mobs')?.size ?? 0)) return language;
  return LANGUAGES.reduce((best, other) => (matches(other) > matches(best) ? other : best), language);
}

async function addMissing(gateway: Gateway, caller: Call, language: Language): Promise<Answer<Stored>> {
  const held = await readHeld(gateway, caller.guild);
  if (held.status === 'refused') return held;
  const world = readStarter(language, languageOfTags(held.data, language));
  const missing = { ...world, settings: {} };
  for (const section of WORLD_SECTIONS) {
    const kind: ContentKind = CONTENT_KINDS[section];
    const taken = held.data.get(section);
    Object.assign(missing, { [section]: world[section].filter((entry) => !taken?.has(kind.identify(entry).key)) });
  }
  // What is missing differs from one try to the next, so each is a command of its own. Repeating it changes nothing.
  return storeWorld(gateway, { ...caller, id: newId() }, missing);
}

function divergentIn(held: Held, language: Language): Divergent[] {
  return WORLD_SECTIONS.flatMap((section) => {
    const kind: ContentKind = CONTENT_KINDS[section];
    return readStarter(language)[section].flatMap((definition) => {
      const entry = held.get(section)?.get(kind.identify(definition).key);
      if (!entry || entry.retired || sameJson(entry.definition, definition)) return [];
      if (fingerprintOf(section, entry.definition) === fingerprintOf(section, definition)) return [];
      return { section, entry, definition, isEdited: !isUnedited(section, entry.definition) };
    });
  });
}

/**
 * Adds what the guild lacks of the starter world, in its language. With `update` it also replaces the entries that
 * nobody has edited. It never replaces an edited entry, revives a retired one or changes a setting.
 */
export async function installStarterWorld(
  gateway: Gateway,
  caller: Call,
  { update = false }: { readonly update?: boolean } = {},
): Promise<Answer<Installed>> {
  const { language } = await gateway.settings.of(caller.guild);
  const stored = await addMissing(gateway, caller, language);
  if (stored.status === 'refused') return stored;
  const held = await readHeld(gateway, caller.guild);
  if (held.status === 'refused') return held;
  const divergent = divergentIn(held.data, language);
  const stale = divergent.filter(({ isEdited }) => !isEdited);

  const sections = update ? [...new Set(stale.map(({ section }) => section))] : [];
  for (const [place, section] of sections.entries()) {
    const kind: ContentKind = CONTENT_KINDS[section];
    // The revision travels with the write, so an edit made meanwhile is not lost.
    const edits = stale
      .filter((each) => each.section === section)
      .map(({ entry, definition }) => ({ definition, replaces: entry.revision }));
    const reply = await unlessOutage(gateway.call(kind.define, { ...caller, id: newId() }, { edits }));
    if (reply?.status === 'refused' && kind.define.refusals.includes(reply.code)) return reply;
    if (reply?.status !== 'done') return refuse('import_incomplete', { stored: place, parts: sections.length });
    stored.data[section].updated += reply.data.updated;
  }

  const named = ({ section, entry: { key, name } }: Divergent): StarterReview['edited'][number] => ({
    section,
    key,
    name,
  });
  return done({
    stored: stored.data,
    updatable: update
      ? []
      : stale.map((each) => ({ ...named(each), changes: differences(each.entry.definition, each.definition) })),
    edited: divergent.filter(({ isEdited }) => isEdited).map(named),
  });
}

/** Gives a newcomer a world to play in at once. Later starts only add what a new version brings, and update nothing. */
export async function fillDemoGuild(gateway: Gateway): Promise<void> {
  const { language } = await gateway.settings.of(DEMO_GUILD);
  const stored = await addMissing(gateway, { guild: DEMO_GUILD, actor: { role: 'service' } }, language);
  if (stored.status === 'refused')
    gateway.log.warn({ code: stored.code }, 'the starter world was not put in the demo guild');
}
