import { ChannelType, GatewayIntentBits } from 'discord-api-types/v10';
import { Member, type MemberOptions } from './member';
import { bitsOf, EVERYONE_MAY, type Permission, Role } from './role';
import { snowflake } from './snowflake';
import { Thread } from './thread';
import type { World } from './world';

export class Channel {
  readonly id = snowflake();

  constructor(
    readonly guild: Guild,
    readonly name: string,
  ) {}

  toString(): string {
    return `<#${this.id}>`;
  }

  toJSON(): object {
    const { id, name, guild } = this;
    return { id, name, guild_id: guild.id, type: ChannelType.GuildText, position: 0, permission_overwrites: [] };
  }
}

const BOT_POSITION = 100;

/** A Discord server with the bot in it. */
export class Guild {
  readonly channels: Channel[] = [];
  readonly threads: Thread[] = [];
  readonly roles: Role[] = [];
  readonly members: Member[] = [];
  /** Where members speak unless told otherwise. */
  readonly channel: Channel;
  readonly everyone: Role;
  /** Has Manage Server. */
  readonly adminRole: Role;
  /** Has Manage Roles. */
  readonly botRole: Role;
  readonly bot: Member;
  /** Nobody that a test plays, as an owner has every right whatever their roles. */
  private readonly ownerId = snowflake();

  constructor(
    readonly world: World,
    readonly id: string,
    readonly name: string,
    readonly locale: string,
  ) {
    this.everyone = new Role(this, id, '@everyone', 0, bitsOf(EVERYONE_MAY));
    this.roles.push(this.everyone);
    this.adminRole = this.addRole('Admins', { permissions: ['ManageGuild'], aboveBot: true });
    this.botRole = this.addRole('Bot', { permissions: ['ManageRoles'] });
    this.botRole.position = BOT_POSITION;
    this.channel = this.addChannel('general');
    this.bot = this.addMember(world.user.username, { id: world.user.id, bot: true, roles: [this.botRole] });
  }

  addChannel(name: string): Channel {
    const channel = new Channel(this, name);
    this.channels.push(channel);
    this.announce('CHANNEL_CREATE', channel);
    return channel;
  }

  /** A public thread. One that hangs from a message has that message's id. */
  addThread(name: string, owner: Member, parent: Channel = this.channel, id: string = snowflake()): Thread {
    const thread = new Thread(id, parent, owner, name);
    this.threads.push(thread);
    this.announce('THREAD_CREATE', { ...thread.toJSON(), newly_created: true });
    return thread;
  }

  removeThread(thread: Thread): void {
    this.threads.splice(this.threads.indexOf(thread), 1);
    this.announce('THREAD_DELETE', thread);
  }

  addRole(
    name: string,
    options: { permissions?: readonly Permission[]; aboveBot?: boolean; managed?: boolean } = {},
  ): Role {
    const position = options.aboveBot ? BOT_POSITION + 1 : 1;
    const role = new Role(this, snowflake(), name, position, bitsOf(options.permissions ?? []));
    role.managed = options.managed ?? false;
    this.roles.push(role);
    role.announce('GUILD_ROLE_CREATE');
    return role;
  }

  addMember(name: string, options: MemberOptions = {}): Member {
    const member = new Member(this, name, options);
    this.members.push(member);
    return member;
  }

  /** The member leaves and loses their roles. A bot without the members intent is not told. */
  removeMember(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    member.roles.clear();
  }

  /** The bot is kicked, or with `unavailable` the guild has an outage. */
  lose(unavailable: boolean = false): void {
    this.announce('GUILD_DELETE', { id: this.id, ...(unavailable && { unavailable }) });
    if (!unavailable) this.world.guilds.splice(this.world.guilds.indexOf(this), 1);
  }

  announce(event: string, data: object, intent: number = GatewayIntentBits.Guilds): void {
    if (this.world.guilds.includes(this)) this.world.sessions.dispatch(this.id, event, intent, () => data);
  }

  toJSON(): object {
    return {
      id: this.id,
      name: this.name,
      owner_id: this.ownerId,
      preferred_locale: this.locale,
      unavailable: false,
      joined_at: this.bot.joinedAt,
      member_count: this.members.length,
      features: [],
      emojis: [],
      stickers: [],
      roles: this.roles,
      channels: this.channels,
      threads: this.threads.filter(({ archived }) => !archived),
      // Without the privileged intents, Discord names no other member.
      members: [this.bot],
    };
  }
}
