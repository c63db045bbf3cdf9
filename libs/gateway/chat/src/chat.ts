import { type Button, type GatewaySettings, looksOf, refuse, type View } from '@fragua/contracts';
import { type Gateway, lacking, Servers, type UserId } from '@fragua/gateway/core';
import {
  type Actor,
  type Answer,
  type Contract,
  type Done,
  done,
  type GuildId,
  type InputOf,
  type Language,
  type Need,
  type PlayerId,
  type Refusal,
  type Reply,
  type ReplyOf,
} from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
import { MAX_ACTION, ownerTag, writeAction } from './actions';
import { Facts } from './facts';
import { LongActions } from './long-actions';
import type { Outcome } from './outcome';
import { Phrasing } from './phrasing';
import { RefusalBook } from './refusal-book';
import type { Attachment, ChatRequest, Speaker } from './request';
import { SlashGroups } from './slash-groups';
import { COMMON_TEXTS, type CommonTexts, type InLanguages } from './texts';

/** Whether someone unknown becomes a player, or is only read about. */
export type Meeting = 'playerOf' | 'lookUp';

export type ActionArgs = Readonly<Record<string, string | number | undefined>>;

export interface ActionOptions {
  /** Who may press it. Left out, only the speaker. */
  readonly for?: readonly PlayerId[] | 'anyone';
}

/** What a request has done so far, whichever features it has been through. */
interface Progress {
  readonly facts: Facts;
  readonly longActions: Set<string>;
  sent: number;
  rivalNames?: string[];
}

/** One request in chat: who speaks, how to reach the services for them, and how to word the reply. */
export class Chat<T extends object = object> {
  readonly guild: GuildId;
  readonly actor: Actor;
  /** The common texts, and those of the feature whose command is running. */
  readonly t: CommonTexts & T;
  readonly say: Phrasing;
  readonly facts: Facts;
  /** Whether a button, a menu or a form brought the request. */
  readonly pressed: boolean;
  /** What was typed into a form, by input name. */
  readonly values: Readonly<Record<string, string>>;
  readonly attachment?: Attachment;

  private constructor(
    readonly gateway: Gateway,

    readonly speaker: Speaker & Pick<ChatRequest, 'id'> & Partial<ChatRequest>,
    readonly player: PlayerId,
    readonly settings: GatewaySettings,
    private readonly texts: InLanguages<CommonTexts & T>,
    private readonly progress: Progress,
  ) {
    const { guild, admin, rights, token, reason, input, attachment, prefix = settings.prefix } = speaker;
    this.guild = guild;
    this.actor = admin ? { role: 'admin', player, rights, token, reason } : { role: 'player', player };
    this.t = texts[settings.language];
    this.facts = progress.facts;
    const groups = prefix === '/' && speaker.prefix ? gateway.get(SlashGroups) : undefined;
    this.say = new Phrasing(settings.language, this.t.units, prefix, speaker, this.facts, looksOf(settings), groups);
    this.pressed = input !== undefined && 'action' in input;
    this.values = (input && 'action' in input && input.values) || {};
    this.attachment = attachment;
  }

  static async open(gateway: Gateway, speaker: Chat['speaker'], by: Meeting = 'playerOf'): Promise<Chat> {
    const [player, settings] = await Promise.all([
      meet(gateway, by, speaker.guild, speaker.user, speaker.name),
      gateway.settings.of(speaker.guild),
    ]);
    const person = (await gateway.people.behind(speaker.guild, [player])).get(player);
    const progress = { facts: new Facts(gateway, speaker.guild, player), longActions: new Set<string>(), sent: 0 };
    const chat = new Chat(
      gateway,
      { ...speaker, name: person?.name ?? undefined },
      player,
      settings,
      COMMON_TEXTS,
      progress,
    );
    if (person) chat.facts.people.set(player, person);
    return chat;
  }

  /** For a view that nobody asked for and the whole guild sees. It stores no player. */
  static forEveryone(gateway: Gateway, guild: GuildId, prefix?: string): Promise<Chat> {
    return Chat.open(gateway, { guild, user: '', admin: false, id: '', prefix }, 'lookUp');
  }

  /** The same request, with a feature's texts. */
  in<U extends object>(texts: InLanguages<CommonTexts & U>): Chat<U> {
    return new Chat<U>(this.gateway, this.speaker, this.player, this.settings, texts, this.progress);
  }

  /** The same request under the guild's settings as they are now. */
  async reopened(): Promise<Chat<T>> {
    const { gateway, speaker, player, texts, progress } = this;
    return new Chat<T>(gateway, speaker, player, await gateway.settings.of(this.guild), texts, progress);
  }

  /** The same request, with command ids that do not depend on how many commands its other parts send. */
  part(key: string): Chat<T> {
    const { gateway, speaker, player, settings, texts, progress } = this;
    return new Chat<T>(gateway, { ...speaker, id: `${speaker.id}/${key}` }, player, settings, texts, {
      ...progress,
      sent: 0,
    });
  }

  inLanguage(language: Language): Chat<T> {
    const { gateway, speaker, player, settings, texts, progress } = this;
    return new Chat<T>(gateway, speaker, player, { ...settings, language }, texts, progress);
  }

