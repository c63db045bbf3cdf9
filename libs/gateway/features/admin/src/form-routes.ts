import { readTyped, typedEntrySchema, typedReadSchema } from '@fragua/content';
import { formSectionSchema, WORLD_SECTIONS } from '@fragua/contracts';
import { Servers } from '@fragua/gateway/core';
import { GUILD, route } from '@fragua/gateway/http';
import { dependentsOf } from '@fragua/gateway/worlds';
import { done } from '@fragua/kernel';
import { WorkerPool } from '@fragua/workers';
import { z } from 'zod';

/** Past this an entry is read in a worker, so that it delays no other guild. */
const SMALL_ENTRY = 20_000;

const read = route({
  id: 'readEntry',
  method: 'POST',
  path: `${GUILD}/world/read`,
  tag: 'world',
  summary: 'Reads one entry as a form holds it: its typed numbers, its errors and the odds of its drops.',
  description: 'Nothing is stored, and the rest of the world is not looked at.',
  access: 'admin',
  right: 'either',
  input: typedEntrySchema,
  reply: typedReadSchema,
  refusals: ['too_heavy'],
  async run({ api, guild, input, language }) {
    if (JSON.stringify(input).length <= SMALL_ENTRY) return done(readTyped(input, language));
    return api.gateway.get(WorkerPool).run(guild, 'readTypedEntry', { typed: input, language });
  },
});

const uses = route({
  id: 'listUses',
  method: 'GET',
  path: `${GUILD}/world/uses`,
  tag: 'world',
  summary: 'The entries and settings that use an entry, and that retiring it would leave without it.',
  access: 'observe',
  input: z.object({ section: z.enum(WORLD_SECTIONS), key: z.string().max(200) }),
  reply: z.object({ uses: z.array(z.object({ section: formSectionSchema, key: z.string() })) }),
  async run({ api, guild, input }) {
    const found = await dependentsOf(api.gateway, guild, input.section, input.key);
    return found.status === 'refused' ? found : done({ uses: found.data });
  },
});

const namedSchema = z.object({ id: z.string(), name: z.string() });

const server = route({
  id: 'getServer',
  method: 'GET',
  path: `${GUILD}/server`,
  tag: 'world',
  summary: "The roles and channels of the guild's Discord server. Both are empty where the bot is not in one.",
  access: 'admin',
  right: 'either',
  input: z.object({}),
  reply: z.object({
    roles: z.array(namedSchema.extend({ managed: z.boolean().describe('Nobody can grant it.') })),
    channels: z.array(namedSchema),
  }),
  async run({ api, guild }) {
    const layout = api.gateway.get(Servers).layoutOf(guild);
    return done({
      roles: [...(layout?.roles ?? [])].map(([id, name]) => ({ id, name, managed: layout?.managed.has(id) ?? false })),
      channels: [...(layout?.channels ?? [])].map(([id, name]) => ({ id, name })),
    });
  },
});

export const formRoutes = [read, uses, server];
