import { combat, inventory } from '@fragua/contracts';
import {
  activeDefinition,
  type Answer,
  done,
  type Named,
  type PlayerId,
  readCatalogue,
  type Work,
} from '@fragua/kernel';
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
  if (keys.length === 0) return done([]);
  const labels = await work.ask(inventory.labels, { keys });
  if (labels.status === 'refused') return labels;
  const live = new Set(labels.data.items.flatMap(({ key, retired }) => (retired ? [] : key)));
  return done(keys.filter((key) => !live.has(key)));
}

/** Worn gear under its items' terms of today, so that an admin's edit reaches those who already wear the item. */
export async function gearToday(work: Work, player: PlayerId, gear: Gear): Promise<Gear> {
  const pieces = piecesOf(gear).map(async ([slot, piece]) => {
    const found = await work.ask(inventory.findHeld, { player, name: piece.item });
    return [slot, found.status === 'done' ? pieceOf(found.data.item, piece.wear) : piece] as const;
  });
  return Object.fromEntries(await Promise.all(pieces));
}
