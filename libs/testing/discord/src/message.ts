import type { ChannelEntity, MemberEntity } from './entities';
import { type Attachment, attachmentJson } from './files';
import { type Component, flatten, Kind } from './limits/components';
import { type AllowedMentions, type Embed, embedTexts, Flag } from './limits/message';

export interface MessageFields {
  readonly id: string;
  readonly channel: ChannelEntity;
  readonly author: MemberEntity;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  readonly sentAt: string;
  readonly editedAt?: string;
  readonly replyTo?: Message;
  /** Whose interaction it answers. If it is ephemeral, nobody else sees it. */
  readonly answers?: MemberEntity;
  readonly nonce?: string;
  readonly allowedMentions?: AllowedMentions;
}

/** One version of a message. It never changes, so a test can click a button that has since been edited away. */
export interface Message extends MessageFields {
  readonly ephemeral: boolean;
  /** All that can be read in it: content, embeds and text components, a line each. */
  readonly text: string;
  readonly buttons: readonly Component[];
  readonly selects: readonly Component[];
  /** The ids of the users and roles that it notifies, and `everyone` or `here`. */
  readonly pings: readonly string[];
}

function pingsOf({ allowedMentions, answers, replyTo }: MessageFields, written: string): string[] {
  // Left unsaid, an interaction's reply notifies users only, and any other message everyone that it names.
  const allowed: AllowedMentions = allowedMentions ?? {
    parse: answers ? ['users'] : ['users', 'roles', 'everyone'],
    replied_user: true,
  };
  const named = (kind: 'users' | 'roles' | 'everyone', pattern: RegExp): string[] =>
    [...written.matchAll(pattern)]
      .map(([, id = '']) => id)
      .filter((id) => allowed.parse?.includes(kind) || (kind !== 'everyone' && allowed[kind]?.includes(id)));
  return [
    ...new Set([
      ...named('users', /<@!?(\d+)>/g),
      ...named('roles', /<@&(\d+)>/g),
      ...named('everyone', /@(everyone|here)/g),
      ...(replyTo && allowed.replied_user ? [replyTo.author.id] : []),
    ]),
  ];
}

export function messageOf(fields: MessageFields): Message {
  const all = flatten(fields.components);
  const written = [fields.content, ...all.map(({ content }) => content)].flatMap((part) => part || []);
  return {
    ...fields,
    ephemeral: Boolean(fields.flags & Flag.ephemeral),
    text: [...written, ...fields.embeds.flatMap(embedTexts)].join('\n'),
    buttons: all.filter(({ type }) => type === Kind.button),
    selects: all.filter(({ type, custom_id }) => type !== Kind.button && custom_id !== undefined),
    pings: pingsOf(fields, written.join('\n')),
  };
}

/** The message as Discord's API gives it. */
export function messageJson(message: Message): object {
  const { id, channel, author, content, embeds, components, flags, nonce, replyTo, pings } = message;
  const { guild } = channel;
  const place = { channel_id: channel.id, guild_id: guild.id };
  return {
    ...{ id, content, embeds, components, flags, nonce, ...place },
    type: replyTo ? 19 : 0,
    author: author.user,
    member: author.membership(),
    attachments: message.attachments.map(attachmentJson),
    timestamp: message.sentAt,
    edited_timestamp: message.editedAt ?? null,
    tts: false,
    pinned: false,
    mention_everyone: pings.includes('everyone') || pings.includes('here'),
    mention_roles: guild.roles.map((role) => role.id).filter((role) => pings.includes(role)),
    mentions: guild.members
      .filter((member) => pings.includes(member.id))
      .map((member) => ({ ...member.user, member: member.membership() })),
    ...(replyTo && { message_reference: { ...place, message_id: replyTo.id } }),
    ...(message.answers && { webhook_id: author.id, application_id: author.id }),
  };
}
