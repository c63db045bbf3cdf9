import { PermissionFlagsBits } from 'discord.js';
import type { GuildEntity } from './entities';

export type Permission = keyof typeof PermissionFlagsBits;

export const bitsOf = (permissions: readonly Permission[]): bigint =>
  permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);

export const EVERYONE_MAY: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
];

export class Role {
  /** A bot's, an integration's or the boosters' role, which nobody can grant. */
  managed = false;

  constructor(
    readonly guild: GuildEntity,
    readonly id: string,
    readonly name: string,
    public position: number,
    public permissions: bigint,
  ) {}

  setPermissions(...permissions: Permission[]): void {
    this.permissions = bitsOf(permissions);
    this.announce('GUILD_ROLE_UPDATE');
  }

  /** The bot's own role is at position 100, and it can grant only those below. */
  moveTo(position: number): void {
    this.position = position;
    this.announce('GUILD_ROLE_UPDATE');
  }

  announce(event: string): void {
    this.guild.announce(event, { guild_id: this.guild.id, role: this });
  }

  toString(): string {
    return `<@&${this.id}>`;
  }

  toJSON(): object {
    const { id, name, position, managed } = this;
    const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
    return { id, name, position, permissions: String(this.permissions), color: 0, colors, managed, flags: 0 };
  }
}
