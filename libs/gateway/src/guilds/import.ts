import { readWorld } from '@fragua/analysis';
import { CONTENT_KINDS, refuse, type World, WORLD_SECTIONS } from '@fragua/contracts';
import { type Answer, type ContentKind, done, type Finding, type Language, MAX_ENTRIES } from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
import type { Gateway } from '../gateway';
import { exportWorld, type Stored, storeWorld } from './world';

export interface Imported {
  readonly stored: Stored;
  readonly warnings: Finding[];
}

/** Checks a file whole, beside what the guild already has, and only then stores it. */
export async function importWorld(
  gateway: Gateway,
  caller: Call,
  file: Uint8Array | string,
  language: Language = 'en',
): Promise<Answer<Imported>> {
  if (caller.actor.role === 'player') return refuse('forbidden', {});
  const current = await exportWorld(gateway, caller.guild);
  if (current.status === 'refused') return current;
  const { items, mobs, settings } = current.data;
  const known = { items: items.map(({ key }) => key), mobs: mobs.map(({ key }) => key), fuelItem: settings.fuelItem };
  const { errors, warnings, world } = readWorld(file, { language, known });
  if (!world) return refuse('invalid_world', { errors, warnings });
  if (passesLimit(current.data, world)) return refuse('too_many_entries', { limit: MAX_ENTRIES });

  const stored = await storeWorld(gateway, caller, world);
  return stored.status === 'refused' ? stored : done({ stored: stored.data, warnings });
}

function passesLimit(current: World, added: World): boolean {
  return WORLD_SECTIONS.some((section) => {
    const kind: ContentKind = CONTENT_KINDS[section];
    return (
      new Set([...current[section], ...added[section]].map((entry) => kind.identify(entry).key)).size > MAX_ENTRIES
    );
  });
}
