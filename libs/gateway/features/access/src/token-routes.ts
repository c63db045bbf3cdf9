import { refuse } from '@fragua/contracts';
import { dailyLimitSchema, GUILD, route, scopeSchema, tokenSchema } from '@fragua/gateway/http';
import { done, idSchema, pageFields, pagingFields, rightSchema } from '@fragua/kernel';
import { z } from 'zod';

const TAG = 'tokens';
const TEN_YEARS = 10 * 365 * 86_400;

const me = route({
  id: 'getMe',
  method: 'GET',
  path: '/v1/me',
  tag: TAG,
  summary: 'What this token is.',
  access: 'token',
  input: z.object({}),
  reply: z.object({
    id: z.string(),
    scope: z.enum(['operator', ...scopeSchema.options]),
    guild: z.string().nullable(),
    user: z.string().nullable(),
    expiresAt: z.number().nullable(),
    rights: z.array(rightSchema).describe("An admin token's, or the operator's."),
  }),
  run({ bearer: { grant, rights } }) {
    const { id, scope, guild, user, expiresAt } = grant;
    return Promise.resolve(done({ id, scope, guild, user, expiresAt, rights }));
  },
});

const make = route({
  id: 'createToken',
  method: 'POST',
  path: `${GUILD}/tokens`,
  tag: TAG,
  summary: 'Makes a token for this guild.',
  description:
    'Only its hash is stored, so keep `token`. An admin token can bind it to no user but its own; what it makes has no right that it lacks, ends when it does, and makes no tokens in turn.',
  access: 'admin',
  right: 'either',
  input: z
    .object({
      scope: scopeSchema,
      user: idSchema.optional().describe('Whom it plays as: required for `player`, optional for `admin`.'),
      rights: z
        .array(rightSchema)
        .min(1)
        .max(10)
        .optional()
        .describe(
          'For `admin`. Left out, those of the admin token that makes it, or else content and money. `manage` brings both.',
        ),
      dailyLimit: dailyLimitSchema
        .optional()
        .describe('Required for `grant`: the most that it grants in a UTC day. What is left out is 0.'),
      label: z
        .string()
        .max(100)
        .refine((label) => !/[\p{Cc}\p{Cs}]/u.test(label), 'must be one line of text')
        .optional(),
      expiresIn: z.int().min(1).max(TEN_YEARS).optional().describe('In seconds. Left out, it lasts until revoked.'),
    })
    .refine(({ scope, user }) => scope !== 'player' || user !== undefined, {
      path: ['user'],
      error: 'is required for a player token',
    })
    .refine(({ scope, user }) => scope !== 'read' || user === undefined, {
      path: ['user'],
      error: 'must be left out for a read-only token',
    })
    .refine(({ scope, user }) => scope !== 'grant' || user === undefined, {
      path: ['user'],
      error: 'must be left out for a granting token',
    })
    .refine(({ scope, rights }) => scope === 'admin' || rights === undefined, {
      path: ['rights'],
      error: 'are only for an admin token',
    })
    .refine(({ scope, dailyLimit }) => (scope === 'grant') === (dailyLimit !== undefined), {
      path: ['dailyLimit'],
      error: 'is required for a granting token, and only for one',
    }),
  reply: tokenSchema.extend({ token: z.string() }),
  example: { scope: 'player', user: 'ana', expiresIn: 86_400 },
  answers: 'created',
  refusals: ['too_many_tokens'],
  run: ({ api, bearer, guild, id, input }) =>
    api.tokens.make({ ...input, guild, maker: bearer, actor: bearer.actor, seed: id }),
});

const list = route({
  id: 'listTokens',
  method: 'GET',
  path: `${GUILD}/tokens`,
  tag: TAG,
  summary: "The guild's valid tokens, the oldest first.",
  access: 'admin',
  right: 'either',
  input: z.object(pagingFields),
  reply: z.object(pageFields(tokenSchema)),
  run: async ({ api, guild, input }) => done(await api.tokens.list(guild, input)),
});

const revoke = route({
  id: 'revokeToken',
  method: 'DELETE',
  path: `${GUILD}/tokens/{id}`,
  tag: TAG,
  summary: 'Revokes a token and those that it made, and closes their streams.',
  description: 'A token with one right revokes only itself and those that it made.',
  access: 'admin',
  right: 'either',
  input: z.object({}),
  reply: z.object({ revoked: z.string() }),
  refusals: ['not_found'],
  run: async ({ api, bearer, guild, params: { id = '' } }) =>
    (await api.tokens.revoke(guild, id, bearer)) ? done({ revoked: id }) : refuse('not_found', {}),
});

export const tokenRoutes = [me, make, list, revoke];
