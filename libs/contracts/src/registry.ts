import type { ContentKind, Contract, PublicEvent, SettingsKind } from '@fragua/kernel';
import * as combat from './combat';
import type { World, WorldSection } from './content';
import * as crafting from './crafting';
import * as economy from './economy';
import * as inventory from './inventory';
import * as match from './match';

export { combat, crafting, economy, inventory, match };

type Published = Contract | PublicEvent | ContentKind | SettingsKind;

const published = [economy, inventory, combat, crafting, match]
  .flatMap((service): unknown[] => Object.values(service))
  .filter((value): value is Published => typeof value === 'object' && value !== null && 'kind' in value);

/** Every command and query. Exporting one from its service's index is all that it takes to be listed. */
export const CONTRACTS: readonly Contract[] = published.flatMap((value): Contract[] => {
  if (value.kind === 'content')
    return [
      value.define,
      value.retire,
      value.get,
      value.list,
      value.search,
      value.revisions,
      value.revision,
      value.revert,
    ];
  if (value.kind === 'settings') return [value.get, value.change];
  return value.kind === 'event' ? [] : [value];
});

export const PUBLIC_EVENTS: readonly PublicEvent[] = published.filter((value) => value.kind === 'event');

/** The kind of content behind each section of a world file. */
export const CONTENT_KINDS: { readonly [S in WorldSection]: ContentKind<World[S][number]> } = {
  items: inventory.items,
  offers: economy.offers,
  mobs: combat.mobs,
  areas: combat.areas,
  mutations: crafting.mutations,
  decks: match.decks,
};

export const SETTINGS_KINDS: readonly SettingsKind[] = published.filter((value) => value.kind === 'settings');
