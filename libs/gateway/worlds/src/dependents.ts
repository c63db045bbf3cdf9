import {
  CONTENT_KINDS,
  type EntryKind,
  type Reference,
  referencesOf,
  smeltProductOf,
  type World,
  WORLD_SECTIONS,
  type WorldSection,
} from '@fragua/contracts';
import type { ContentKind } from '@fragua/kernel';

export interface Dependent {
  readonly section: WorldSection | 'settings';
  readonly key: string;
}

/** The entries that name this one, and that will skip or refuse it once it is retired. */
export function dependentsOf(world: World, section: WorldSection, key: string): Dependent[] {
  const isIt = (reference: Reference): boolean => `${reference.kind}s` === section && reference.key === key;
  const among = (other: WorldSection): Dependent[] => {
    const { name, identify }: ContentKind<unknown, EntryKind> = CONTENT_KINDS[other];
    return world[other].flatMap((entry) =>
      referencesOf(name, entry).some(isIt) ? [{ section: other, key: identify(entry).key }] : [],
    );
  };
  const isFuel = section === 'items' && key === world.settings.fuelItem && world.items.some(smeltProductOf);
  return [...WORLD_SECTIONS.flatMap(among), ...(isFuel ? [{ section: 'settings', key: 'fuelItem' } as const] : [])];
}
