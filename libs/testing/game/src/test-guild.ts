import { economy, inventory, type View, type WorldInput } from '@fragua/contracts';
import { type ChatInput, type ChatReply, type ChatRequest, respond } from '@fragua/gateway/chat';
import { allRows, type Gateway } from '@fragua/gateway/core';
import {
  type Amounts,
  type Contract,
  type InputOf,
  type PlayerId,
  type Reply,
  type ReplyOf,
  type Right,
  RIGHTS,
} from '@fragua/kernel';
import { newId, type PublishedEvent } from '@fragua/runtime';

/** The game, as its guilds need it. */
interface Game {
  readonly gateway: Gateway;
  readonly events: readonly PublishedEvent[];
  define(guild: string, world: WorldInput): Promise<void>;
  advance(seconds: number): Promise<void>;
  settle(): Promise<void>;
}

export class TestGuild {
  constructor(
    readonly game: Game,
    readonly id: string,
  ) {}

  /** A player whose user id and name are `user`, so others mention them as `@user`. */
  async player(user: string, goods?: Amounts): Promise<TestPlayer> {
    const player = new TestPlayer(this, user, await this.game.gateway.people.playerOf(this.id, user), false);
    if (goods) await player.grant(goods);
    return player;
  }

  /** Left out, the rights are those of Manage Server. */
  async admin(user: string = 'admin', rights?: readonly Right[]): Promise<TestPlayer> {
    return new TestPlayer(this, user, await this.game.gateway.people.playerOf(this.id, user), true, rights);
  }

  /** Adds to or changes the guild's content and settings. */
  define(world: WorldInput): Promise<void> {
    return this.game.define(this.id, world);
  }

  /** The guild's public events of one type so far. */
  async events(type: string): Promise<PublishedEvent[]> {
    await this.game.settle();
    const heard = this.game.events.filter((event) => event.guild === this.id && event.type === type);
    // The bus may deliver an event twice, under one id.
    return [...new Map(heard.map((event) => [event.id, event])).values()];
  }
}

export class TestPlayer {
  constructor(
    readonly guild: TestGuild,
    readonly user: string,
    readonly id: PlayerId,
    public admin: boolean,
    readonly rights: readonly Right[] = RIGHTS,
  ) {}

  /** Types a message. Pass an `id` to send the same message again. */
  say(text: string, more: Partial<ChatRequest> = {}): Promise<ChatReply> {
    return this.chat({ text }, more);
  }

  /** Presses the button, or picks the menu's option, whose label holds this text. */
  press({ view }: { view: View }, label: string, more: Partial<ChatRequest> = {}): Promise<ChatReply> {
    const choices = choicesOf(view);
    const choice = choices.find((each) => each.label === label) ?? choices.find((each) => each.label.includes(label));
    if (!choice) throw new Error(`no "${label}" among: ${choices.map((each) => each.label).join(' | ')}`);
    return this.chat({ action: choice.action }, more);
  }

  /** Submits a form; inputs that are not named keep the values that it shows. */
  submit(
    { view: { form } }: { view: View },
    values: Record<string, string>,
    more: Partial<ChatRequest> = {},
  ): Promise<ChatReply> {
    if (!form) throw new Error('that view has no form');
    const shown = Object.fromEntries(form.inputs.map(({ name, value = '' }) => [name, value]));
    return this.chat({ action: form.action, values: { ...shown, ...values } }, more);
  }

  chat(input: ChatInput, more: Partial<ChatRequest> = {}): Promise<ChatReply> {
    return respond(this.guild.game.gateway, {
      guild: this.guild.id,
      user: this.user,
      admin: this.admin,
      rights: this.rights,
      id: newId(),
      input,
      ...more,
    });
  }

  /** Calls a service directly. */
  call<C extends Contract>(contract: C, input: InputOf<C>, id: string = newId()): Promise<Reply<ReplyOf<C>>> {
    const actor = { role: this.admin ? 'admin' : 'player', player: this.id, rights: this.rights } as const;
    return this.guild.game.gateway.call(contract, { guild: this.guild.id, actor, id }, input);
  }

  /** The data of a call that must succeed. */
  async get<C extends Contract>(contract: C, input: InputOf<C>): Promise<ReplyOf<C>> {
    return dataOf(await this.call(contract, input));
  }

  async grant(goods: Amounts): Promise<void> {
    const caller = { guild: this.guild.id, actor: { role: 'admin' }, id: newId() } as const;
    dataOf(await this.guild.game.gateway.call(economy.grant, caller, { player: this.id, ...goods }));
  }

  wallet(): Promise<{ coins: number; gems: number }> {
    return this.get(economy.wallet, { player: this.id });
  }

  /** Quantities by item key. */
  async bag(): Promise<Record<string, number>> {
    const { gateway } = this.guild.game;
    const rows = dataOf(
      await allRows((paging) => gateway.ask(inventory.bag, this.guild.id, { player: this.id, ...paging })),
    );
    return Object.fromEntries(rows.map(({ item, quantity }) => [item, quantity]));
  }
}

function dataOf<T>(reply: Reply<T>): T {
  if (reply.status !== 'done') throw new Error(`expected done, got ${JSON.stringify(reply)}`);
  return reply.data;
}

/** Every button that can be pressed and every option of a menu. */
export function choicesOf({ controls = [] }: View): { label: string; action: string }[] {
  return controls
    .flat()
    .flatMap((control): { label: string; action: string }[] =>
      control.kind === 'menu' ? control.options : control.kind === 'button' && !control.disabled ? [control] : [],
    );
}

/** All that a reply says, as one string. */
export function textOf({ view: { title, text, fields = [], footer } }: { view: View }): string {
  return [title, text, ...fields.map(({ name, value }) => `${name}: ${value}`), footer].filter(Boolean).join('\n');
}
