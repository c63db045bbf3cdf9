import { MAX_FILE_BYTES } from '@fragua/content';
import { type ChatReply, type ChatRequest, COLORS, respond } from '@fragua/gateway/chat';
import { Absences } from '@fragua/gateway/core';
import type { Answer } from './answer';
import type { Bot, Reader } from './bot';
import { logFailure } from './failures';
import { awaitResult } from './late-replies';
import { present } from './presenting';
import { parentOfOwn } from './subject-threads';
import { UploadFailure } from './uploads';

const MEGABYTE = 1024 * 1024;

/** The reply to a request. When there can be none, it says so in place of leaving the player waiting. */
export async function replyTo(bot: Bot, request: ChatRequest): Promise<ChatReply> {
  try {
    return await respond(bot.gateway, request);
  } catch (error) {
    const { discord } = await bot.textsOf(request.guild);
    const refusal = (text: string): ChatReply => ({ status: 'refused', data: null, view: { text, color: COLORS.bad } });
    if (error instanceof UploadFailure)
      return refusal(error.tooLarge ? discord.uploadTooLarge(MAX_FILE_BYTES / MEGABYTE) : discord.uploadLost);
    logFailure(bot.gateway.log, 'a command failed', error);
    return refusal(discord.failed);
  }
}

/** The speaker as a player, whose notices go to this channel from now on. */
export async function arrive(bot: Bot, { guild, user, name }: ChatRequest, channel: string): Promise<Reader> {
  const player = await bot.gateway.people.playerOf(guild, user, name);
  await bot.gateway.get(Absences).notePresent(guild, user);
  // A thread of the bot's own is for one subject, and other notices would reopen it once that is over.
  const parent = parentOfOwn(bot.guild(guild)?.channels.cache.get(channel));
  await bot.places.note(guild, player, parent ?? channel);
  return { guild, user, name, player };
}

/** Shows a reply. A pending one is followed up even if Discord would not take the word that it is pending. */
export async function deliver(
  bot: Bot,
  request: ChatRequest,
  reader: Reader,
  answer: Answer,
  reply: ChatReply,
): Promise<void> {
  try {
    await present(bot, request, reader, answer, reply);
  } finally {
    if (reply.status === 'pending') await awaitResult(bot, request, reader, answer.thread);
  }
}
