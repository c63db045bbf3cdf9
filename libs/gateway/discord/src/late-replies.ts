import { type ChatRequest, respond } from '@fragua/gateway/chat';
import { DAY } from '@fragua/kernel';
import { z } from 'zod';
import { Answer, type Thread, threadSchema } from './answer';
import type { Bot, Reader } from './bot';
import type { Courier, DeliveryKind } from './deliveries';
import { present } from './presenting';
import { lookUpIn } from './speakers';

const texts = z.record(z.string(), z.string());

const lateSchema = z.object({
  request: z.object({
    id: z.string(),
    user: z.string(),
    name: z.string().optional(),
    userName: z.string().optional(),
    admin: z.boolean(),
    roles: z.array(z.string()).optional(),
    guildInfo: z.object({ name: z.string(), members: z.number(), owner: z.string() }).optional(),
    prefix: z.string().optional(),
    input: z.union([
      z.object({ text: z.string() }),
      z.object({ command: z.string(), args: texts }),
      z.object({ action: z.string(), values: texts.optional() }),
    ]),
  }),
  file: z.object({ name: z.string(), base64: z.string() }).optional(),
  thread: threadSchema,
});
type Late = z.infer<typeof lateSchema>;

/** Its life ends before the command's receipt does: asked after that, the command would run again. */
export const LATE_REPLY: DeliveryKind<Late> = { name: 'reply', parcel: lateSchema, life: 6 * DAY };

/** These say nothing of what became of the first try. */
export const NO_ANSWER = new Set(['unavailable', 'overloaded']);

/** Keeps a request that was answered with `pending`, to ask it again under the same id. */
export async function awaitResult(
  bot: Bot,
  request: ChatRequest,
  { guild, player }: Reader,
  thread: Thread,
): Promise<void> {
  const { attachment } = request;
  const bytes = await attachment?.read().catch(() => undefined);
  const file = attachment && bytes && { name: attachment.name, base64: Buffer.from(bytes).toString('base64') };
  const parcel = lateSchema.parse({ request, file, thread });
  await bot.deliveries.add(LATE_REPLY, { id: bot.gateway.hash('late', thread.event), guild, player, parcel });
}

export function lateReplyCourier(bot: Bot): Courier<Late> {
  return async ({ guild, player, parcel: { request, file, thread } }) => {
    const bytes = Buffer.from(file?.base64 ?? '', 'base64');
    const attachment = file && { name: file.name, size: bytes.length, read: () => Promise.resolve(bytes) };
    const again = { ...request, guild, attachment, lookUp: lookUpIn(bot, guild) };
    const reply = await respond(bot.gateway, again);
    if (reply.status === 'pending' || NO_ANSWER.has(reply.code ?? '')) return 'later';
    await present(bot, again, { ...request, guild, player }, new Answer(bot, thread), reply);
    return 'delivered';
  };
}
