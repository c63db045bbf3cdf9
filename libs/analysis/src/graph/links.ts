import {
  cardOf,
  comparable,
  type EntryKind,
  type Reference,
  referencesOf,
  type Relation,
  settingsSchema,
  smeltProductOf,
  suits,
  toolOf,
  toolTypeOf,
  type World,
} from '@fragua/contracts';

export interface EntryId {
  readonly kind: EntryKind;
  readonly key: string;
}
export type Link = readonly [from: EntryId, to: EntryId, relation: Relation];

type Rule = readonly [field: string, role: 'needs' | 'gives', relation: Relation];

const GOALS: Rule = ['goals', 'needs', 'goal'];

/** By the field in which one entry names another. In any other field it is a reward. */
const RULES: Readonly<Partial<Record<EntryKind, readonly Rule[]>>> = {
  item: [
    ['recipe', 'needs', 'ingredient'],
    ['smelts_into', 'gives', 'smelts'],
    ['loot', 'gives', 'holds'],
  ],
  offer: [
    ['price', 'needs', 'pays'],
    ['itemKey', 'gives', 'sells'],
    ['bundle', 'gives', 'sells'],
  ],
  mob: [['drops', 'gives', 'drops']],
  area: [
    ['mobs', 'gives', 'meets'],
    ['bossKey', 'gives', 'boss'],
    ['requirements', 'needs', 'opens'],
    ['gather', 'gives', 'gathers'],
  ],
  mutation: [
    ['from_item', 'needs', 'mutates'],
    ['requirements', 'needs', 'pays'],
    ['to_item', 'gives', 'becomes'],
  ],
  quest: [GOALS, ['after', 'needs', 'unlocks']],
  achievement: [GOALS],
  raid: [['mob', 'needs', 'raided']],
};

/** The outermost field of a path, past those that only group others. Deeper parts may be an admin's own keys. */
function fieldOf({ path }: Reference): string | number | undefined {
  return path.find((part) => typeof part === 'string' && part !== 'metadata' && part !== 'levels');
}

function grouped<T>(all: readonly T[], nameOf: (each: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const each of all) {
    const group = groups.get(nameOf(each)) ?? [];
    groups.set(nameOf(each), group);
    group.push(each);
  }
  return groups;
}

/** Gives the links that an entry's own fields make. A goal's mob stands for all that have that key or tag. */
export function linkerOf({ mobs }: World): (id: EntryId, entry: unknown) => Generator<Link> {
  const called = grouped(
    mobs.flatMap(({ key, tags }) => [key, ...tags].map((name) => ({ name, key }))),
    ({ name }) => comparable('mob', name),
  );
  return function* (id, entry) {
    for (const reference of referencesOf(id.kind, entry)) {
      const { kind, isTarget } = reference;
      const rule = RULES[id.kind]?.find(([field]) => field === fieldOf(reference));
      const named = isTarget && kind === 'mob' ? called.get(comparable(kind, reference.key)) : undefined;
      for (const { key } of named ?? [reference])
        yield rule?.[1] === 'needs' ? [{ kind, key }, id, rule[2]] : [id, { kind, key }, rule?.[2] ?? 'rewards'];
    }
  };
}

/** The links that no key spells out: a card's set, the furnace's fuel, and the tools that suit an area. */
export function* impliedLinks({ items, areas, settings }: World): Generator<Link> {
  const item = (key: string): EntryId => ({ kind: 'item', key });
  const { fuelItem } = settingsSchema.parse(settings);
  for (const each of items) {
    const [card, product] = [cardOf(each), smeltProductOf(each)];
    if (card && each.type === 'card') yield [{ kind: 'deck', key: card.deck }, item(each.key), 'card'];
    if (product !== null && each.metadata.fuel_cost !== 0) yield [item(fuelItem), item(product), 'fuel'];
  }
  const tools = grouped(
    items.flatMap((each) => [toolOf(each) ?? []].flat().map((tool) => ({ key: each.key, tool }))),
    ({ tool }) => toolTypeOf(tool.type),
  );
  for (const { key: area, levels } of areas) {
    const sites = levels.flatMap(({ gather }) => gather ?? []).toSorted((a, b) => b.minTier - a.minTier);
    // Of the sites for one type of tool, the least demanding.
    for (const [type, site] of new Map(sites.map((each) => [toolTypeOf(each.tool ?? ''), each])))
      for (const { key, tool } of tools.get(type) ?? [])
        if (suits(tool, site)) yield [item(key), { kind: 'area', key: area }, 'tool'];
  }
}
