import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { Guild } from './guild';
import type { Message } from './message';
import type { Modal } from './modal';
import { Rest, type Exchange, type Fault, type FaultStatus } from './rest';
import type { Login } from './sessions';
import type { SlashCommand } from './slash';
import { shardOf, snowflake } from './snowflake';
import type { Shown } from './transcript';
import { World, type DiscordOptions } from './world';

/**
 * Discord on loopback, for the real discord.js client to log in to. A bot's error handler would swallow a 400, so
 * breaking one of Discord's rules is also recorded, and makes every later wait, and `stop`, throw.
 */
export class DiscordStandIn {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  /** The settings that point Fragua here. */
  readonly env: { readonly DISCORD_TOKEN: string; readonly DISCORD_API_URL: string };
  /** All that the bot has shown, and the part that no `next...` has taken yet. */
  readonly shown: readonly Shown[];
  readonly unread: readonly Shown[];
  readonly requests: readonly Exchange[];
  readonly logins: readonly Login[];
  private readonly world: World<Guild>;
  private readonly rest: Rest;
  private readonly sockets: WebSocketServer;

  constructor(
    private readonly server: Server,
    origin: string,
    options: DiscordOptions,
  ) {
    const world = (this.world = new World<Guild>(origin, options));
    this.rest = new Rest(world);
    this.apiUrl = `${origin}/api`;
    this.token = world.token;
    this.env = { DISCORD_TOKEN: this.token, DISCORD_API_URL: this.apiUrl };
    this.shown = world.transcript.shown;
    this.unread = world.transcript.unread;
    this.requests = this.rest.requests;
    this.logins = world.sessions.logins;
    server.on('request', (request, response) => void this.rest.serve(request, response));
    this.sockets = new WebSocketServer({ server }).on('connection', (socket) => world.sessions.accept(socket));
  }

  /** After the login, this is the bot being invited. */
  addGuild(name: string = 'Taberna', options: { id?: string; shard?: number; locale?: string } = {}): Guild {
    const { id = this.newGuildId(options.shard), locale = 'es-ES' } = options;
    const guild = new Guild(this.world, id, name, locale);
    this.world.guilds.push(guild);
    guild.announce('GUILD_CREATE', guild);
    return guild;
  }

  newGuildId(shard: number = 0): string {
    const { shards } = this.world;
    if (!Number.isInteger(shard) || shard < 0 || shard >= shards) throw new Error(`No shard ${shard} of ${shards}.`);
    let id = snowflake();
    while (shardOf(id, shards) !== shard) id = snowflake();
    return id;
  }

  /** Waits until every shard has logged in or resumed. */
  async ready(): Promise<void> {
    await this.until('the bot to log in', () => this.world.sessions.connected);
  }

  /** Waits until `find` gives something, asking again after all that the bot does: `() => ana.roles.has(vip)`. */
  until<Found>(what: string, find: () => Found | undefined | false): Promise<Found> {
    return this.world.transcript.until(what, find);
  }

  /** The bot's next message, ephemeral reply or edit, whichever it is. */
  next(): Promise<Message> {
    return this.world.transcript.read('the bot to say anything', (shown) => shown.kind !== 'modal' && shown.message);
  }

  /** Passes over whatever else the bot has said. */
  nextSaying(text: RegExp): Promise<Message> {
    return this.world.transcript.read(
      `a message with ${String(text)}`,
      (shown) => shown.kind !== 'modal' && text.test(shown.message.text) && shown.message,
    );
  }

  nextMessage(): Promise<Message> {
    return this.world.transcript.read('a public message', (shown) => shown.kind === 'message' && shown.message);
  }

  nextEphemeral(): Promise<Message> {
    return this.world.transcript.read('an ephemeral reply', (shown) => shown.kind === 'ephemeral' && shown.message);
  }

  nextEdit(of?: Message): Promise<Message> {
    return this.world.transcript.read(
      'an edit',
      (shown) => shown.kind === 'edit' && (!of || of.id === shown.message.id) && shown.message,
    );
  }

  nextModal(): Promise<Modal> {
    return this.world.transcript.read('a modal', (shown) => shown.kind === 'modal' && shown.modal);
  }

  /** The message as it stands now. Throws if it was deleted. */
  current({ id }: { readonly id: string }): Message {
    return this.world.messages.find(id);
  }

  /** The slash commands registered globally, or in one guild. */
  commands(guild?: Guild): readonly SlashCommand[] {
    return this.world.commands.list(guild?.id);
  }

  /** Everyone whom the bot has notified: user and role ids, `everyone` and `here`. */
  get pings(): string[] {
    return this.shown.flatMap((shown) => (shown.kind === 'modal' ? [] : shown.message.pings));
  }

  get resumes(): number {
    return this.world.sessions.resumes;
  }

  /** Answers the next matching requests with `status`. */
  failNext(status: FaultStatus, fault: Fault = {}): void {
    this.rest.fail(status, fault);
  }

  /** Refuses the next role grants, whatever the role's position. */
  refuseRoles(times: number = 1): void {
    this.failNext(403, { route: /^PUT .*\/roles\//, times });
  }

  /** Closes every socket. What happens meanwhile reaches the bot when it resumes. */
  dropConnection(): void {
    this.world.sessions.drop();
  }

  /** As if a day had passed: the tokens of all interactions so far, and all attachment URLs, stop working. */
  expire(): void {
    for (const interaction of this.world.interactions.values()) interaction.expired = true;
    this.world.files.expire();
  }

  /** Removes and returns the violations, for a test that expects them. */
  takeViolations(): string[] {
    return this.world.transcript.violations.splice(0);
  }

  /** Stop the bot first. Throws if it broke a rule. */
  async stop(): Promise<void> {
    for (const interaction of this.world.interactions.values()) interaction.stopClock();
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
    this.world.transcript.assertClean();
  }
}

export async function startDiscord(options: DiscordOptions = {}): Promise<DiscordStandIn> {
  // A connection that we closed for idling just as the bot reused it would look like an outage.
  const server = createServer({ keepAliveTimeout: 600_000 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The Discord stand-in has no port.');
  return new DiscordStandIn(server, `http://127.0.0.1:${address.port}`, options);
}
