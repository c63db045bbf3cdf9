import { refuse, WORLD_SECTIONS } from '@fragua/contracts';
import { type Gateway, lacking, unlessOutage } from '@fragua/gateway/core';
import {
  type Answer,
  done,
  type Finding,
  type Language,
  MAX_CONTENT_SIZE,
  MAX_ENTRIES,
  type Refusal,
} from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
import { type PackedWorld, WorkerPool, type WorldDifference } from '@fragua/workers';
import { readProposal } from './proposal';
import { reviewProposal } from './review';
import { barredFromStoring, type Stored, storePacked } from './world';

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
  const barred = lacking(caller.actor, 'content');
  if (barred) return barred;
  return gateway.get(WorkerPool).inTurn(caller.guild, async (run) => {
    const proposal =
      (await unlessOutage(readProposal(gateway, caller.guild, run, file, language))) ?? refuse('unavailable', {});
    if (proposal.status === 'refused') return proposal;
    const { current, world } = proposal.data;
    const stored = passedLimit(current, world) ?? (await storePacked(gateway, caller, world));
    if (stored.status === 'refused') return stored;
    return done({ stored: stored.data, warnings: await reviewProposal(gateway, run, proposal.data, language) });
  });
}

/** What importing a file would change, and what the check would say of it. It stores nothing, and refuses an editor as the import would. */
export function previewImport(
  gateway: Gateway,
  { guild, actor }: Call,
  file: Uint8Array | string,
  language: Language,
): Promise<Answer<WorldDifference>> {
  return gateway.get(WorkerPool).inTurn(guild, async (run) => {
    const proposal = await readProposal(gateway, guild, run, file, language);
    if (proposal.status === 'refused') return proposal;
    const isEditor = !lacking(actor, 'content');
    const barred = isEditor && (await barredFromStoring(gateway, { guild, actor }, proposal.data.world));
    if (barred) return barred;
    const compared = await run('compareImport', proposal.data);
    if (compared.status === 'refused') return compared;
    return done({ ...compared.data, warnings: await reviewProposal(gateway, run, proposal.data, language) });
  });
}

/** The owners hold these limits too, but would refuse only the part that passes one, after storing those before it. */
function passedLimit(current: PackedWorld, added: PackedWorld): Refusal | undefined {
  const total = (sizes: Map<string, number>): number => [...sizes.values()].reduce((sum, size) => sum + size, 0);
  for (const section of WORLD_SECTIONS) {
    const after = new Map([...current[section].sizes, ...added[section].sizes]);
    if (after.size > MAX_ENTRIES) return refuse('too_many_entries', { limit: MAX_ENTRIES });
    const size = total(after);
    if (size > MAX_CONTENT_SIZE && size > total(current[section].sizes))
      return refuse('world_full', { section, size, limit: MAX_CONTENT_SIZE, withRetired: false });
  }
  return undefined;
}