  /** Whether the speaker is staff with this right, for a command or a view of which only a part takes it. */
  may(need: Need): boolean {
    return !lacking(this.actor, need);
  }

  /** The speaker's Discord roles, with the one that every member has, where the surface has seen them. */
  get roles(): string[] | undefined {
    return this.speaker.roles && [this.guild, ...this.speaker.roles];
  }

  roleName(role: string): string {
    return this.gateway.get(Servers).layoutOf(this.guild)?.roles.get(role) ?? role;
  }

  refusalText(refusal: Refusal): string {
    return this.gateway.get(RefusalBook).textOf(refusal, this.say);
  }

  /** The caller of the next command. Its id follows from the request's, so a repeated request repeats the same ids. */
  nextCall(): Call {
    return {
      guild: this.guild,
      actor: this.actor,
      id: this.gateway.hash(this.speaker.user, this.speaker.id, this.progress.sent++),
      ...(this.roles && { member: { worn: this.roles } }),
    };
  }

  /** Sends a command or a query as the speaker, and learns the names in what comes back. */
  async send<C extends Contract>(contract: C, input: InputOf<C>): Promise<Reply<ReplyOf<C>>> {
    if (contract.kind === 'query') return this.ask(contract, input);
    const chat = { rivalNames: this.progress.rivalNames };
    const reply = await this.gateway.call(contract, { ...this.nextCall(), chat }, input);
    this.facts.forgetCounts();
    return reply.status === 'done' ? this.learnt(reply) : reply;
  }

  async ask<C extends Contract>(query: C, input: InputOf<C>): Promise<Answer<ReplyOf<C>>> {
    const answer = await this.gateway.ask(query, this.guild, input, this.actor, {});
    return answer.status === 'done' ? this.learnt(answer) : answer;
  }

  private async learnt<D>({ data, included }: Done<D>): Promise<Done<D>> {
    await this.facts.learn(data, included);
    return done(data);
  }

  /** The commands that `run` sends carry these names, as `ChatHints`. */
  async unlessCalled<R>(rivalNames: string[], run: () => Promise<R>): Promise<R> {
    this.progress.rivalNames = rivalNames;
    return run().finally(() => (this.progress.rivalNames = undefined));
  }

  /** The whole of most commands: send, and show the result if it was done. */
  async answer<C extends Contract>(
    contract: C,
    input: InputOf<C>,
    show: (data: ReplyOf<C>) => View | Promise<View>,
  ): Promise<Outcome> {
    const reply = await this.send(contract, input);
    return reply.status === 'done' ? { ...reply, view: await show(reply.data) } : reply;
  }

  /** The player behind someone whom the speaker named. Staff may read about one who has left, and act on them as staff. */
  async playerOf(user: UserId, by: Meeting = 'playerOf', asStaff: boolean = false): Promise<Answer<PlayerId>> {
    const known = await this.speaker.lookUp?.(user);
    if (known?.bot) return refuse('invalid_target', { reason: 'bot' });
    if (!known && this.speaker.lookUp) {
      const mayReach = this.speaker.admin && (asStaff || by === 'lookUp');
      if (!mayReach || !(await this.gateway.people.known(this.guild, user)))
        return refuse('invalid_target', { reason: 'not_a_player' });
    }
    const player = await meet(this.gateway, by, this.guild, user, known?.name);
    await this.facts.learn(player);
    if (known?.name && this.facts.people.get(player)?.name === null)
      this.facts.people.set(player, { player, user, name: known.name });
    return done(player);
  }

  /** A learnt player's user id, for `addressed`. */
  userOf(player: PlayerId): UserId | undefined {
    return this.facts.people.get(player)?.user;
  }

  /** A learnt player as the text of a `player` argument. */
  mention(player: PlayerId): string | undefined {
    const user = this.userOf(player);
    return user && `@${user}`;
  }

  /** An action that runs a command of the table. Arguments are written as they would be typed. */
  action(command: string, args: ActionArgs = {}, { for: allowed = [this.player] }: ActionOptions = {}): string {
    const given = Object.entries(args).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
    const action = writeAction({
      command,
      args: Object.fromEntries(given),
      owners: allowed === 'anyone' ? [] : allowed.map(ownerTag),
    });
    if (action.length <= MAX_ACTION) return action;
    this.progress.longActions.add(action);
    return LongActions.idOf(action);
  }

  button(
    label: string,
    command: string,
    args: ActionArgs = {},
    options: ActionOptions & Pick<Button, 'style' | 'disabled'> = {},
  ): Button {
    return {
      kind: 'button',
      label,
      action: this.action(command, args, options),
      style: options.style,
      disabled: options.disabled,
    };
  }

  /** Stores the actions that were too long for a button. Call it before a view goes out. */
  keepActions(): Promise<void> {
    return this.gateway.get(LongActions).keep(this.progress.longActions);
  }
}

function meet({ people }: Gateway, by: Meeting, guild: GuildId, user: UserId, name?: string): Promise<PlayerId> {
  return by === 'lookUp' ? people.lookUp(guild, user) : people.playerOf(guild, user, name);
}
