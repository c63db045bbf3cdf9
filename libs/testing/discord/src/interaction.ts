import { InteractionType, InteractionResponseType as Response } from 'discord-api-types/v10';
import { z } from 'zod';
import type { ChannelEntity, MemberEntity } from './entities';
import type { Upload } from './files';
import { type Choice, parseChoices } from './limits/commands';
import { parseModal } from './limits/components';
import { Flag, parseMessageForm } from './limits/message';
import { type Message, messageJson } from './message';
import { blankMessage, type Draft, type Messages, unknownMessage } from './messages';
import { modalOf } from './modal';
import { invalidForm, parseForm, Refusal, Violation } from './refusal';
import type { Sessions } from './sessions';
import { snowflake } from './snowflake';
import type { Transcript } from './transcript';

const callback = z.object({ type: z.enum(Response), data: z.unknown().optional() });

interface Surroundings {
  readonly messages: Messages;
  readonly sessions: Sessions;
  readonly transcript: Transcript;
  readonly responseMs: number;
}

/** A slash command, autocomplete, click or submit, from its delivery to its last follow-up. */
export class Interaction {
  readonly id = snowflake();
  readonly token = `interaction-${snowflake()}`;
  /** The type of the bot's first response. */
  response: Response | undefined;
  choices: Choice[] | undefined;
  expired = false;
  private deliveries = 0;
  private responses = 0;
  private late = false;
  private deadline: NodeJS.Timeout | undefined;
  private originalId: string | undefined;
  private readonly followUps = new Set<string>();

  constructor(
    private readonly world: Surroundings,
    private readonly type: InteractionType,
    private readonly member: MemberEntity,
    private readonly channel: ChannelEntity,
    private readonly data: object,
    /** The message that was clicked. */
    private readonly message?: Message,
  ) {}

  deliver(): boolean {
    const { sessions, transcript, responseMs } = this.world;
    if (!sessions.dispatch(this.channel.guild.id, 'INTERACTION_CREATE', 0, () => this.toJSON())) return false;
    if (this.deliveries++ > 0) return true;
    this.deadline = setTimeout(() => {
      this.late = true;
      transcript.violate(`no response within ${responseMs} ms to ${JSON.stringify(this.data)}`);
    }, responseMs).unref();
    return true;
  }

  stopClock(): void {
    clearTimeout(this.deadline);
  }

  /** The first response. `resent` says that the bot is repeating a request whose answer it never got. */
  respond(body: unknown, uploads: readonly Upload[], resent: boolean): object {
    if (this.late) throw new Refusal(404, 10062, 'Unknown interaction');
    const { type, data } = parseForm(callback, body);
    if (this.response !== undefined) {
      // A bot cannot help answering each delivery of a repeated event.
      const blameless = resent || ++this.responses < this.deliveries;
      const what = type === Response.Modal ? 'a modal must be the first response' : 'already acknowledged';
      throw new (blameless ? Refusal : Violation)(400, 40060, what);
    }
    const message = this.act(type, { body: data, uploads });
    this.response = type;
    this.originalId = message?.id;
    this.stopClock();
    return {
      interaction: {
        id: this.id,
        type: this.type,
        response_message_id: message?.id,
        response_message_loading: type === Response.DeferredChannelMessageWithSource,
        response_message_ephemeral: message?.ephemeral,
      },
      resource: { type, message: message && messageJson(message) },
    };
  }

  followUp(draft: Draft): Message {
    this.checkToken();
    const { messages } = this.world;
    // The first follow-up to a deferred reply fills that reply in.
    const deferred = this.response === Response.DeferredChannelMessageWithSource && !this.followUps.size;
    const message =
      deferred && messages.find(this.originalId).flags & Flag.loading
        ? messages.edit(this.originalId, draft)
        : messages.send(this.channel, draft, this.member);
    this.followUps.add(message.id);
    return message;
  }

  /** A message that this interaction's token reaches: `@original` or a follow-up. */
  reach(id: string): Message {
    this.checkToken();
    const wanted = id === '@original' ? this.originalId : id;
    if (wanted !== this.originalId && !this.followUps.has(id)) throw unknownMessage();
    return this.world.messages.find(wanted);
  }

  toJSON(): object {
    const { id, token, type, data, member, channel, message } = this;
    const { guild } = channel;
    return {
      ...{ id, token, type, data, channel, version: 1, context: 0, entitlements: [] },
      application_id: guild.bot.id,
      app_permissions: String(guild.bot.permissions),
      authorizing_integration_owners: { 0: guild.id },
      attachment_size_limit: 10 * 1024 * 1024,
      guild_id: guild.id,
      guild_locale: guild.locale,
      channel_id: channel.id,
      locale: member.locale,
      member: { ...member.toJSON(), permissions: String(member.permissions) },
      message: message && messageJson(message),
    };
  }

  private checkToken(): void {
    if (this.expired || this.late) throw new Refusal(401, 50027, 'Invalid Webhook Token');
    if (this.response === undefined) throw new Violation(404, 10015, 'the interaction has had no first response');
  }

  private act(type: Response, draft: Draft): Message | undefined {
    const { member, channel, message } = this;
    const { messages, transcript } = this.world;
    const suggesting = this.type === InteractionType.ApplicationCommandAutocomplete;
    if (suggesting !== (type === Response.ApplicationCommandAutocompleteResult)) {
      throw invalidForm('an autocomplete is answered with choices, and nothing else is');
    }
    switch (type) {
      case Response.ApplicationCommandAutocompleteResult:
        this.choices = parseChoices(draft.body);
        return undefined;
      case Response.ChannelMessageWithSource:
        return messages.send(channel, draft, member);
      case Response.DeferredChannelMessageWithSource: {
        const flags = ((parseMessageForm(draft.body).flags ?? 0) & Flag.ephemeral) | Flag.loading;
        return messages.keep({ ...blankMessage(channel, channel.guild.bot), flags, answers: member });
      }
      case Response.DeferredMessageUpdate:
      case Response.UpdateMessage:
        if (!message) throw invalidForm('this interaction has no message to update');
        return type === Response.UpdateMessage ? messages.edit(message.id, draft) : message;
      case Response.Modal:
        if (this.type === InteractionType.ModalSubmit) throw invalidForm('a modal cannot answer a modal');
        transcript.show({ kind: 'modal', modal: modalOf(parseModal(draft.body), member, message) });
        return undefined;
      default:
        throw invalidForm(`response type ${type} does not answer this interaction`);
    }
  }
}
