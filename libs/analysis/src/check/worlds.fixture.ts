import { type World, worldSchema, type WorldInput } from '@fragua/contracts';

type Item = NonNullable<WorldInput['items']>[number];
type Mob = NonNullable<WorldInput['mobs']>[number];

export function worldOf(input: WorldInput): World {
  return worldSchema.parse(input);
}

/** At the usual `sellPercent` it sells for half of `coins`. */
export function item(key: string, coins: number = 0, metadata: Item['metadata'] = {}, more: Partial<Item> = {}): Item {
  return { key, name: key, type: metadata.slot ? 'equipment' : 'material', value: { coins }, metadata, ...more };
}

export function mob(key: string, base: Partial<Mob['base']> = {}, more: Partial<Mob> = {}): Mob {
  return { key, name: key, tier: 1, base: { hp: 10, attack: 3, ...base }, ...more };
}
