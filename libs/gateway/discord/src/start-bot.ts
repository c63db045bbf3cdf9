import { Absences, CleanUps, type Gateway, Servers } from '@fragua/gateway/core';
import { MINUTE, SECOND } from '@fragua/kernel';
import { type Lifetime, openModules } from '@fragua/runtime';
import { Inject, Injectable, Module, type OnModuleDestroy } from '@nestjs/common';
import {
  type APIInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  type Guild,
  PermissionsBitField,
} from 'discord.js';
import { setTimeout as sleep } from 'node:timers/promises';
import { Announcer } from './announcer';
import { Bot } from './bot';
import { PERMISSIONS } from './channels';
import { ChatCoins } from './chat-coins';
import { type Login, NO_CONTENT, type Session } from './connection';
import { Departures } from './departures';
import { logFailure } from './failures';
import { Interactions } from './interactions';
import { LATE_REPLY, lateReplyCourier } from './late-replies';
import { LogChannel } from './log-channel';
import { Messages } from './messages';
import { NOTICE, noticeCourier, REMINDER, reminderCourier } from './notices';
import { PlayChannels } from './play-channels';
import { FORFEIT, forfeitCourier, ROLE, roleCourier } from './roles';
import { ServerWatch } from './server-watch';
import { registerCommands } from './slash-commands';
import { CLOSING, closingCourier } from './thread-closings';
import { Welcome } from './welcome';

/** Many shards log in one after another, and the rest of the game need not wait for them. */
const START_PATIENCE = 60 * SECOND;
const REGISTER_AGAIN = MINUTE;
const AUTHORIZE = 'https://discord.com/oauth2/authorize';

function inviteLink({ client }: Session): string {
  const permissions = PermissionsBitField.resolve(PERMISSIONS);
  return `${AUTHORIZE}?client_id=${client.application.id}&scope=bot+applications.commands&permissions=${permissions}`;
}

function startLines({ connection }: Bot, problem: string | undefined): string[] {
  const { session, readsContent } = connection;
  if (!session) return [`Discord: not connected yet (${problem ?? 'still logging in'}). Fragua keeps trying.`];
  const { client, shards } = session;
  const split = shards.count > 1 ? `, shards ${shards.ids.join(',')} of ${shards.count}` : '';
  return [
    `Discord: logged in as ${client.user.username}, in ${client.guilds.cache.size} server(s)${split}.`,
    `Invite it to a server: ${inviteLink(session)}`,
    ...(readsContent ? [] : [NO_CONTENT]),
  ];
}

/** Events are read as Discord sent them, which holds the member's roles at that very moment. */
function listener(bot: Bot, departures: Departures, patience: () => number): (client: Client) => void {
  const welcome = new Welcome(bot);
  const channels = new PlayChannels(bot);
  const messages = new Messages(bot, new ChatCoins(bot.gateway), welcome, channels);
  const interactions = new Interactions(bot, welcome, channels, patience);
  return (client) => {
    client.ws.on(GatewayDispatchEvents.MessageCreate, (message: GatewayMessageCreateDispatchData) =>
      bot.attend('answer a message', () => messages.hear(message)),
    );
    // Discord's own "has joined" message counts too, as its author is the member.
    client.ws.on(
      GatewayDispatchEvents.MessageCreate,
      ({ guild_id: guild, author }: GatewayMessageCreateDispatchData) => {
        if (guild && !author.bot)
          bot.attend('note a member', () => bot.gateway.get(Absences).notePresent(guild, author.id));
      },
    );
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) =>
      bot.attend('answer an interaction', () => interactions.hear(interaction)),
    );
    client.on(Events.GuildCreate, (guild) => bot.attend('greet a guild', () => welcome.greet(guild)));
    client.on(Events.GuildCreate, ({ id }) => bot.attend('note a return', () => departures.cancel([id])));
    client.on(Events.GuildDelete, ({ id }) => bot.attend('note a removal', () => departures.note(id)));
    const retryRoles = (guild: Guild): void => bot.attend('retry roles', () => bot.deliveries.hurry(ROLE, guild.id));
    client.on(Events.GuildRoleUpdate, (_, role) => retryRoles(role.guild));
    client.on(Events.GuildMemberUpdate, (_, member) => retryRoles(member.guild));
  };
}

const PATIENCE = Symbol('patience');

/** Logs the bot in, and out again at the end. */
@Injectable()
class BotSession implements OnModuleDestroy {
  private registerAgain?: NodeJS.Timeout;
  private stopWatching?: () => void;

  constructor(
    @Inject(Bot) private readonly bot: Bot,
    @Inject(Announcer) private readonly announcer: Announcer,
    @Inject(LogChannel) private readonly logChannel: LogChannel,
    @Inject(PATIENCE) private readonly patience: () => number,
  ) {}

  /** Returns the lines to show. */
  async logIn(): Promise<string[]> {
    const { bot } = this;
    bot.deliveries.carry(NOTICE, noticeCourier(bot));
    bot.deliveries.carry(REMINDER, reminderCourier(bot));
    bot.deliveries.carry(CLOSING, closingCourier(bot));
    bot.deliveries.carry(LATE_REPLY, lateReplyCourier(bot));
    bot.deliveries.carry(ROLE, roleCourier(bot));
    this.logChannel.start();
    bot.deliveries.carry(FORFEIT, forfeitCourier(bot));
    bot.deliveries.start();
    await this.announcer.start();

    this.stopWatching = bot.gateway.get(Servers).add(new ServerWatch(bot));
    const departures = new Departures(bot);
    bot.gateway.get(CleanUps).add({ hourly: () => departures.eraseOverdue() });

    let registering: Promise<void> | undefined;
    let announced = false;
    const started = bot.connection.start({
      attach: listener(bot, departures, this.patience),
      ready: (session) => {
        registering = this.register(session);
        bot.deliveries.wake();
        bot.attend('look for removals', () => departures.catchUp());
        // The link names the bot's application, and no person or guild.
        if (announced) bot.gateway.log.info({ invite: inviteLink(session) }, 'the bot can be invited');
      },
    });
    const problem = await Promise.race([
      started.then((reason) => registering?.then(() => reason) ?? reason),
      sleep(START_PATIENCE, undefined, { ref: false }),
    ]);
    announced = true;
    return startLines(bot, problem);
  }

  async onModuleDestroy(): Promise<void> {
    clearTimeout(this.registerAgain);
    this.stopWatching?.();
    await this.logChannel.stop();
    await this.announcer.stop();
    await this.bot.stop();
  }

  /** Slash commands are the same for every shard, so the gateway with the first one sees to them. */
  private async register(session: Session): Promise<void> {
    const { rest, commands, gateway } = this.bot;
    clearTimeout(this.registerAgain);
    if (!session.shards.ids.includes(0)) return;
    try {
      if (await registerCommands(rest, session.client.application.id, commands))
        gateway.log.info('registered the slash commands');
    } catch (error) {
      logFailure(gateway.log, 'could not register the slash commands; trying again', error);
      this.registerAgain = setTimeout(() => void this.register(session), REGISTER_AGAIN).unref();
    }
  }
}

@Module({ providers: [BotSession, Announcer, LogChannel] })
class DiscordModule {}

export async function startBot(
  gateway: Gateway,
  login: Login,
  lifetime: Lifetime,
  patience: () => number,
): Promise<string[]> {
  const providers = [
    { provide: Bot, useFactory: () => new Bot(gateway, login) },
    { provide: PATIENCE, useValue: patience },
  ];
  const modules = await openModules({ module: DiscordModule, providers }, gateway.log, lifetime);
  return modules.get(BotSession).logIn();
}
