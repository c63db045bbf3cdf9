import { chestOf, ChestRolls, inventory, type Item, recipeOf, smeltProductOf } from '@fragua/contracts';
import {
  activeDefinition,
  activeEntries,
  type Catalogue,
  done,
  type Entry,
  findEntry,
  goodsOf,
  handle,
  itemAsset,
  pageOf,
  readCatalogue,
  searchForm,
} from '@fragua/kernel';
import { items } from './items';

const MAX_RELATED = 25;

type Filter = Partial<Pick<Item, 'type' | 'rarity'>> & { readonly tier?: number };

// An entry never changes.
const orders = new WeakMap<Entry<Item>, string>();

function orderOf(entry: Entry<Item>): string {
  const order = orders.get(entry) ?? `${searchForm(entry.name)}\0${entry.key}`;
  orders.set(entry, order);
  return order;
}

export function isUsable({ type, metadata }: Item): boolean {
  return type === 'consumable' && Boolean(metadata.effect);
}

/** The entries that pass a filter, by name. */
export function listed(entries: readonly Entry<Item>[], { type, rarity, tier }: Filter): Entry<Item>[] {
  return entries
    .filter(({ definition: item }) => (type ?? item.type) === item.type && (rarity ?? item.rarity) === item.rarity)
    .filter(({ definition: item }) => tier === undefined || tier === item.metadata.tier)
    .map((entry) => ({ entry, order: orderOf(entry) }))
    .sort((a, b) => (a.order < b.order ? -1 : 1))
    .map(({ entry }) => entry);
}

function describe(
  catalogue: Catalogue<Item>,
  { key, retired, definition: item }: Entry<Item>,
): inventory.ItemDescription {
  const asset = itemAsset(key);
  const others = activeEntries(catalogue).map(({ definition }) => definition);
  const rollsOf = (other: Item): ChestRolls | null => {
    const chest = chestOf(other);
    return chest && new ChestRolls(chest, (dropped) => activeDefinition(catalogue, dropped)?.rarity);
  };
  const lootOf = (other: Item): inventory.ItemDescription['loot'] => rollsOf(other)?.odds() ?? [];
  const own = rollsOf(item);
  const where = (test: (other: Item) => boolean): inventory.ItemDescription['smeltedFrom'] =>
    others
      .filter(test)
      .slice(0, MAX_RELATED)
      .map((other) => itemAsset(other.key));
  const product = smeltProductOf(item);
  return {
    asset,
    item,
    retired,
    recipe: goodsOf({ items: recipeOf(item) ?? {} }),
    smeltsInto: product === null ? null : itemAsset(product),
    loot: own?.odds() ?? [],
    ...(own && own.rolls > 1 && { rolls: own.rolls }),
    ...(own && own.prizes.length > 0 && { guarantee: chestOf(item)?.guarantee }),
    smeltedFrom: where((other) => smeltProductOf(other) === key),
    foundIn: others
      .flatMap((chest) =>
        lootOf(chest).flatMap((odds) =>
          odds.asset === asset ? [{ chest: itemAsset(chest.key), chance: odds.chance }] : [],
        ),
      )
      .slice(0, MAX_RELATED),
    ingredientOf: where((other) => Object.hasOwn(recipeOf(other) ?? {}, key)),
  };
}

export const catalogueHandlers = [
  handle(inventory.catalogue, async (work, input) => {
    const entries = listed(activeEntries(await readCatalogue(work, items)), input);
    return done(
      pageOf(
        entries.map(({ key }) => itemAsset(key)),
        input,
      ),
    );
  }),

  handle(inventory.describeItem, async (work, { name }) => {
    const catalogue = await readCatalogue(work, items);
    const found = findEntry(catalogue, name, 'unknown_item', { retired: true });
    return found.status === 'refused' ? found : done(describe(catalogue, found.data));
  }),
];
