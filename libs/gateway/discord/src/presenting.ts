import type { View } from '@fragua/contracts';
import { type ChatReply, type ChatRequest, COLORS, respond } from '@fragua/gateway/chat';
import type { Answer } from './answer';
import { type Bot, namesOf, type Reader } from './bot';
import { amend, canShowIn, lacking, post } from './channels';
import { logFailure, refusalStatus } from './failures';
import { callOf } from './render/message';
import { label } from './render/text';
import { MAX_THREAD_NAME, mayStartThreadIn, parentOfOwn } from './subject-threads';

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

/** Records that the reader is looking at what a view is about, and that this message, if public, shows it. */
async function noteShown(bot: Bot, reader: Reader, channel: string, view: View, message?: string): Promise<void> {
  const about = view.subject ?? view.follows?.subject;
  if (about === undefined) return;
  bot.attention.noteAct(reader.guild, about, reader.user, channel);
  if (message !== undefined) bot.attention.noteShown(reader.guild, about, channel);
  await bot.subjects.note(reader, channel, view.subject, message);
}

function keepFresh(bot: Bot, request: ChatRequest, reader: Reader, answer: Answer, view: View): void {
  bot.privateViews.keep(request, view, async (anew) => answer.amendPrivate(await bot.render(anew, reader)));
}

/** The reply points to a new thread, which holds the view. If that fails, the view takes the pointer's place. */
async function presentInThread(
  bot: Bot,
  reader: Reader,
  answer: Answer,
  reply: ChatReply,
  { subject, name }: { readonly subject: string; readonly name: string },
): Promise<void> {
  const { view } = reply;
  const { channel, event, source } = answer.thread;
  const { discord } = await bot.textsOf(reader.guild);
  const replaces = view.replaces && !source?.ephemeral;
  const pointer = { title: view.title, text: discord.inThread, color: view.color, replaces };
  const starter = await answer.show({ ...reply, view: pointer }, reader);
  const nonce = bot.gateway.hash('opening', event);
  if (starter !== undefined) {
    try {
      await bot.threads.start(channel, starter, label(name, MAX_THREAD_NAME, namesOf(reader)));
      const message = await post(bot.rest, starter, await bot.render(view, reader), nonce);
      await bot.threads.note({ guild: reader.guild, subject, channel, thread: starter });
      return await noteShown(bot, reader, starter, view, message);
    } catch (error) {
      logFailure(bot.gateway.log, 'could not use a thread; staying in the channel', error);
    }
  }
  const payload = await bot.render({ ...view, addressed: [] }, reader);
  const amended = starter !== undefined && (await amend(bot.rest, channel, starter, payload));
  const message = amended ? starter : await post(bot.rest, channel, payload, nonce);
  await noteShown(bot, reader, channel, view, message);
  await callTo(bot, view, reader, answer, message);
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
  await noteShown(bot, reader, channel, view, message);

  const next =
    view.sequel === undefined
      ? undefined
      : await respond(bot.gateway, { ...request, id: `${request.id}.sequel`, input: { action: view.sequel } });
  const shown =
    next?.status === 'done'
      ? next.view
      : { text: (await bot.textsOf(reader.guild)).discord.answered, color: COLORS.plain };
  await answer.show({ status: 'done', data: null, view: { ...shown, private: true, replaces: true } }, reader);
  keepFresh(bot, request, reader, answer, shown);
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
  const { subject, opens } = given.view;
  const isLooking = (user: string): boolean =>
    user === reader.user ||
    (subject !== undefined && bot.attention.watchedFrom(reader.guild, subject, user) === channel);
  const view = {
    ...given.view,
    addressed: given.view.private ? [] : given.view.addressed?.filter((user) => !isLooking(user)),
  };
  const reply = { ...given, view };
  const here = bot.guild(reader.guild)?.channels.cache.get(channel);
  const open = !closed && canShowIn(here);
  if (subject !== undefined && opens !== undefined) {
    if (open && mayStartThreadIn(here)) return presentInThread(bot, reader, answer, reply, { subject, name: opens });
    const parent = parentOfOwn(here);
    if (parent) await bot.threads.note({ guild: reader.guild, subject, channel: parent, thread: channel });
  }
  if (source?.ephemeral && open && concernsOthers(view)) return presentApart(bot, request, reader, answer, reply);

  const edits = (view.replaces === true && source !== undefined) || placeholder !== undefined || answer.isDeferred;
  const message = await answer.show(edits ? { ...reply, view: { ...view, addressed: [] } } : reply, reader);
  keepFresh(bot, request, reader, answer, view);
  await noteShown(bot, reader, channel, view, message);
  if (edits && message !== undefined) await callTo(bot, view, reader, answer, message);
  if (subject !== undefined) await bot.privateViews.refresh(reader.guild, subject, reader.user);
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
