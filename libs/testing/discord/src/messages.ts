import { GatewayIntentBits } from 'discord-api-types/v10';
import type { ChannelEntity, MemberEntity } from './entities';
import type { Attachment, Files, Upload } from './files';
import { checkMessage, Flag, type MessageForm, parseMessageForm } from './limits/message';
import { type Message, type MessageFields, messageJson, messageOf } from './message';
import { invalidForm, Refusal } from './refusal';
import type { Sessions } from './sessions';
import { snowflake } from './snowflake';
import { threadIsArchived } from './thread';
import type { Transcript } from './transcript';

/** What the bot sent for a message: its JSON and its files. */
export interface Draft {
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

export const unknownMessage = (): Refusal => new Refusal(404, 10008, 'Unknown Message');

export function blankMessage(channel: ChannelEntity, author: MemberEntity): MessageFields {
  const parts = { content: '', embeds: [], components: [], attachments: [], flags: 0 };
  return { id: snowflake(), channel, author, sentAt: new Date().toISOString(), ...parts };
}

/** The latest version of every message. */
export class Messages {
  private readonly byId = new Map<string, Message>();

  constructor(
    private readonly world: { readonly files: Files; readonly sessions: Sessions; readonly transcript: Transcript },
  ) {}

  find(id: string | undefined): Message {
    const message = this.byId.get(id ?? '');
    if (!message) throw unknownMessage();
    return message;
  }

  keep(fields: MessageFields): Message {
    const message = messageOf(fields);
    this.byId.set(message.id, message);
    return message;
  }

  delete(id: string): void {
    this.byId.delete(id);
  }

  /** Tells the bot of a new message. Without the content intent it can read only its own and those that name it. */
  deliver(message: Message): boolean {
    const { guild } = message.channel;
    const readable = message.author === guild.bot || message.pings.includes(guild.bot.id);
    return this.world.sessions.dispatch(guild.id, 'MESSAGE_CREATE', GatewayIntentBits.GuildMessages, (intents) =>
      messageJson(
        readable || intents & GatewayIntentBits.MessageContent ? message : { ...message, content: '', attachments: [] },
      ),
    );
  }

  /** A new message from the bot, in a channel or in answer to a member's interaction. */
  send(channel: ChannelEntity, { body, uploads }: Draft, answers?: MemberEntity): Message {
    const form = parseMessageForm(body);
    const nonce = form.nonce ?? undefined;
    if (form.enforce_nonce && nonce !== undefined) {
      const earlier = [...this.byId.values()].find((message) => message.nonce === nonce);
      if (earlier) return earlier;
    }
    if (!answers && (form.flags ?? 0) & Flag.ephemeral) throw invalidForm('only an interaction has ephemeral replies');
    const replyTo = this.byId.get(form.message_reference?.message_id ?? '');
    if (form.message_reference && !replyTo && form.message_reference.fail_if_not_exists !== false) {
      throw new Refusal(400, 50035, 'Unknown message to reply to');
    }
    channel.wake?.();
    const blank = { ...blankMessage(channel, channel.guild.bot), flags: form.flags ?? 0, nonce, replyTo, answers };
    return this.publish(this.apply(blank, form, uploads));
  }

  edit(id: string | undefined, { body, uploads }: Draft): Message {
    const before = this.find(id);
    if (before.channel.archived) throw threadIsArchived();
    const form = parseMessageForm(body);
    // Whether a message is ephemeral is settled when it is sent, and Components V2 cannot be turned off again.
    const flags = (before.flags & ~Flag.loading) | ((form.flags ?? 0) & Flag.componentsV2);
    if (before.flags & Flag.loading) return this.publish(this.apply({ ...before, flags }, form, uploads));
    const message = this.apply({ ...before, flags, editedAt: new Date().toISOString() }, form, uploads);
    this.world.transcript.show({ kind: 'edit', message });
    return message;
  }

  private publish(message: Message): Message {
    this.world.transcript.show({ kind: message.ephemeral ? 'ephemeral' : 'message', message });
    if (!message.ephemeral) this.deliver(message);
    return message;
  }

  /** A part that the form leaves out stays as it was; null empties it. */
  private apply(before: MessageFields, form: MessageForm, uploads: readonly Upload[]): Message {
    const listed = ({ id }: Attachment): boolean => (form.attachments ?? []).some((kept) => kept.id === id);
    const kept = form.attachments === undefined ? before.attachments : before.attachments.filter(listed);
    const after: MessageFields = {
      ...before,
      content: form.content === undefined ? before.content : (form.content ?? ''),
      embeds: form.embeds === undefined ? before.embeds : (form.embeds ?? []),
      components: form.components === undefined ? before.components : (form.components ?? []),
      attachments: [...kept, ...uploads.map((upload) => this.world.files.add(upload))],
      // Discord reads the mentions again only when the text is sent again.
      allowedMentions: form.allowed_mentions ?? (form.content || form.components ? undefined : before.allowedMentions),
    };
    checkMessage(after);
    return this.keep(after);
  }
}
