import type { Channel, Guild } from './guild';
import type { Interaction } from './interaction';
import type { Member } from './member';
import { type Message, messageJson } from './message';
import { type Draft, unknownMessage } from './messages';
import { parseForm, Refusal, Violation } from './refusal';
import type { Permission, Role } from './role';
import { Thread, threadChangeForm, threadIsArchived, threadStartForm } from './thread';
import type { World } from './world';

export interface Call extends Draft {
  readonly query: URLSearchParams;
  /** The same request was carried out before, and its answer was lost. */
  readonly resent: boolean;
}

/** Gets the path's `*` parts in order, and returns the JSON to answer with, or nothing for a 204. */
export type Handler = (call: Call, ...parts: string[]) => unknown;

function known<Thing extends { id: string }>(things: readonly Thing[], id: string, code: number, what: string): Thing {
  const thing = things.find((one) => one.id === id);
  if (!thing) throw new Refusal(404, code, `Unknown ${what}`);
  return thing;
}

const missingPermissions = (): Refusal => new Refusal(403, 50013, 'Missing Permissions');

function need(guild: Guild, ...permissions: Permission[]): void {
  if (!permissions.every((permission) => guild.bot.may(permission))) throw missingPermissions();
}

/** The part of Discord's HTTP API that a game bot uses, by `METHOD /path`. */
export function routes(world: World<Guild>): Record<string, Handler> {
  const { messages, commands, user } = world;
  const guild = (id: string): Guild => known(world.guilds, id, 10004, 'Guild');
  const member = (guildId: string, id: string): Member => known(guild(guildId).members, id, 10007, 'Member');
  const place = (id: string): { guild: Guild; found: Channel | Thread } => {
    const all = world.guilds.flatMap((one) =>
      [...one.channels, ...one.threads].map((found) => ({ id: found.id, guild: one, found })),
    );
    return known(all, id, 10003, 'Channel');
  };
  const channel = (id: string): Channel | Thread => place(id).found;

  /** Send Messages has no effect in a thread. */
  function needToWrite(id: string): void {
    need(place(id).guild, 'ViewChannel', channel(id) instanceof Thread ? 'SendMessagesInThreads' : 'SendMessages');
  }

  function startThread({ body }: Call, where: string, id: string): Thread {
    const { guild: home, found: parent } = place(where);
    if (parent instanceof Thread) throw new Violation(400, 50024, 'a thread cannot hold a thread');
    need(home, 'ViewChannel', 'CreatePublicThreads');
    const { name } = parseForm(threadStartForm, body);
    inChannel(where, id);
    if (home.threads.some((thread) => thread.id === id))
      throw new Refusal(400, 160004, 'A thread has already been created for this message');
    return home.addThread(name, home.bot, parent, id);
  }

  function changeThread({ body }: Call, id: string): Thread {
    const { guild: home, found: thread } = place(id);
    if (!(thread instanceof Thread)) throw new Violation(404, 0, 'the stand-in changes only threads');
    const { archived, locked } = parseForm(threadChangeForm, body);
    if (thread.owner !== home.bot || locked !== undefined || thread.locked) need(home, 'ManageThreads');
    if (thread.archived && archived !== false) throw threadIsArchived();
    thread.set({ archived, locked });
    return thread;
  }

  function inChannel(channelId: string, id: string): Message {
    const message = messages.find(id);
    if (message.channel !== channel(channelId) || message.ephemeral) throw unknownMessage();
    return message;
  }

  function own(message: Message): string {
    if (message.author.id !== user.id) throw new Violation(403, 50005, "a bot cannot edit another's message");
    return message.id;
  }

  function grantable(guildId: string, id: string): Role {
    const home = guild(guildId);
    const role = known(home.roles, id, 10011, 'Role');
    need(home, 'ManageRoles');
    if (role.managed) throw missingPermissions();
    if (![...home.bot.roles].some(({ position }) => position > role.position)) throw missingPermissions();
    return role;
  }

  function interaction(token: string): Interaction {
    const found = world.interactions.get(token);
    if (!found) throw new Violation(404, 10062, 'no interaction has that token');
    return found;
  }

  /** Translations come back only when asked for. */
  function listed({ query }: Call, guildId?: string): unknown {
    const hidden = (key: string): boolean =>
      key.endsWith('_localizations') && query.get('with_localizations') !== 'true';
    return JSON.parse(
      JSON.stringify(commands.list(guildId), (key, value: unknown) => (hidden(key) ? undefined : value)),
    );
  }

  const application = (): object => ({
    id: user.id,
    name: user.username,
    description: '',
    icon: null,
    bot: user,
    flags: 0,
  });

  return {
    'GET /gateway/bot': () => ({
      url: world.socketUrl,
      shards: world.shards,
      session_start_limit: {
        total: 1000,
        remaining: 1000 - world.sessions.logins.length,
        reset_after: 86_400_000,
        // discord.js waits 5 s between logins that share a slot.
        max_concurrency: 16,
      },
    }),
    'GET /applications/@me': application,
    'GET /oauth2/applications/@me': application,
    'GET /users/@me': () => user,
    'GET /users/*': (_, id) =>
      known(
        world.guilds.flatMap((one) => one.members),
        id,
        10013,
        'User',
      ).user,

    'GET /applications/*/commands': (call) => listed(call),
    'PUT /applications/*/commands': ({ body }) => commands.replace(undefined, body),
    'GET /applications/*/guilds/*/commands': (call, _, id) => listed(call, guild(id).id),
    'PUT /applications/*/guilds/*/commands': ({ body }, _, id) => commands.replace(guild(id).id, body),

    'GET /guilds/*': (_, id) => guild(id),
    'GET /guilds/*/channels': (_, id) => guild(id).channels,
    'GET /guilds/*/roles': (_, id) => guild(id).roles,
    'GET /guilds/*/roles/*': (_, id, role) => known(guild(id).roles, role, 10011, 'Role'),
    'GET /guilds/*/members/*': (_, id, who) => member(id, who),
    'PUT /guilds/*/members/*/roles/*': (_, id, who, role) => member(id, who).addRole(grantable(id, role)),
    'DELETE /guilds/*/members/*/roles/*': (_, id, who, role) => member(id, who).removeRole(grantable(id, role)),

    'GET /channels/*': (_, id) => channel(id),
    'POST /channels/*/typing': (_, id) => needToWrite(id),
    'PATCH /channels/*': changeThread,
    'POST /channels/*/messages/*/threads': startThread,
    'POST /channels/*/messages': (call, id) => {
      needToWrite(id);
      if (call.uploads.length > 0) need(place(id).guild, 'AttachFiles');
      return messageJson(messages.send(channel(id), call));
    },
    'GET /channels/*/messages/*': (_, where, id) => messageJson(inChannel(where, id)),
    'PATCH /channels/*/messages/*': (call, where, id) => messageJson(messages.edit(own(inChannel(where, id)), call)),
    'DELETE /channels/*/messages/*': (_, where, id) => {
      if (inChannel(where, id).author.id !== user.id) need(place(where).guild, 'ManageMessages');
      messages.delete(id);
    },

    'POST /interactions/*/*/callback': ({ body, uploads, resent, query }, _, token) => {
      const result = interaction(token).respond(body, uploads, resent);
      return query.get('with_response') === 'true' ? result : undefined;
    },
    'POST /webhooks/*/*': (call, _, token) => messageJson(interaction(token).followUp(call)),
    'GET /webhooks/*/*/messages/*': (_, _app, token, id) => messageJson(interaction(token).reach(id)),
    'PATCH /webhooks/*/*/messages/*': (call, _, token, id) =>
      messageJson(messages.edit(interaction(token).reach(id).id, call)),
    'DELETE /webhooks/*/*/messages/*': (_, _app, token, id) => messages.delete(interaction(token).reach(id).id),
  };
}
