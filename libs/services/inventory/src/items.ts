import { inventory } from '@fragua/contracts';
import {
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

export const itemHandlers = [
  handle(inventory.findHeld, (work, { player, name }) => findHeld(work, player, name)),

  handle(inventory.labels, async (work, { keys, player }) => {
    const [catalogue, bag] = await Promise.all([
      readCatalogue(work, items),
      player === undefined ? bags.initial.contents : readBag(work, player),
    ]);
    const entries = keys.flatMap((key) => catalogue.get(key) ?? []);
    return done({
      items: entries.map(({ key, retired, definition }) => {
        const { name, icon, type, rarity, value, metadata } = definition;
        const opens = (metadata.loot && !metadata.effect) || undefined;
        const twin = namesOf(catalogue).active.hasTwin({ key, name }) || undefined;
        return {
          key,
          name,
          icon,
          type,
          rarity,
          value: value.coins,
          retired,
          twin,
          opens,
          held: countOf(bag, itemAsset(key)),
        };
      }),
    });
  }),
];
