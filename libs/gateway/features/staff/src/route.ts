import { Chat } from '@fragua/gateway/chat';
import { isPlayerId, LargeTransfers, StaffLog } from '@fragua/gateway/core';
import { GUILD, route } from '@fragua/gateway/http';
import { done, idSchema, pageFields, pagingFields, type PlayerId } from '@fragua/kernel';
import { z } from 'zod';
import { actText, learnEntries } from './entry-text';
import { inOwnWords } from './texts';

const entrySchema = z.object({
  id: z.string(),
  at: z.number(),
  act: z
    .string()
    .describe(
      'Such as `economy.grant`, `content.define`, `settings_changed`, `token_made`, `large_transfer` or `erasure`.',
    ),
  author: z.string().nullable().describe('A user id, or the player id of someone erased. Null if no person acted.'),
  token: z.string().nullable().describe("`operator`, or a scoped token's id."),
  tokenLabel: z.string().nullable(),
  players: z.array(z.string()).describe('Whom it is about.'),
  details: z.record(z.string(), z.unknown()),
  reason: z.string().nullable(),
  confirmed: z.boolean().describe('False while its service has not said that it was done.'),
  text: z.string().describe('What was done, in the language of `Accept-Language`.'),
});

export const staffLogRoute = route({
  id: 'readStaffLog',
  method: 'GET',
  path: `${GUILD}/staff-log`,
  tag: 'staff',
  summary: "What the guild's staff and tokens have done, with large transfers and erasures, the latest first.",
  access: 'admin',
  right: 'either',
  input: z.object({
    author: idSchema.optional().describe('Only what this user did. For someone erased, their player id.'),
    player: idSchema.optional().describe('Only what is about this user.'),
    involving: idSchema.optional().describe('Only what this user did, or what is about them.'),
    token: idSchema.optional().describe('Only what the token with this id did.'),
    ...pagingFields,
  }),
  reply: z.object(pageFields(entrySchema)),
  async run({ api: { gateway }, guild, language, input: { author, player, involving, token, ...paging } }) {
    const playerOf = async (user: string | undefined): Promise<PlayerId | undefined> =>
      user === undefined || isPlayerId(user) ? user : gateway.people.lookUp(guild, user);
    await gateway.get(LargeTransfers).catchUp(guild);
    const filter = {
      author: await playerOf(author),
      player: await playerOf(player),
      involving: await playerOf(involving),
      token,
    };
    const { rows, next } = await gateway.get(StaffLog).read(guild, filter, paging);
    const chat = inOwnWords((await Chat.forEveryone(gateway, guild)).inLanguage(language));
    await learnEntries(chat, rows);
    const entries = rows.map((entry) => entrySchema.parse({ ...entry, text: actText(chat, entry) }));
    return done({ rows: await gateway.people.reveal(guild, entries), next });
  },
});
