import type { View } from '@fragua/contracts';
import { type ChatReply, type ChatRequest, COLORS, respond } from '@fragua/gateway/chat';
import type { Answer } from './answer';
import { type Bot, namesOf, type Reader } from './bot';
import { amend, canShowIn, lacking, post } from './channels';
import { logFailure, refusalStatus } from './failures';
import { callOf } from './render/message';

/** An edit notifies nobody, so those whom an edited view addresses are called to it by a short message. */
async function callTo(bot: Bot, view: View, reader: Reader, { thread }: Answer, message: string): Promise<void> {
  const body = callOf(view, namesOf(reader));
  if (!body) return;
  const quotable =
    lacking(bot.guild(reader.guild)?.channels.cache.get(thread.channel), ['ReadMessageHistory']).length === 0;
  await post(
    bot.rest,
    thread.channel,
    { body },
    bot.gateway.hash('call', thread.event),
    quotable ? message : undefined,
  ).catch((error: unknown) => logFailure(bot.gateway.log, 'could not call a player', error));
}

/** Whether a view would be lost on others if it took the place of a private one. */
function concernsOthers({ private: hidden, sequel, replaces, subject, addressed = [] }: View): boolean {
  return !hidden && (sequel !== undefined || (replaces === true && (subject !== undefined || addressed.length > 0)));
}

/** A public result of a private button goes into its subject's message, and the private view moves on to its sequel. */
async function presentApart(
  bot: Bot,
  request: ChatRequest,
  reader: Reader,
  answer: Answer,
  reply: ChatReply,
): Promise<void> {
  const { view } = reply;
  const { channel, event } = answer.thread;
  const payload = await bot.render({ ...view, addressed: [] }, reader);
  const known = await bot.subjects.messageOf(reader, channel, view.subject);
  const amended = known !== undefined && (await amend(bot.rest, channel, known, payload));
  const message = amended ? known : await post(bot.rest, channel, payload, bot.gateway.hash('reply', event));
  await bot.subjects.note(reader, channel, view.subject, message);

  const next =
    view.sequel === undefined
      ? undefined
      : await respond(bot.gateway, { ...request, id: `${request.id}.sequel`, input: { action: view.sequel } });
  const shown =
    next?.status === 'done'
      ? next.view
      : { text: (await bot.textsOf(reader.guild)).discord.answered, color: COLORS.plain };
  await answer.show({ status: 'done', data: null, view: { ...shown, private: true, replaces: true } }, reader);
  await callTo(bot, view, reader, answer, message);
}

async function presentWhole(
  bot: Bot,
  request: ChatRequest,
  reader: Reader,
  answer: Answer,
  given: ChatReply,
): Promise<void> {
  const { channel, source, placeholder, closed } = answer.thread;
  // Whoever asked is looking already.
  const view = {
    ...given.view,
    addressed: given.view.private ? [] : given.view.addressed?.filter((user) => user !== reader.user),
  };
  const reply = { ...given, view };
  const open = !closed && canShowIn(bot.guild(reader.guild)?.channels.cache.get(channel));
  if (source?.ephemeral && open && concernsOthers(view)) return presentApart(bot, request, reader, answer, reply);

  const edits = (view.replaces === true && source !== undefined) || placeholder !== undefined || answer.isDeferred;
  const message = await answer.show(edits ? { ...reply, view: { ...view, addressed: [] } } : reply, reader);
  await bot.subjects.note(reader, channel, view.subject, message);
  if (edits && message !== undefined) await callTo(bot, view, reader, answer, message);
}

const BAD_REQUEST = 400;

/**
 * Puts a reply before those whom it is for. Its command has acted, so a refusal is not the end: the reply is tried once
 * more as a direct answer, unless Discord objects to the message itself, and then as plain text.
 */
export async function present(
  bot: Bot,
  request: ChatRequest,
  reader: Reader,
  answer: Answer,
  reply: ChatReply,
): Promise<void> {
  const tried = (): Promise<number | undefined> =>
    presentWhole(bot, request, reader, answer, reply).then(
      () => undefined,
      (error: unknown) => {
        const status = refusalStatus(error);
        if (status === undefined) throw error;
        logFailure(bot.gateway.log, 'a reply was refused; trying another way', error);
        return status;
      },
    );
  const refusal = await tried();
  if (refusal === undefined) return;
  answer.thread.closed = true;
  if (refusal === BAD_REQUEST || (await tried()) !== undefined) await answer.showPlainly(reply, reader);
}
