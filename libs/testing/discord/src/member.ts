import { GatewayIntentBits, InteractionType, PermissionFlagsBits } from 'discord-api-types/v10';
import type { ChannelEntity, GuildEntity } from './entities';
import type { Upload } from './files';
import { Interaction } from './interaction';
import type { Choice } from './limits/commands';
import type { Component } from './limits/components';
import type { Message } from './message';
import { blankMessage } from './messages';
import { type Answers, type Modal, pickedValues, submission } from './modal';
import { Resolved } from './resolved';
import type { Permission, Role } from './role';
import type { SlashOptions } from './slash';
import { snowflake } from './snowflake';
import type { World } from './world';

export interface MemberOptions {
  /** To put the same person in a second guild. */
  readonly id?: string;
  /** Starts with the guild's `adminRole`. */
  readonly admin?: boolean;
  readonly roles?: readonly Role[];
  readonly locale?: string;
  readonly bot?: boolean;
}

/** Something that a member did, now on its way to the bot. */
export interface Act {
  /** The id of the message or interaction. */
  readonly id: string;
  /** Delivers the very same event again. */
  repeat(): void;
}

const EVERY_PERMISSION = Object.values(PermissionFlagsBits).reduce((all, bit) => all | bit, 0n);

function act(id: string, deliver: () => boolean): Act {
  const repeat = (): void => {
    if (!deliver()) throw new Error("The bot is not logged in on this guild's shard: await `discord.ready()` first.");
  };
  repeat();
  return { id, repeat };
}

/** The one that has this `custom_id` or label, or else the first whose label matches or contains it. */
function control(controls: readonly Component[], name: string | RegExp, what: string): Component {
  const labelOf = (one: Component): string => one.label ?? one.placeholder ?? '';
  const found =
    controls.find((one) => one.custom_id === name || labelOf(one) === name) ??
    controls.find((one) => (typeof name === 'string' ? labelOf(one).includes(name) : name.test(labelOf(one))));
  if (!found) throw new Error(`No ${what} "${name}" among: ${controls.map(labelOf).join(', ')}.`);
  if (found.disabled || !found.custom_id) throw new Error(`The ${what} "${name}" is disabled, or is a link.`);
  return found;
}

/** The guild, as its members need it. */
interface Home extends GuildEntity {
  readonly world: World;
  readonly channel: ChannelEntity;
  readonly everyone: Role;
  readonly adminRole: Role;
}

/** A person in a guild. Their methods throw on what Discord's own client would not let them do. */
export class Member {
  readonly id: string;
  readonly user: object;
  readonly roles: Set<Role>;
  readonly joinedAt = new Date().toISOString();
  locale: string;
  /** Where they speak and run commands. */
  channel: ChannelEntity;

  constructor(
    readonly guild: Home,
    readonly name: string,
    { id = snowflake(), admin, roles = [], locale = guild.locale, bot = false }: MemberOptions,
  ) {
    this.id = id;
    this.user = { id, username: name, global_name: name, discriminator: '0', avatar: null, bot };
    this.roles = new Set(admin ? [guild.adminRole, ...roles] : roles);
    this.locale = locale;
    this.channel = guild.channel;
  }

  get permissions(): bigint {
    const bits = [this.guild.everyone, ...this.roles].reduce((all, role) => all | role.permissions, 0n);
    return bits & PermissionFlagsBits.Administrator ? EVERY_PERMISSION : bits;
  }

  may(permission: Permission): boolean {
    return (this.permissions & PermissionFlagsBits[permission]) !== 0n;
  }

  addRole(role: Role): void {
    this.roles.add(role);
    this.announce();
  }

  removeRole(role: Role): void {
    this.roles.delete(role);
    this.announce();
  }

  /** Members, roles and channels print as their mentions: ``ana.say(`!dar ${luis} pan`)``. */
  say(content: string, ...uploads: Upload[]): Act {
    const { messages, files } = this.guild.world;
    this.channel.wake?.();
    const attachments = uploads.map((upload) => files.add(upload));
    const message = messages.keep({ ...blankMessage(this.channel, this), content, attachments });
    return act(message.id, () => messages.deliver(message));
  }

  /** Runs a registered command by any of its names, subcommands included: `slash('mazo importar', { archivo })`. */
  slash(path: string, options: SlashOptions = {}): Act {
    const data = this.guild.world.commands.invocation(this.guild, path, options);
    return this.start(new Interaction(this.guild.world, InteractionType.ApplicationCommand, this, this.channel, data));
  }

  /** Types the last of `options`, and waits for the bot's suggestions. */
  autocomplete(path: string, options: SlashOptions): Promise<Choice[]> {
    const { commands, transcript } = this.guild.world;
    const data = commands.invocation(this.guild, path, options, Object.keys(options).at(-1));
    const interaction = new Interaction(
      this.guild.world,
      InteractionType.ApplicationCommandAutocomplete,
      this,
      this.channel,
      data,
    );
    this.start(interaction);
    return transcript.until('autocomplete choices', () => interaction.choices);
  }

  click(message: Message, button: string | RegExp): Act {
    return this.use(message, control(message.buttons, button, 'button'), {});
  }

  /** Picks options by label or value, or members, roles or channels. `menu` is a placeholder or `custom_id`. */
  select(message: Message, picks: string | readonly (string | { id: string })[], menu: string | RegExp = /^/): Act {
    const select = control(message.selects, menu, 'select');
    const given = [picks].flat().map((pick) => (typeof pick === 'string' ? pick : pick.id));
    const values = pickedValues(select, given);
    if (select.options) return this.use(message, select, { values });
    const resolved = new Resolved(this.guild);
    return this.use(message, select, { values: values.map((id) => resolved.entity(id)), resolved });
  }

  submit(modal: Modal, answers: Answers = {}): Act {
    if (modal.shownTo !== this) throw new Error(`That modal was shown to ${modal.shownTo.name}, not to ${this.name}.`);
    const { openedFrom } = modal;
    const channel = openedFrom?.channel ?? this.channel;
    return this.start(
      new Interaction(
        this.guild.world,
        InteractionType.ModalSubmit,
        this,
        channel,
        submission(modal, answers),
        openedFrom,
      ),
    );
  }

  membership(): object {
    return { roles: [...this.roles].map(({ id }) => id), joined_at: this.joinedAt, flags: 0, deaf: false, mute: false };
  }

  toString(): string {
    return `<@${this.id}>`;
  }

  toJSON(): object {
    return { ...this.membership(), user: this.user };
  }

  private use(message: Message, { custom_id, type }: Component, rest: object): Act {
    if (message.ephemeral && message.answers !== this)
      throw new Error(`${this.name} cannot see that ephemeral message.`);
    // The client reopens an archived thread before it sends a click.
    message.channel.wake?.();
    const data = { custom_id, component_type: type, ...rest };
    return this.start(
      new Interaction(this.guild.world, InteractionType.MessageComponent, this, message.channel, data, message),
    );
  }

  private start(interaction: Interaction): Act {
    this.guild.world.interactions.set(interaction.token, interaction);
    return act(interaction.id, () => interaction.deliver());
  }

  /** A bot hears of its own roles always, and of other members' only with the privileged members intent. */
  private announce(): void {
    const intent = this === this.guild.bot ? 0 : GatewayIntentBits.GuildMembers;
    this.guild.announce('GUILD_MEMBER_UPDATE', { ...this.toJSON(), guild_id: this.guild.id }, intent);
  }
}
