import { type Area, type Drops, isDropTable, type Item, type Mob, type Mutation, type Offer } from '@fragua/contracts';
import type { Path } from './report';

/** A place where one entry names another. */
export interface Reference {
  readonly kind: 'item' | 'mob';
  readonly key: string;
  /** From the entry that names it. */
  readonly path: Path;
}

function item(key: string | null, ...path: Path): Reference[] {
  return key === null ? [] : [{ kind: 'item', key, path }];
}

function itemsIn(map: object | null, ...path: Path): Reference[] {
  return Object.keys(map ?? {}).flatMap((key) => item(key, ...path, key));
}

export function dropReferences(drops: Drops | null, ...path: Path): Reference[] {
  if (Array.isArray(drops)) return drops.flatMap(({ itemKey }, index) => item(itemKey, ...path, index, 'itemKey'));
  return drops !== null && isDropTable(drops) ? itemsIn(drops.items, ...path, 'items') : itemsIn(drops, ...path);
}

export function itemReferences({ metadata }: Item): Reference[] {
  return [
    ...itemsIn(metadata.recipe, 'metadata', 'recipe'),
    ...item(metadata.smelts_into, 'metadata', 'smelts_into'),
    ...dropReferences(metadata.loot, 'metadata', 'loot'),
  ];
}

export function offerReferences({ itemKey, price, metadata }: Offer): Reference[] {
  return [
    ...item(itemKey, 'itemKey'),
    ...itemsIn(price.items, 'price', 'items'),
    ...metadata.bundle.flatMap((key, index) => item(key, 'metadata', 'bundle', index)),
  ];
}

export function mobReferences({ drops }: Mob): Reference[] {
  return dropReferences(drops, 'drops');
}

export function levelReferences({ mobs, bossKey, requirements }: Area['levels'][number], ...path: Path): Reference[] {
  return [
    ...mobs.map((key, index): Reference => ({ kind: 'mob', key, path: [...path, 'mobs', index] })),
    ...(bossKey === null ? [] : [{ kind: 'mob', key: bossKey, path: [...path, 'bossKey'] } as const]),
    ...itemsIn(requirements.items, ...path, 'requirements', 'items'),
  ];
}

export function areaReferences({ levels }: Area): Reference[] {
  return levels.flatMap((level, index) => levelReferences(level, 'levels', index));
}

export function mutationReferences({ from_item, to_item, requirements }: Mutation): Reference[] {
  return [
    ...item(from_item, 'from_item'),
    ...item(to_item, 'to_item'),
    ...itemsIn(requirements.items, 'requirements', 'items'),
  ];
}
