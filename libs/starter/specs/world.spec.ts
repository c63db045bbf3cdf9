import { readParsedWorld } from '@fragua/content';
import { dropOdds, droppedItemKeys, ITEM_EFFECTS, recipeOf, smeltProductOf } from '@fragua/contracts';
import { goodsOf, isItem, itemAsset, itemKeyOf, NameIndex } from '@fragua/kernel';
import { starterWorld } from '../src/world';

const read = readParsedWorld(starterWorld);
const { items, offers, mobs, areas, mutations, quests } = read.world!;
const item = (key) => items.find((candidate) => candidate.key === key)!;
const mob = (key) => mobs.find((candidate) => candidate.key === key)!;
const one = (key, quantity = 1) => ({ asset: itemAsset(key), quantity });
const meanOf = (drops) => dropOdds(drops).map(({ asset, mean }) => ({ asset, quantity: mean }));

/** Every way of turning goods into other goods, with what it gives on average. A mutation is given the best of luck. */
const steps = [
  ...offers.map(({ id, itemKey, price, metadata }) => ({
    name: `buy ${id}`,
    takes: goodsOf({ ...price, coins: Math.ceil(price.coins * (1 - metadata.discount / 100)) }),
    gives: [...new Set([itemKey, ...metadata.bundle])].map((key) => one(key)),
  })),
  ...items.flatMap((entry) => {
    const { key, metadata } = entry;
    const [recipe, product] = [recipeOf(entry), smeltProductOf(entry)];
    return [
      recipe && { name: `craft ${key}`, takes: goodsOf({ items: recipe }), gives: [one(key, metadata.success_rate)] },
      product && { name: `smelt ${key}`, takes: [one(key), one('carbon', metadata.fuel_cost)], gives: [one(product)] },
      metadata.loot && { name: `open ${key}`, takes: [one(key)], gives: meanOf(metadata.loot) },
    ].filter(Boolean);
  }),
  ...mutations.map(({ from_item, to_item, requirements }) => ({
    name: `mutate ${from_item} into ${to_item}`,
    takes: [one(from_item), ...goodsOf(requirements)],
    gives: [one(to_item)],
  })),
];

it('reads with no error and no warning', () => expect([read.errors, read.warnings]).toEqual([[], []]));

it('finds each thing by its name, and shows it with an icon', () => {
  for (const things of [items, mobs, areas]) {
    const names = new NameIndex(things);
    for (const { key, name } of things) expect(names.find(name, 'unknown')).toMatchObject({ data: { key } });
  }
  expect([...items.filter(({ icon }) => !icon), ...mobs.filter(({ image }) => !image)]).toEqual([]);
});

it('leads a player with nothing to every level, mob and item', () => {
  const held = new Set(['coins']);
  const met = new Set();
  for (const key of Object.keys(quests.find(({ key }) => key === 'de_compras')!.rewards.items))
    held.add(itemAsset(key));
  for (const { mobs: keys, bossKey, requirements, gather } of areas.flatMap(({ levels }) => levels)) {
    for (const { asset } of gather ? meanOf(gather.drops) : []) held.add(asset);
    expect(Object.keys(requirements.items).filter((key) => !held.has(itemAsset(key)))).toEqual([]);
    for (const key of bossKey ? [...keys, bossKey] : keys) {
      met.add(key);
      for (const { asset } of meanOf(mob(key).drops)) held.add(asset);
    }
  }
  for (let known = 0; known < held.size;) {
    known = held.size;
    for (const { takes, gives } of steps)
      if (takes.every(({ asset }) => held.has(asset))) for (const { asset } of gives) held.add(asset);
  }
  expect(mobs.map(({ key }) => key).filter((key) => !met.has(key))).toEqual([]);
  expect(items.map(({ key }) => key).filter((key) => !held.has(itemAsset(key)))).toEqual([]);
});

/** The steps whose product sells for more than the cheapest way to get their inputs with coins. */
function profitable(allowed) {
  const sells = new Map([['coins', 1], ...items.map(({ key, value }) => [itemAsset(key), value.coins / 2])]);
  const costs = new Map([['coins', 1]]);
  const total = (goods, prices, unknown) =>
    goods.reduce((sum, { asset, quantity }) => sum + (prices.get(asset) ?? unknown) * quantity, 0);
  const loss = ({ takes, gives }) => total(takes, costs, Infinity) - total(gives, sells, 0);
  for (let pass = 0; pass < items.length; pass++) {
    for (const step of allowed) {
      // Keeping one product and selling the rest is the cheapest that this step makes it.
      for (const { asset, quantity } of step.gives.filter((lot) => lot.asset !== 'coins')) {
        const cost = (sells.get(asset) ?? 0) + Math.max(0, loss(step)) / quantity;
        costs.set(asset, Math.min(cost, costs.get(asset) ?? Infinity));
      }
    }
  }
  return allowed.filter((step) => loss(step) < 0).map(({ name }) => name);
}

it('has no money loop, though cheap ore would make one', () => {
  expect(profitable(steps)).toEqual([]);
  const cheapOre = { name: 'buy ore', takes: goodsOf({ coins: 20 }), gives: [one('hierro_crudo')] };
  expect(profitable([...steps, cheapOre])).toContain('smelt hierro_crudo');
});

const PRICES = {
  common: [10, 100],
  uncommon: [50, 300],
  rare: [100, 1000],
  epic: [1000, 10_000],
  legendary: [10_000, 50_000],
  mythic: [50_000, Infinity],
};
const RATES = {
  common: [0.5, 0.8],
  uncommon: [0.3, 0.5],
  rare: [0.2, 0.3],
  epic: [0.05, 0.1],
  legendary: [0.01, 0.03],
  mythic: [0, 0.009],
};
const within = (value, [least, most]) => value >= least && value <= most;

it('prices each item for its rarity', () =>
  expect(
    items
      .filter(({ type, rarity, value }) => !['key_item', 'card'].includes(type) && !within(value.coins, PRICES[rarity]))
      .map(({ key }) => key),
  ).toEqual([]));

it('has mobs drop each item at a rate for its rarity, key items always, and cards seldom', () => {
  const off = mobs.flatMap(({ key, drops }) =>
    dropOdds(drops).flatMap(({ asset, chance }) => {
      if (!isItem(asset)) return [];
      const { type, rarity } = item(itemKeyOf(asset));
      return within(chance, { key_item: [1, 1], card: [0.005, 0.11] }[type] ?? RATES[rarity])
        ? []
        : [`${key} ${asset} ${chance}`];
    }),
  );
  expect(off).toEqual([]);
});

it('lets a new player win the first fight on the worst of rolls', () => {
  for (const { base, behavior } of areas[0]!.levels[0]!.mobs.map(mob)) {
    const rounds = Math.ceil(base.hp / Math.round(10 * 0.9 - base.defense));
    expect([behavior.abilities, behavior.critChance, behavior.pack]).toEqual([[], 0, false]);
    expect((rounds + 1) * Math.round(base.attack * 1.1 - 2)).toBeLessThan(50);
  }
});

it('shows every item effect but Discord roles, and has something in each chest', () => {
  const shown = new Set(items.map(({ metadata }) => metadata.effect));
  expect(ITEM_EFFECTS.filter((effect) => !shown.has(effect))).toEqual(['heal_hp', 'role']);
  expect(items.filter(({ metadata }) => droppedItemKeys(metadata.loot).length > 0)).toHaveLength(9);
});
