import { Chat, readGoods } from '@fragua/gateway/chat';
import { GUILD, route } from '@fragua/gateway/http';
import { amountSchema, assetSchema, done, parseSpan } from '@fragua/kernel';
import { z } from 'zod';

const MAX_TIME = 50;
const MAX_GOODS = 500;

export const readingRoute = route({
  id: 'readTyped',
  method: 'GET',
  path: `${GUILD}/readings`,
  tag: 'staff',
  summary: 'Reads a length of time or a list of goods as the chat would, for a form to send to another route.',
  access: 'admin',
  right: 'either',
  input: z.object({
    time: z.string().max(MAX_TIME).optional().describe('Such as `1d12h` or `2 weeks`.'),
    goods: z.string().max(MAX_GOODS).optional().describe('Such as `1.500 coins, 3 wood`.'),
  }),
  reply: z.object({
    seconds: z.number().nullable().describe('Null unless the whole of `time` is a length of time.'),
    goods: z.array(z.object({ asset: assetSchema, quantity: amountSchema })),
  }),
  refusals: ['unknown_item', 'ambiguous', 'invalid_amount'],
  async run({ api: { gateway }, guild, language, input: { time = '', goods } }) {
    const lots =
      goods === undefined
        ? done([])
        : await readGoods((await Chat.forEveryone(gateway, guild)).inLanguage(language), goods);
    return lots.status === 'refused' ? lots : done({ seconds: parseSpan(time) ?? null, goods: lots.data });
  },
});
