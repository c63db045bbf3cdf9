import { type ChatReply, COLORS } from '@fragua/gateway/chat';
import { MessageFlags, InteractionResponseType as Response, Routes } from 'discord.js';
import { z } from 'zod';
import { type Bot, namesOf, type Reader } from './bot';
import { amend, post, sentSchema } from './channels';
import { doorTo } from './doors';
import { Code, refusalStatus, refusedWith } from './failures';
import { modalOf } from './render/components';
import { type Payload, plainPayloadOf } from './render/message';

const ORIGINAL = '@original';

const shownSchema = z.object({ id: z.string(), ephemeral: z.boolean() });
const callbackSchema = z.object({ resource: z.object({ message: sentSchema.optional() }).optional() });

/** Where a request came from and how far its answer has got. It is stored when the result comes late. */
export const threadSchema = z.object({
  /** The id of the message or interaction. */
  event: z.string(),
  channel: z.string(),
  /** The typed message, if the bot may quote it. */
  replyTo: z.string().optional(),
  interaction: z.object({ application: z.string(), token: z.string(), submit: z.boolean() }).optional(),
  /** By the interaction's own word, the bot may not post a whole view in the channel. */
  closed: z.boolean().optional(),
  /** The message whose button or menu was used. */
  source: shownSchema.optional(),
  acknowledged: z.boolean().optional(),
  /** A message of ours that waits for the result: "thinking", or the word that it is pending. */
  placeholder: shownSchema.optional(),
});
export type Thread = z.infer<typeof threadSchema>;
type Interaction = NonNullable<Thread['interaction']>;

/** Shows the reply to one request by whichever means Discord allows at that point. A private view is never public. */
export class Answer {
  private deferring?: Promise<void>;
  /** Whether a first response is on its way or has been given. */
  private responding = false;
  /** The private message that shows the reply, if one does. */
  private privateId?: string;

  constructor(
    private readonly bot: Bot,
    readonly thread: Thread,
  ) {}

  get isDeferred(): boolean {
    return this.deferring !== undefined;
  }

  /** Tells Discord that the reply will be late, unless it is just going out. */
  defer(ephemeral: boolean): Promise<void> {
    if (this.responding) return Promise.resolve();
    const deferred = this.acknowledge(ephemeral);
    this.deferring = deferred.catch(() => undefined);
    return deferred;
  }

  /** Returns the id of the public message that now shows the view, if one does. */
  async show(reply: ChatReply, reader: Reader): Promise<string | undefined> {
    const { interaction } = this.thread;
    if (!interaction) return this.inChannel(reply, reader);
    try {
      return await this.byToken(interaction, reply, reader);
    } catch (error) {
      if (!refusedWith(error, Code.UnknownInteraction, Code.InvalidWebhookToken, Code.UnknownWebhook)) throw error;
      this.thread.interaction = undefined;
      return this.inChannel(reply, reader);
    }
  }

  /** Changes the private message that `show` left. Returns whether there still is one. */
  async amendPrivate(payload: Payload): Promise<boolean> {
    const { interaction } = this.thread;
    return interaction !== undefined && this.privateId !== undefined && this.edit(interaction, this.privateId, payload);
  }

  /**
   * For when Discord has refused the reply: shows its bare text by the first way that is left, and throws the last
   * refusal if none is.
   */
  async showPlainly(reply: ChatReply, reader: Reader): Promise<void> {
    const { bot, thread } = this;
    const { interaction, placeholder, source } = thread;
    const { discord } = await bot.textsOf(reader.guild);
    const hidden = reply.view.private === true || reply.view.form !== undefined;
    const payload = plainPayloadOf(reply.view, discord.plainly);
    const inPublic = hidden ? plainPayloadOf({}, discord.answeredUnseen) : payload;
    const nonce = bot.gateway.hash('reply', thread.event, reply.status);
    const ways: (() => Promise<boolean>)[] = [];
    if (interaction && placeholder)
      ways.push(() => this.edit(interaction, placeholder.id, placeholder.ephemeral ? payload : inPublic));
    // While a public placeholder is empty, Discord would put a private follow-up into it.
    const exposed = placeholder !== undefined && !placeholder.ephemeral;
    const ephemeral = hidden || source?.ephemeral === true || reply.status === 'refused';
    if (interaction)
      ways.push(() => this.add(interaction, exposed ? inPublic : payload, ephemeral, reply).then(() => true));

    for (const way of ways) {
      const shown = await way().catch((error: unknown) => {
        if (refusalStatus(error) === undefined) throw error;
      });
      if (shown) return;
    }
    const id = await post(bot.rest, thread.channel, inPublic, nonce);
    if (reply.status === 'pending') thread.placeholder = { id, ephemeral: false };
  }

  private async acknowledge(ephemeral: boolean): Promise<void> {
    const { thread } = this;
    const { interaction, source, acknowledged } = thread;
    if (!interaction || acknowledged) return;
    if (source) return void (await this.callback(interaction, Response.DeferredMessageUpdate));
    const body = ephemeral ? { flags: MessageFlags.Ephemeral } : {};
    const id = await this.callback(interaction, Response.DeferredChannelMessageWithSource, { body });
    thread.placeholder = { id: id ?? ORIGINAL, ephemeral };
  }

