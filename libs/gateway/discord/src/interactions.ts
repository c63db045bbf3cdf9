import {
  type ChatCommand,
  type ChatInput,
  type ChatReply,
  type ChatRequest,
  commandOf,
  readAction,
  complete,
  type Completion,
  type Speaker,
  mayUse,
} from '@fragua/gateway/chat';
import { meets, MINUTE } from '@fragua/kernel';
import { KeyedMutex } from '@fragua/runtime';
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteraction,
  type APIAttachment,
  type APIInteraction,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  ApplicationCommandType,
  ComponentType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import { Answer } from './answer';
import { type Bot, namesOf } from './bot';
import { mayPostWith } from './channels';
import { throughDoor } from './doors';
import type { PlayChannels } from './play-channels';
import { actionIn } from './render/components';
import { label } from './render/text';
import { arrive, deliver, replyTo } from './requests';
import { givenOptions, invokedBy } from './slash-commands';
import { type Author, speakerOf } from './speakers';
import { attachmentOf } from './uploads';
import type { Welcome } from './welcome';

const MAX_CHOICE = 100;

type Order = APIApplicationCommandInteraction | APIMessageComponentInteraction | APIModalSubmitInteraction;

interface Asked {
  readonly input: ChatInput;
  readonly upload?: APIAttachment;
  /** The id to ask under, if not the interaction's own. */
  readonly id?: string;
}

function authorOf({ guild_id: guild, member, data }: APIInteraction): Author | undefined {
  if (!guild || !member) return undefined;
  const resolved =
    data && 'resolved' in data && data.resolved && 'members' in data.resolved ? data.resolved : undefined;
  const named = Object.entries(resolved?.members ?? {}).flatMap(([id, { nick }]) => {
    const user = resolved?.users?.[id];
    return user ? [[id, { user, nick }] as const] : [];
  });
  return { ...member, guild, named: new Map(named) };
}

function slashed({ commands }: Bot, { data }: APIApplicationCommandInteraction): Asked {
  const { command, name, options } = invokedBy(commands, data);
  if (!command || data.type !== ApplicationCommandType.ChatInput) return { input: { command: name, args: {} } };
  const given = givenOptions(command, options);
  const args = Object.fromEntries(given.filter(({ kind }) => kind !== 'file').map(({ key, text }) => [key, text]));
  const file = given.find(({ kind }) => kind === 'file');
  return { input: { command: command.id, args }, upload: file && data.resolved?.attachments?.[file.text] };
}

function submitted({ data }: APIModalSubmitInteraction): Asked {
  const inputs = data.components.flatMap((outer) => (outer.type === ComponentType.Label ? [outer.component] : []));
  const values = inputs.flatMap((input): [string, string][] => {
    if (input.type === ComponentType.StringSelect) return [[input.custom_id, input.values[0] ?? '']];
    return input.type === ComponentType.TextInput ? [[input.custom_id, input.value]] : [];
  });
  const [file = ''] = inputs.flatMap((input) => (input.type === ComponentType.FileUpload ? input.values : []));
  return {
    input: { action: data.custom_id, values: Object.fromEntries(values) },
    upload: data.resolved?.attachments?.[file],
  };
}

/** Slash commands, their suggestions, clicks and forms. */
export class Interactions {
  /** Clicks on one message take turns, so that its edits cannot overtake each other. */
  private readonly turns = new KeyedMutex();
  /** Forms that were ready too late to be shown. Asking a slow service again would be too late again. */
  private readonly heldForms = new LRUCache<string, ChatReply>({ max: 1000, ttl: MINUTE });

  constructor(
    private readonly bot: Bot,
    private readonly welcome: Welcome,
    private readonly channels: PlayChannels,
    private readonly patience: () => number,
  ) {}

  async hear(interaction: APIInteraction): Promise<void> {
    const author = authorOf(interaction);
    if (!author || interaction.type === InteractionType.Ping || this.bot.isRepeat(interaction.id)) return;
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return this.suggest(interaction, author);

    const { id, token, application_id: application, message, type } = interaction;
    const answer = new Answer(this.bot, {
      event: id,
      channel: interaction.channel?.id ?? '',
      interaction: { application, token, submit: type === InteractionType.ModalSubmit },
      closed: !mayPostWith(interaction.app_permissions, 'thread_metadata' in (interaction.channel ?? {})),
      source: message && { id: message.id, ephemeral: ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0 },
    });
    const slash =
      type === InteractionType.ApplicationCommand ? invokedBy(this.bot.commands, interaction.data).command : undefined;
    const ephemeral = type === InteractionType.ModalSubmit || slash?.answers !== undefined;
    const timer = setTimeout(() => this.bot.attend('defer a reply', () => answer.defer(ephemeral)), this.patience());
    try {
      await this.turns.runExclusive(this.turnOf(interaction), () =>
        this.bot.replying(author.guild, () => this.obey(interaction, author, answer)),
      );
    } finally {
      clearTimeout(timer);
    }
  }

