import { startDiscord as startBot } from '@fragua/gateway/discord';
import type { WorldInput } from '@fragua/contracts';
import { gatewayConfigSchema } from '@fragua/gateway';
import type { Amounts, ServiceName } from '@fragua/kernel';
import { type Environment, Lifetime, readConfig } from '@fragua/runtime';
import {
  type DiscordGuild,
  type DiscordMember,
  type DiscordOptions,
  type DiscordStandIn,
  startDiscord,
} from '@fragua/testing/discord';
import { type TestGame, useGame } from './test-game';
import type { TestGuild, TestPlayer } from './test-guild';

/** A busy test machine must not turn a prompt reply into a deferred one, or a late one. */
const UNHURRIED = 60_000;

/** One guild, as Discord knows it and as the game does. */
export class BotServer {
  constructor(
    readonly discord: DiscordGuild,
    readonly game: TestGuild,
  ) {}

  async member(name: string, goods?: Amounts): Promise<DiscordMember> {
    const member = this.discord.addMember(name);
    if (goods) await this.game.player(member.id, goods);
    return member;
  }

  admin(name: string = 'jefa'): DiscordMember {
    return this.discord.addMember(name, { admin: true });
  }

  /** The member's player, to look at or to act for outside Discord. */
  player(member: DiscordMember): Promise<TestPlayer> {
    return this.game.player(member.id);
  }
}

/** The real bot and discord.js client, logged in to the stand-in, in front of a test game. */
export class TestBot {
  /** What the latest start printed. */
  lines: string[] = [];
  private lifetime = new Lifetime();
  private standIn?: DiscordStandIn;
  private holding = 0;

  constructor(readonly game: TestGame) {}

  get discord(): DiscordStandIn {
    if (!this.standIn) throw new Error('the stand-in has not been started');
    return this.standIn;
  }

  /** A new Discord, with no guild and nobody logged in. */
  async open(options: DiscordOptions = {}): Promise<void> {
    await this.close();
    this.standIn = await startDiscord({ responseMs: UNHURRIED, ...options });
  }

  /** Each call logs in one more bot, as a further gateway would. */
  async logIn(environment: Environment = {}): Promise<void> {
    const config = readConfig(gatewayConfigSchema, { ...this.discord.env, ...environment });
    // While a service is held, the bot defers when it really would.
    const patience = this.holding > 0 ? undefined : (): number => (this.holding > 0 ? 0 : UNHURRIED);
    this.lines = await startBot(this.game.gateway, config, this.lifetime, patience);
  }

  /** Waits for all that the bot has in hand, so that afterwards a test can tell that it said nothing more. */
  async logOut(): Promise<void> {
    await this.lifetime.end();
    this.lifetime = new Lifetime();
  }

  /** The whole program stops and starts: only the database and Discord remember anything. */
  async restart(): Promise<void> {
    await this.logOut();
    await this.game.restart();
    await this.logIn();
  }

  /** A guild that has this content by the time the bot joins it. */
  async server(world: WorldInput = {}, shard: number = 0): Promise<BotServer> {
    const guild = await this.game.guild(world, this.discord.newGuildId(shard));
    return new BotServer(this.discord.addGuild('Taberna', { id: guild.id }), guild);
  }

  /** Keeps a service from answering until the returned function is called. Meanwhile the bot defers at once. */
  hold(service: ServiceName): () => void {
    const { bus } = this.game;
    const request = bus.request.bind(bus);
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => (release = resolve));
    bus.request = async (to, ...rest) => {
      if (to === service) await released;
      return request(to, ...rest);
    };
    this.holding++;
    return () => {
      this.holding--;
      bus.request = request;
      release();
    };
  }

  /** The same for the database: PGlite has one connection, which a transaction keeps. */
  holdDatabase(): () => Promise<void> {
    const held = this.game.database.startTransaction().execute();
    this.holding++;
    return async () => {
      this.holding--;
      await (await held).commit().execute();
    };
  }

  /** Waits until the bot has told Discord that its reply to this interaction will be late. */
  async deferred({ id }: { readonly id: string }): Promise<void> {
    const { discord } = this;
    await discord.until('a defer', () =>
      discord.requests.some(({ route }) => route.startsWith(`POST /interactions/${id}/`)),
    );
  }

  async close(): Promise<void> {
    await this.logOut();
    const { standIn } = this;
    this.standIn = undefined;
    await standIn?.stop();
  }
}

/** A game and a bot for a test file. Each test has a Discord of its own, and fails if it leaves a reply unread. */
export function useBot({ logIn = true }: { logIn?: boolean } = {}): TestBot {
  // Hooks run in the order given, and the bot must stop before the game is checked.
  afterEach(async () => {
    await bot.logOut();
    const unread = bot.discord.unread.map((shown) => ('modal' in shown ? shown.modal.title : shown.message.text));
    await bot.close();
    expect(unread).toEqual([]);
  });
  const bot = new TestBot(useGame());
  beforeEach(async () => {
    await bot.open();
    if (logIn) await bot.logIn();
  });
  return bot;
}
