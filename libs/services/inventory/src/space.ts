import { inventory, type Item, refuse } from '@fragua/contracts';
import {
  type Asset,
  type Catalogue,
  type Goods,
  isItem,
  itemAsset,
  itemKeyOf,
  itemKeysIn,
  MAX_BALANCE,
  type PlayerId,
  quantityOf,
  readCatalogue,
  readSettings,
  type Refusal,
  type Work,
} from '@fragua/kernel';
import { type Bag, countOf, readBag } from './bag';
import { items } from './items';

function slotsFor(catalogue: Catalogue<Item>, asset: Asset, quantity: number): number {
  const item = isItem(asset) ? catalogue.get(itemKeyOf(asset))?.definition : undefined;
  if (item?.type === 'card') return 0;
  return Math.ceil(Math.max(0, quantity) / (item?.stackable ? item.maxStack : 1));
}

export function slotsUsed(catalogue: Catalogue<Item>, bag: Bag): number {
  return [...bag.keys()].reduce((slots, asset) => slots + slotsFor(catalogue, asset, countOf(bag, asset)), 0);
}

/** Checked at the quote only, as a give never refuses. A change that needs no more slots fits even an overfull bag. */
export async function whyNoRoom(
  work: Work,
  player: PlayerId,
  adding: Goods,
  removing: Goods,
  mustFit: boolean = true,
): Promise<Refusal | undefined> {
  const [catalogue, bag, { bagSlots }] = await Promise.all([
    readCatalogue(work, items),
    readBag(work, player),
    readSettings(work, inventory.settings),
  ]);
  let needed = 0;
  for (const asset of itemKeysIn([...adding, ...removing]).map(itemAsset)) {
    const before = countOf(bag, asset);
    const after = before + quantityOf(adding, asset) - quantityOf(removing, asset);
    if (after > before && after > MAX_BALANCE) return refuse('balance_limit', { player, asset, limit: MAX_BALANCE });
    needed += slotsFor(catalogue, asset, after) - slotsFor(catalogue, asset, before);
  }
  if (!mustFit || needed <= 0) return undefined;
  const free = Math.max(0, bagSlots - slotsUsed(catalogue, bag));
  return needed > free ? refuse('bag_full', { player, needed, free }) : undefined;
}
