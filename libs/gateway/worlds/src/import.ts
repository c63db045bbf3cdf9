import { CONTENT_KINDS, refuse, type World, WORLD_SECTIONS } from '@fragua/contracts';
import { type Gateway, unlessOutage } from '@fragua/gateway/core';
import { type Answer, type ContentKind, done, type Finding, type Language, MAX_ENTRIES } from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
import { readProposal, reviewProposal } from './review';
import { type Stored, storeWorld } from './world';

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
  const proposal =
    (await unlessOutage(readProposal(gateway, caller.guild, file, language))) ?? refuse('unavailable', {});
  if (proposal.status === 'refused') return proposal;
  const { current, world } = proposal.data;
  if (passesLimit(current, world)) return refuse('too_many_entries', { limit: MAX_ENTRIES });

  const stored = await storeWorld(gateway, caller, world);
  if (stored.status === 'refused') return stored;
  return done({ stored: stored.data, warnings: await reviewProposal(gateway, proposal.data, language) });
}

function passesLimit(current: World, added: World): boolean {
  return WORLD_SECTIONS.some((section) => {
    const kind: ContentKind = CONTENT_KINDS[section];
    return (
      new Set([...current[section], ...added[section]].map((entry) => kind.identify(entry).key)).size > MAX_ENTRIES
    );
  });
}