  /** A private answer leaves a public message as it is, so a crowd at one such button does not queue. */
  private turnOf({ id, type, data, message }: Order): string {
    const pressed = type === InteractionType.MessageComponent && readAction(actionIn(data.custom_id)).command;
    const isPublic = ((message?.flags ?? 0) & MessageFlags.Ephemeral) === 0;
    const isApart = pressed && isPublic && this.bot.commands.byId(pressed)?.answers === 'private';
    return message && !isApart ? message.id : id;
  }

  private async obey(interaction: Order, author: Author, answer: Answer): Promise<void> {
    const { bot } = this;
    const { input, upload, id = interaction.id } = await this.askedBy(interaction);
    const speaker = await this.speakerOf(author);
    const request = { ...speaker, id, input, attachment: upload && attachmentOf(upload) };
    if (await this.turnAway(request, answer)) return;
    const reader = await arrive(bot, request, answer.thread.channel);
    const reply = (await this.heldForm(request)) ?? (await replyTo(bot, request));
    if (reply.view.form && answer.isDeferred)
      this.heldForms.set(`${request.guild}/${request.user}/${reply.reopen}`, reply);
    await deliver(bot, request, reader, answer, reply);
    if (speaker.admin && meets(speaker.rights, 'content') && 'command' in input)
      await this.welcome.offerIn(speaker.guild, answer.thread.channel, id);
  }

  /** Outside the channels for play, says where they are. */
  private async turnAway({ guild, user, input }: ChatRequest, answer: Answer): Promise<boolean> {
    const { gateway } = this.bot;
    if ((await gateway.settings.of(guild)).playChannels.length === 0) return false;
    const command = await commandOf(gateway, input, '');
    const open = await this.channels.elsewhere(guild, answer.thread.channel, command, 'action' in input);
    if (!open) return false;
    const reader = { guild, user, player: await gateway.people.lookUp(guild, user) };
    await answer.show({ status: 'refused', data: null, view: await this.channels.directions(guild, open) }, reader);
    return true;
  }

  private async askedBy(interaction: Order): Promise<Asked> {
    if (interaction.type === InteractionType.ApplicationCommand) return slashed(this.bot, interaction);
    if (interaction.type === InteractionType.ModalSubmit) return submitted(interaction);
    const { data } = interaction;
    if (data.component_type === ComponentType.RoleSelect || data.component_type === ComponentType.ChannelSelect)
      return { input: { action: actionIn(data.custom_id), values: { picked: data.values.join(' ') } } };
    const pressed = actionIn('values' in data ? (data.values[0] ?? '') : data.custom_id);
    const { action, id } = await throughDoor(this.bot, pressed);
    return { input: { action }, id };
  }

  private async heldForm({ guild, user, admin, rights, input }: ChatRequest): Promise<ChatReply | undefined> {
    const key = 'action' in input && !input.values ? `${guild}/${user}/${input.action}` : '';
    const held = this.heldForms.get(key);
    if (!held) return undefined;
    this.heldForms.delete(key);
    const command = await commandOf(this.bot.gateway, input, '');
    return !command || mayUse({ admin, rights }, command) ? held : undefined;
  }

  private async speakerOf(author: Author): Promise<Speaker> {
    await this.welcome.meet(author.guild);
    return speakerOf(this.bot, author, await this.bot.gateway.settings.of(author.guild));
  }

  /** Suggestions cannot be deferred, so slow ones are replaced by none. */
  private async suggest(
    { id, token, data }: APIApplicationCommandAutocompleteInteraction,
    author: Author,
  ): Promise<void> {
    const { command, options } = invokedBy(this.bot.commands, data);
    const found = await Promise.race([
      command ? this.completions(command, options, author) : [],
      sleep(this.patience(), [], { ref: false }),
    ]);
    const names = namesOf({ user: author.user.id, name: author.nick ?? author.user.username });
    const choices = found
      .filter(({ value }) => value.length <= MAX_CHOICE)
      .map((choice) => ({ name: label(choice.label, MAX_CHOICE, names), value: choice.value }));
    const body = { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } };
    await this.bot.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
  }

  private async completions(
    command: ChatCommand,
    options: Parameters<typeof givenOptions>[1],
    author: Author,
  ): Promise<Completion[]> {
    const focused = givenOptions(command, options).find((option) => option.focused);
    const speaker = await this.speakerOf(author);
    if (!focused || !mayUse(speaker, command)) return [];
    return complete(this.bot.gateway, speaker, focused.kind, focused.text);
  }
}
