import { blockEndSchema, economy, MAX_BLOCK_SECONDS } from '@fragua/contracts';
import { Blocks } from '@fragua/gateway/core';
import { GUILD, PLAYER, route } from '@fragua/gateway/http';
import { done, pageFields, pagingFields } from '@fragua/kernel';
import { z } from 'zod';

const TAG = 'players';

const reason = z.string().max(economy.MAX_REASON).optional();
const blockSchema = z.object({
  user: z.string(),
  at: z.number(),
  until: blockEndSchema,
  reason: z.string().nullable(),
});

const block = route({
  id: 'blockPlayer',
  method: 'POST',
  path: `${PLAYER}/blocks`,
  tag: TAG,
  summary: 'Blocks someone, in place of any block that they have.',
  description:
    "Players' commands by or to them are refused as `blocked`, their offers are withdrawn, and they leave the boards.",
  access: 'admin',
  right: 'money',
  input: z.object({
    seconds: z.int().min(1).max(MAX_BLOCK_SECONDS).optional().describe('Left out, it lasts until it is lifted.'),
    reason: reason.describe('Shown in each refusal. Mentions and Discord ids are dropped from it.'),
  }),
  example: { seconds: 86_400, reason: 'fake accounts' },
  reply: blockSchema,
  refusals: ['too_many_blocks'],
  mayDefer: true,
  async run({ api: { gateway }, bearer: { actor }, guild, user, id, input }) {
    const made = await gateway.get(Blocks).block({ guild, actor, id }, user, input);
    return made.status === 'done' ? done({ user, ...made.data }) : made;
  },
});

const unblock = route({
  id: 'unblockPlayer',
  method: 'DELETE',
  path: `${PLAYER}/blocks`,
  tag: TAG,
  summary: "Lifts someone's block.",
  access: 'admin',
  right: 'money',
  description: 'The reason may also come in a JSON body.',
  input: z.object({ reason }),
  readsBody: true,
  reply: z.object({ user: z.string(), lifted: z.boolean().describe('False if they were not blocked.') }),
  mayDefer: true,
  run: async ({ api: { gateway }, bearer: { actor }, guild, user, id, input }) =>
    done({ user, lifted: await gateway.get(Blocks).lift({ guild, actor, id }, user, input.reason) }),
});

const listedSchema = blockSchema.extend({
  user: z.string().nullable().describe('Null for someone who has been erased.'),
  name: z.string().nullable(),
  by: z.string().nullable().describe('The user who made it. Null for a program, or someone who has been erased.'),
});

const list = route({
  id: 'listBlocks',
  method: 'GET',
  path: `${GUILD}/blocks`,
  tag: TAG,
  summary: 'The blocks in force, the latest first.',
  access: 'admin',
  right: 'either',
  input: z.object(pagingFields),
  reply: z.object({ ...pageFields(listedSchema), total: z.int() }),
  async run({ api: { gateway }, guild, input }) {
    const page = await gateway.get(Blocks).page(guild, input);
    const people = await gateway.people.behind(
      guild,
      page.rows.flatMap(({ player, by }) => [player, by].flatMap((id) => id ?? [])),
    );
    const rows = page.rows.map(({ player, by, ...terms }) => {
      const { user = null, name = null } = people.get(player ?? '') ?? {};
      return { user, name, by: people.get(by ?? '')?.user ?? null, ...terms };
    });
    return done({ ...page, rows });
  },
});

export const blockRoutes = [block, unblock, list];
