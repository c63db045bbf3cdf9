import type { Item, Mob, Settings, World } from '@fragua/contracts';

/** A world with its entries found by key and its settings filled in. */
export interface Lookup {
  readonly world: World;
  readonly settings: Settings;
  readonly items: ReadonlyMap<string, Item>;
  readonly mobs: ReadonlyMap<string, Mob>;
}
