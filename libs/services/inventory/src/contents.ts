import { inventory, type Item } from '@fragua/contracts';
import {
  done,
  foldName,
  handle,
  isItem,
  itemAsset,
  itemKeyOf,
  pageOf,
  readCatalogue,
  readLedger,
  readSettings,
} from '@fragua/kernel';
import { type Bag, bags, copiesOf, countOf } from './bag';
import { items } from './items';
import { slotsUsed } from './space';

function holdingOf(bag: Bag, key: string, item: Item | undefined): inventory.Holding {
  const asset = itemAsset(key);
  const holding = { item: key, asset, quantity: countOf(bag, asset) };
  const maxDurability = item?.metadata.durability;
  if (!maxDurability) return holding;
  const copies = copiesOf(bag, asset).map(({ wear, quantity }) => ({
    durability: Math.max(0, maxDurability - wear),
    maxDurability,
    quantity,
  }));
  return { ...holding, copies };
}

export const contentsHandlers = [
  handle(inventory.bag, async (work, { player, type, rarity, tier, ...paging }) => {
    const [catalogue, bag, { bagSlots }] = await Promise.all([
      readCatalogue(work, items),
      work.read(bags, player),
      readSettings(work, inventory.settings),
    ]);
    const held = [...bag.keys()]
      .filter(isItem)
      .map(itemKeyOf)
      .map((key) => ({ key, item: catalogue.get(key)?.definition }))
      .filter(
        ({ item }) =>
          (type ?? item?.type) === item?.type &&
          (rarity ?? item?.rarity) === item?.rarity &&
          (tier ?? item?.metadata.tier) === item?.metadata.tier,
      )
      .map((found) => ({ ...found, order: `${foldName(found.item?.name ?? '')} ${found.key}` }))
      .sort((a, b) => (a.order < b.order ? -1 : 1));
    const holdings = held.map(({ key, item }) => holdingOf(bag, key, item));
    return done({ ...pageOf(holdings, paging), slotsUsed: slotsUsed(catalogue, bag), slots: bagSlots });
  }),

  handle(inventory.history, (work, { player, ...paging }) => readLedger(work, player, paging)),
];