  private async byToken(interaction: Interaction, reply: ChatReply, reader: Reader): Promise<string | undefined> {
    const { bot, thread } = this;
    const { source } = thread;
    const texts = await bot.textsOf(reader.guild);
    if (reply.view.form && !this.responding && !thread.acknowledged && !interaction.submit) {
      const body = modalOf(reply.view.form, namesOf(reader), texts);
      return void (await this.callback(interaction, Response.Modal, { body }));
    }
    const view = reply.view.form ? { ...(await doorTo(bot, reply, reader, thread.event)), private: true } : reply.view;
    const payload = await bot.render(view, reader);
    // Drawing takes time, so until here the reply may still have been deferred.
    this.responding = true;
    await this.deferring;
    // The token reaches the clicked message only if its first response was about that message.
    if (reply.status === 'pending' && source) await this.acknowledge(true);

    if (view.replaces && source && (source.ephemeral || !view.private)) {
      if (!thread.acknowledged) await this.callback(interaction, Response.UpdateMessage, payload);
      else if (await this.edit(interaction, ORIGINAL, payload)) await this.dropPlaceholder(interaction);
      else return this.add(interaction, payload, source.ephemeral, reply);
      return source.ephemeral ? this.keptPrivate(ORIGINAL) : source.id;
    }

    const { placeholder } = thread;
    const ephemeral = view.private === true || reply.status === 'refused' || (reply.status === 'pending' && !!source);
    // A refusal is no secret, so it may fill a public placeholder.
    const fits = placeholder && (placeholder.ephemeral ? ephemeral : !view.private);
    if (fits && (await this.edit(interaction, placeholder.id, payload)))
      return placeholder.ephemeral ? this.keptPrivate(placeholder.id) : placeholder.id;
    if (placeholder && !fits) {
      // Until it is filled, Discord would put a follow-up into it, whoever can see it.
      await this.edit(
        interaction,
        placeholder.id,
        await bot.render({ text: texts.discord.answered, color: COLORS.plain }, reader),
      );
    }
    const id = await this.add(interaction, payload, ephemeral, reply);
    if (placeholder && !fits) await this.remove(interaction, placeholder.id);
    return id;
  }

  private async inChannel(reply: ChatReply, reader: Reader): Promise<string | undefined> {
    const { bot, thread } = this;
    const { event, channel, replyTo, source, placeholder } = thread;
    const hidden = reply.view.private === true || reply.view.form !== undefined;
    const view = hidden ? await doorTo(bot, reply, reader, event) : reply.view;
    const payload = await bot.render(view, reader);
    const target = [view.replaces ? source : undefined, placeholder].find(
      (one) => one && !one.ephemeral && one.id !== ORIGINAL,
    );
    const id =
      target && (await amend(bot.rest, channel, target.id, payload))
        ? target.id
        : await post(bot.rest, channel, payload, bot.gateway.hash('reply', event, reply.status), replyTo);
    if (reply.status === 'pending') thread.placeholder = { id, ephemeral: false };
    return hidden ? undefined : id;
  }

  private async add(
    interaction: Interaction,
    { body, files }: Payload,
    ephemeral: boolean,
    { status }: ChatReply,
  ): Promise<string | undefined> {
    const message = { body: { ...body, flags: ephemeral ? MessageFlags.Ephemeral : undefined }, files };
    const route = Routes.webhook(interaction.application, interaction.token);
    const id = this.thread.acknowledged
      ? sentSchema.parse(await this.bot.rest.post(route, { ...message, auth: false })).id
      : await this.callback(interaction, Response.ChannelMessageWithSource, message);
    if (status === 'pending') this.thread.placeholder = { id: id ?? ORIGINAL, ephemeral };
    return ephemeral ? this.keptPrivate(id ?? ORIGINAL) : id;
  }

  private keptPrivate(id: string): undefined {
    this.privateId = id;
    return undefined;
  }

  /** Whether the message was still there: its reader may have dismissed it. */
  private async edit({ application, token }: Interaction, id: string, payload: Payload): Promise<boolean> {
    try {
      await this.bot.rest.patch(Routes.webhookMessage(application, token, id), { ...payload, auth: false });
      return true;
    } catch (error) {
      if (refusedWith(error, Code.UnknownMessage)) return false;
      throw error;
    }
  }

  private async dropPlaceholder(interaction: Interaction): Promise<void> {
    if (this.thread.placeholder) await this.remove(interaction, this.thread.placeholder.id);
  }

  /** The reply has been shown by now, so a leftover message is no reason to show it again. */
  private async remove({ application, token }: Interaction, id: string): Promise<void> {
    await this.bot.rest.delete(Routes.webhookMessage(application, token, id), { auth: false }).catch(() => undefined);
  }

  /** The first response. It may have been given already, by a request whose answer was lost on its way back. */
  private async callback(
    { token }: Interaction,
    type: Response,
    { body, files }: { readonly body?: object; readonly files?: Payload['files'] } = {},
  ): Promise<string | undefined> {
    this.responding = true;
    const query = new URLSearchParams({ with_response: 'true' });
    const route = Routes.interactionCallback(this.thread.event, token);
    const result = await this.bot.rest
      .post(route, { body: { type, data: body }, files, query, auth: false })
      .catch((error: unknown) => {
        if (!refusedWith(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
      });
    this.thread.acknowledged = true;
    return callbackSchema.safeParse(result).data?.resource?.message?.id;
  }
}
