import { inventory, type Item } from '@fragua/contracts';
import {
  done,
  findEntry,
  handle,
  isItem,
  itemAsset,
  itemKeyOf,
  mappedPageOf,
  readCatalogue,
  readLedgerFromEvents,
  readSettings,
  stretchesOf,
} from '@fragua/kernel';
import { type Bag, bags, copiesOf, countOf, readBag } from './bag';
import { isUsable, listed } from './catalogue';
import { items, labelsOf } from './items';
import { slotsUsed } from './space';

function holdingOf(bag: Bag, { key, metadata: { durability: maxDurability } }: Item): inventory.Holding {
  const asset = itemAsset(key);
  const holding = { item: key, asset, quantity: countOf(bag, asset) };
  if (maxDurability === null) return holding;
  const copies = copiesOf(bag, asset).map(({ wear, quantity }) => ({
    durability: Math.max(0, maxDurability - wear),
    maxDurability,
    quantity,
  }));
  return { ...holding, copies };
}

export const contentsHandlers = [
  handle(inventory.bag, async (work, input) => {
    const [catalogue, bag, { bagSlots }] = await Promise.all([
      readCatalogue(work, items),
      readBag(work, input.player),
      readSettings(work, inventory.settings),
    ]);
    // Only a defined item can be obtained, and no definition is ever deleted.
    const held = [...bag.keys()].filter(isItem).flatMap((asset) => catalogue.get(itemKeyOf(asset)) ?? []);
    const wanted = input.usable ? held.filter(({ definition }) => isUsable(definition)) : held;
    const page = mappedPageOf(listed(wanted, input), input, ({ definition }) => holdingOf(bag, definition));
    const keys = page.rows.map(({ item }) => item);
    const included = work.chat && (await labelsOf(work, keys, work.actor.player));
    return { ...done({ ...page, slotsUsed: slotsUsed(catalogue, bag), slots: bagSlots }), included };
  }),

  handle(inventory.history, async (work, { player, item, ...paging }) => {
    if (item === undefined) return readLedgerFromEvents(work, bags, player, paging);
    const found = findEntry(await readCatalogue(work, items), item, 'unknown_item', { retired: true });
    if (found.status === 'refused') return found;
    const asset = itemAsset(found.data.key);
    const { trails } = await work.read(bags, player);
    return readLedgerFromEvents(work, bags, player, paging, asset, stretchesOf(trails, asset));
  }),
];
