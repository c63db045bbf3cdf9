import {
  areaReferences,
  itemReferences,
  mobReferences,
  mutationReferences,
  offerReferences,
  type Reference,
} from '@fragua/analysis';
import { CONTENT_KINDS, smeltProductOf, type World, type WorldSection } from '@fragua/contracts';

export interface Dependent {
  readonly section: WorldSection | 'settings';
  readonly key: string;
}

/** The entries that name this one, and that will skip or refuse it once it is retired. */
export function dependentsOf(world: World, section: WorldSection, key: string): Dependent[] {
  const isIt = (reference: Reference): boolean => `${reference.kind}s` === section && reference.key === key;
  const among = <S extends WorldSection>(other: S, references: (entry: World[S][number]) => Reference[]): Dependent[] =>
    world[other].flatMap((entry) =>
      references(entry).some(isIt) ? [{ section: other, key: CONTENT_KINDS[other].identify(entry).key }] : [],
    );
  const isFuel = section === 'items' && key === world.settings.fuelItem && world.items.some(smeltProductOf);
  return [
    ...among('items', itemReferences),
    ...among('offers', offerReferences),
    ...among('mobs', mobReferences),
    ...among('areas', areaReferences),
    ...among('mutations', mutationReferences),
    ...(isFuel ? [{ section: 'settings', key: 'fuelItem' } as const] : []),
  ];
}
