import { combat, inventory } from '@fragua/contracts';
import { activeDefinition, type Answer, done, type Named, readCatalogue, type Work } from '@fragua/kernel';
import type { MobFinder } from './rules/areas';
import { type Gear, pieceOf, piecesOf } from './rules/gear';

export const mobs = combat.mobs.stream;
export const areas = combat.areas.stream;

export function named({ key, name }: Named): Named {
  return { key, name };
}

export async function mobFinder(work: Work): Promise<MobFinder> {
  const catalogue = await readCatalogue(work, mobs);
  return (key) => activeDefinition(catalogue, key);
}

/** Those of these items that are undefined or retired. */
export async function unobtainableOf(work: Work, keys: string[]): Promise<Answer<string[]>> {
  const today = await itemsToday(work, {}, keys);
  return today.status === 'done' ? done(today.data.unobtainable) : today;
}

/**
 * Worn gear under its items' terms of today, so that an admin's edit reaches those who already wear the item, and from
 * the same request those of the drops that are undefined or retired.
 */
export async function itemsToday(
  work: Work,
  gear: Gear,
  drops: string[],
): Promise<Answer<{ gear: Gear; unobtainable: string[] }>> {
  const pieces = piecesOf(gear);
  if (pieces.length + drops.length === 0) return done({ gear, unobtainable: [] });
  const found = await work.ask(inventory.fightItems, { worn: pieces.map(([, { item }]) => item), drops });
  if (found.status === 'refused') return found;
  const { worn, unobtainable } = found.data;
  const today = pieces.map(([slot, piece]) => {
    const item = worn.find(({ key }) => key === piece.item);
    return [slot, item ? pieceOf(item, piece.wear) : piece] as const;
  });
  return done({ gear: Object.fromEntries(today), unobtainable });
}

export async function gearToday(work: Work, gear: Gear): Promise<Gear> {
  const today = await itemsToday(work, gear, []);
  return today.status === 'done' ? today.data.gear : gear;
}
