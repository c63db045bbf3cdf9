import { keysOf, type World, WORLD_SECTIONS, type WorldSection } from '@fragua/contracts';

/** The world that importing a file would leave: its entries take the place of those with their keys, or are added. */
export function worldWith(current: World, file: World): World {
  const merged = { ...current, settings: { ...current.settings, ...file.settings } };
  for (const section of WORLD_SECTIONS) {
    const entries = new Map<string, unknown>();
    for (const world of [current, file])
      keysOf(world, section).forEach((key, place) => entries.set(key, world[section][place]));
    Object.assign(merged, { [section]: [...entries.values()] });
  }
  return merged;
}

export function worldWithout(world: World, section: WorldSection, key: string): World {
  const keys = keysOf(world, section);
  return { ...world, [section]: world[section].filter((_, place) => keys[place] !== key) };
}
