import {
  type Guild,
  type GuildBasedChannel,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { Code, refusedWith } from './failures';
import type { Payload } from './render/message';

/** What the bot asks for in its invite link. */
export const PERMISSIONS = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'ManageRoles',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** The refusals that say that a channel is gone, or is shut to the bot. */
export const CLOSED = [
  Code.UnknownChannel,
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.ThreadLocked,
  Code.InvalidActionOnArchivedThread,
];

export const sentSchema = z.object({ id: z.string() });

/** Which of these the bot lacks in a channel. Where that cannot be known, it is worth a try. */
export function lacking<P extends Permission>(channel: GuildBasedChannel | undefined, wanted: readonly P[]): P[] {
  const me = channel?.guild.members.me;
  const held = me ? channel?.permissionsFor(me) : undefined;
  const flagOf = (name: Permission): bigint =>
    PermissionFlagsBits[name === 'SendMessages' && channel?.isThread() ? 'SendMessagesInThreads' : name];
  return held ? wanted.filter((name) => !held.has(flagOf(name))) : [];
}

export function canShowIn(channel: GuildBasedChannel | undefined): boolean {
  return lacking(channel, ['ViewChannel', 'SendMessages', 'EmbedLinks']).length === 0;
}

/** The same by an interaction's `app_permissions`, which also hold for a channel that is not cached. */
export function mayPostWith(permissions: string, inThread: boolean): boolean {
  const send = inThread ? 'SendMessagesInThreads' : 'SendMessages';
  return new PermissionsBitField(BigInt(permissions)).has(['ViewChannel', send, 'EmbedLinks', 'AttachFiles']);
}

/** Where the bot speaks first in a guild. */
export function frontChannel(guild: Guild): string | undefined {
  const texts = guild.channels.cache.filter(
    (channel) => channel.isTextBased() && !channel.isVoiceBased() && !channel.isThread(),
  );
  const ordered = [...texts.values()].sort((a, b) =>
    'rawPosition' in a && 'rawPosition' in b ? a.rawPosition - b.rawPosition : 0,
  );
  return [guild.systemChannel ?? [], ordered].flat().find(canShowIn)?.id;
}

/** Discord answers a nonce that it has just seen with the earlier message, so sending again posts nothing twice. */
export async function post(
  rest: REST,
  channel: string,
  { body, files }: { readonly body: Partial<Payload['body']>; readonly files?: Payload['files'] },
  nonce: string,
  replyTo?: string,
): Promise<string> {
  const reference = replyTo === undefined ? undefined : { message_id: replyTo, fail_if_not_exists: false };
  const full = { allowed_mentions: { parse: [] }, ...body, nonce, enforce_nonce: true, message_reference: reference };
  return sentSchema.parse(await rest.post(Routes.channelMessages(channel), { body: full, files })).id;
}

export async function unlessClosed<T>(request: () => Promise<T>): Promise<T | undefined> {
  try {
    return await request();
  } catch (error) {
    if (refusedWith(error, ...CLOSED)) return undefined;
    throw error;
  }
}

/** Whether the message was still there to edit. One in an archived thread is not, though a new one can be posted. */
export async function amend(rest: REST, channel: string, message: string, payload: Payload): Promise<boolean> {
  try {
    await rest.patch(Routes.channelMessage(channel, message), payload);
    return true;
  } catch (error) {
    if (refusedWith(error, Code.UnknownMessage, Code.UnknownChannel, Code.InvalidActionOnArchivedThread)) return false;
    throw error;
  }
}
