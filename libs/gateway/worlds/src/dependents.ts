import {
  cardOf,
  CONTENT_KINDS,
  type EntryKind,
  type Reference,
  referencesOf,
  smeltProductOf,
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

/** The entries that name this one, and that will skip or refuse it once it is retired. */
export async function dependentsOf(
  gateway: Gateway,
  guild: GuildId,
  section: WorldSection,
  key: string,
): Promise<Answer<Dependent[]>> {
  const isIt = (reference: Reference): boolean => `${reference.kind}s` === section && reference.key === key;
  const found: Dependent[] = [];
  for (const other of WORLD_SECTIONS) {
    const kind: ContentKind<unknown, EntryKind> = CONTENT_KINDS[other];
    const read = await eachPage(gateway, guild, kind, (entries) => {
      for (const entry of entries)
        if (referencesOf(kind.name, entry).some(isIt)) found.push({ section: other, key: kind.identify(entry).key });
    });
    if (read.status === 'refused' && !isDispensable(kind.owner)) return read;
  }
  if (section === 'decks') {
    const read = await eachPage(gateway, guild, CONTENT_KINDS.items, (items) => {
      for (const item of items) if (cardOf(item)?.deck === key) found.push({ section: 'items', key: item.key });
    });
    if (read.status === 'refused') return read;
  }
  const settings = await readSettingsAtHand(gateway, guild);
  if (settings.status === 'refused') return settings;
  if (section !== 'items' || key !== settings.data.fuelItem) return done(found);
  let isBurnt = false;
  const read = await eachPage(gateway, guild, CONTENT_KINDS.items, (items) => (isBurnt ||= items.some(smeltProductOf)));
  return read.status === 'refused'
    ? read
    : done(isBurnt ? [...found, { section: 'settings', key: 'fuelItem' }] : found);
}
