import { inventory } from '@fragua/contracts';
import {
  activeDefinition,
  type Answer,
  done,
  findEntry,
  handle,
  itemAsset,
  namesOf,
  type PlayerId,
  readCatalogue,
  type Work,
} from '@fragua/kernel';
import { bags, copiesOf, countOf, readBag } from './bag';

export const items = inventory.items.stream;

/** A retired item is found too: it stays in bags. */
export async function findHeld(work: Work, player: PlayerId, name: string): Promise<Answer<inventory.HeldItem>> {
  const [catalogue, bag] = await Promise.all([readCatalogue(work, items), readBag(work, player)]);
  const found = findEntry(catalogue, name, 'unknown_item', { retired: true });
  if (found.status === 'refused') return found;
  const { key, definition: item, retired } = found.data;
  return done({ item, retired, held: countOf(bag, itemAsset(key)), copies: copiesOf(bag, itemAsset(key)) });
}

/** Keys that were never defined are left out. `held` counts for the player, if one is named. */
export async function labelsOf(work: Work, keys: readonly string[], player?: PlayerId): Promise<inventory.ItemLabel[]> {
  const [catalogue, bag] = await Promise.all([
    readCatalogue(work, items),
    player === undefined ? bags.initial.contents : readBag(work, player),
  ]);
  return keys
    .flatMap((key) => catalogue.get(key) ?? [])
    .map(({ key, retired, definition }) => {
      const { name, icon, type, rarity, value, metadata } = definition;
      const opens = (metadata.loot && !metadata.effect) || undefined;
      const twin = namesOf(catalogue).active.hasTwin({ key, name }) || undefined;
      const held = countOf(bag, itemAsset(key));
      return { key, name, icon, type, rarity, value: value.coins, retired, twin, opens, held };
    });
}

export const itemHandlers = [
  handle(inventory.findHeld, (work, { player, name }) => findHeld(work, player, name)),

  handle(inventory.labels, async (work, { keys, player }) => done({ items: await labelsOf(work, keys, player) })),

  handle(inventory.fightItems, async (work, { worn, drops }) => {
    const catalogue = await readCatalogue(work, items);
    return done({
      worn: worn.flatMap((key) => catalogue.get(key)?.definition ?? []),
      unobtainable: drops.filter((key) => !activeDefinition(catalogue, key)),
    });
  }),
];
