import { economy, refuse } from '@fragua/contracts';
import { type Asked, GUILD, PLAYER, type Result, route, shortcut } from '@fragua/gateway/http';
import { type Contract, done, goodsSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { forEach, isUnfinished, MAX_PLAYERS } from './several';

const players = z.array(playerSchema).min(1).max(MAX_PLAYERS).describe('Someone named twice counts once.');

const SEVERAL = {
  method: 'POST',
  tag: 'players',
  description: "Each player's is an exchange of its own, so one may be refused while the others are done.",
  access: 'admin',
  mayDefer: true,
  reply: z.object({
    rows: z.array(
      z.object({
        player: z.string(),
        status: z.enum(['done', 'refused']),
        exchange: z.string().optional(),
        goods: goodsSchema.optional(),
        code: z.string().optional().describe('Why it was refused.'),
        details: z.record(z.string(), z.unknown()).optional(),
      }),
    ),
  }),
} as const;

async function sendToEach(
  contract: Contract<z.ZodType, typeof economy.grant.reply>,
  { api: { gateway }, bearer, guild, id, input: { players: users, ...terms } }: Asked<{ players: string[] }>,
): Promise<Result> {
  const replies = await forEach([...new Set(users)], async (user) => {
    const player = await gateway.people.playerOf(guild, user);
    const caller = { guild, actor: bearer.actor, id: gateway.hash(id, user) };
    return { user, ...(await gateway.call(contract, caller, { ...terms, player })) };
  });
  if (isUnfinished(replies))
    return replies.every(({ status }) => status === 'refused') ? refuse('unavailable', {}) : { status: 'pending' };
  const rows = replies.map(({ user, ...reply }) => ({
    ...(reply.status === 'done' ? { status: reply.status, ...reply.data } : reply),
    player: user,
  }));
  return done({ rows: await gateway.people.reveal(guild, rows) });
}

export const goodsRoutes = [
  shortcut('grant', `${PLAYER}/grants`, economy.grant, { example: { coins: 100 } }),
  route({
    ...SEVERAL,
    id: 'grantToSeveral',
    path: `${GUILD}/grants`,
    summary: 'Creates the same goods for each of several players.',
    right: economy.grant.right,
    input: economy.grant.input.omit({ player: true }).extend({ players }),
    example: { players: ['ana', 'bea'], coins: 100, reason: 'Tournament' },
    run: (asked) => sendToEach(economy.grant, asked),
  }),
  route({
    ...SEVERAL,
    id: 'removeFromSeveral',
    path: `${GUILD}/removals`,
    summary: 'Destroys coins, gems or an item of each of several players.',
    right: economy.remove.right,
    input: economy.remove.input.omit({ player: true }).extend({ players }),
    example: { players: ['ana', 'bea'], asset: 'coins', amount: 'all', reason: 'Exploit' },
    run: (asked) => sendToEach(economy.remove, asked),
  }),
];
