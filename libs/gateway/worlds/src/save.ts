import { CONTENT_KINDS, WORLD_SECTIONS } from '@fragua/contracts';
import type { Gateway } from '@fragua/gateway/core';
import { type ContentKind, done, findingSchema, type Language, type Reply } from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
import { unpackPart, WorkerPool } from '@fragua/workers';
import { z } from 'zod';
import { readProposal } from './proposal';
import { reviewProposal } from './review';

export const saveSchema = z.object({
  section: z.enum(WORLD_SECTIONS),
  definition: z.looseObject({}).describe('One entry, as a world file holds it.'),
  replaces: z
    .object({ key: z.string(), revision: z.int().min(1) })
    .optional()
    .describe('The entry that the edit started from. Left out, or if the key is now another, the entry must be new.'),
});

export const savedSchema = z.object({ key: z.string(), warnings: z.array(findingSchema) });

/** Reads and checks one entry as an import would. The revision travels with the write, so no other edit is lost. */
export async function saveDefinition(
  gateway: Gateway,
  caller: Call,
  { section, definition: written, replaces }: z.infer<typeof saveSchema>,
  language: Language,
): Promise<Reply<z.infer<typeof savedSchema>>> {
  const file = JSON.stringify({ [section]: [written] });
  return gateway.get(WorkerPool).inTurn(caller.guild, async (run): Promise<Reply<z.infer<typeof savedSchema>>> => {
    const proposal = await readProposal(gateway, caller.guild, run, file, language, { byHand: true });
    if (proposal.status === 'refused') return proposal;
    const [definition] = proposal.data.world[section].parts.flatMap(unpackPart);
    const kind: ContentKind = CONTENT_KINDS[section];
    const { key } = kind.identify(definition);
    const edits = [{ definition, replaces: replaces?.key === key ? replaces.revision : 0 }];
    const reply = await gateway.call(kind.define, caller, { edits });
    if (reply.status !== 'done') return reply.status === 'refused' ? reply : { status: 'pending' };
    return done({ key, warnings: await reviewProposal(gateway, run, proposal.data, language) });
  });
}
