import {
  cardOf,
  comparable,
  CONTENT_KINDS,
  type EntryKind,
  type Reference,
  referencesOf,
  smeltProductOf,
  suits,
  toolOf,
  WORLD_SECTIONS,
  type WorldSection,
} from '@fragua/contracts';
import { type Gateway, isDispensable, readSettingsAtHand } from '@fragua/gateway/core';
import { type Answer, type ContentKind, done, type GuildId } from '@fragua/kernel';
import { eachPage } from './world';

export interface Dependent {
  readonly section: WorldSection | 'settings';
  readonly key: string;
}

/** The entry under that very key, retired or not. */
async function storedAs<T>(
  gateway: Gateway,
  guild: GuildId,
  kind: ContentKind<T>,
  key: string,
): Promise<T | undefined> {
  const found = await gateway.ask(kind.get, guild, { name: key });
  return found.status === 'done' && found.data.key === key ? found.data.definition : undefined;
}

/** What needs an entry through none of its references: a deck's cards, the areas that a tool suits, the furnace. */
async function impliedBy(
  gateway: Gateway,
  guild: GuildId,
  section: WorldSection,
  key: string,
): Promise<Answer<Dependent[]>> {
  const found: Dependent[] = [];
  if (section === 'decks') {
    const read = await eachPage(gateway, guild, CONTENT_KINDS.items, (items) => {
      for (const item of items) if (cardOf(item)?.deck === key) found.push({ section: 'items', key: item.key });
    });
    if (read.status === 'refused') return read;
  }
  if (section !== 'items') return done(found);
  const item = await storedAs(gateway, guild, CONTENT_KINDS.items, key);
  const tool = item && toolOf(item);
  if (tool) {
    const read = await eachPage(gateway, guild, CONTENT_KINDS.areas, (areas) => {
      for (const area of areas)
        if (area.levels.some(({ gather }) => gather && suits(tool, gather)))
          found.push({ section: 'areas', key: area.key });
    });
    if (read.status === 'refused') return read;
  }
  const settings = await readSettingsAtHand(gateway, guild);
  if (settings.status === 'refused') return settings;
  if (key !== settings.data.fuelItem) return done(found);
  let isBurnt = false;
  const read = await eachPage(gateway, guild, CONTENT_KINDS.items, (items) => (isBurnt ||= items.some(smeltProductOf)));
  return read.status === 'refused'
    ? read
    : done(isBurnt ? [...found, { section: 'settings', key: 'fuelItem' }] : found);
}

/** The entries that use this one, and that will be without it once it is retired. A goal may name a mob by a tag. */
export async function dependentsOf(
  gateway: Gateway,
  guild: GuildId,
  section: WorldSection,
  key: string,
): Promise<Answer<Dependent[]>> {
  const mob = section === 'mobs' ? await storedAs(gateway, guild, CONTENT_KINDS.mobs, key) : undefined;
  const targets = [key, ...(mob?.tags ?? [])].map((name) => comparable('mob', name));
  const isIt = ({ kind, key: named, isTarget }: Reference): boolean =>
    `${kind}s` === section && (isTarget && kind === 'mob' ? targets.includes(comparable(kind, named)) : named === key);
  const found: Dependent[] = [];
  for (const other of WORLD_SECTIONS) {
    const kind: ContentKind<unknown, EntryKind> = CONTENT_KINDS[other];
    const read = await eachPage(gateway, guild, kind, (entries) => {
      for (const entry of entries)
        if (referencesOf(kind.name, entry).some(isIt)) found.push({ section: other, key: kind.identify(entry).key });
    });
    if (read.status === 'refused' && !isDispensable(kind.owner)) return read;
  }
  const implied = await impliedBy(gateway, guild, section, key);
  if (implied.status === 'refused') return implied;
  return done([...new Map([...found, ...implied.data].map((each) => [`${each.section} ${each.key}`, each])).values()]);
}
