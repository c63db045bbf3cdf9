import { type Item, refuse } from '@fragua/contracts';
import {
  type Answer,
  type Catalogue,
  done,
  findEntry,
  type ItemAsset,
  itemAsset,
  itemKeyOf,
  readCatalogue,
  type Refusal,
  type Work,
} from '@fragua/kernel';
import { items } from '../items';

/** A retired item is found too: players still hold it, and may pass it on. */
export async function findWare(work: Work, name: string): Promise<Answer<ItemAsset>> {
  const found = findEntry(await readCatalogue(work, items), name, 'unknown_item', { retired: true });
  return found.status === 'refused' ? found : done(itemAsset(found.data.key));
}

/** Asked at each purchase too, as an admin may have made a key item of something that is listed. */
export async function whyUnmarketable(work: Work, item: ItemAsset): Promise<Refusal | undefined> {
  const entry = (await readCatalogue(work, items)).get(itemKeyOf(item));
  return entry?.definition.type === 'key_item' ? refuse('key_item', { item }) : undefined;
}

export function durabilityOf(catalogue: Catalogue<Item>, item: ItemAsset): { maxDurability?: number } {
  const maxDurability = catalogue.get(itemKeyOf(item))?.definition.metadata.durability;
  return typeof maxDurability === 'number' ? { maxDurability } : {};
}
