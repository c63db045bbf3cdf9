import { type Guild, PermissionsBitField } from 'discord.js';
import type { Texts } from './texts';

/** The staff role can write items, and must not be able to hand itself these through one. */
export const POWERS = new PermissionsBitField([
  'Administrator',
  'ManageGuild',
  'ManageRoles',
  'ManageChannels',
  'ManageWebhooks',
  'ManageMessages',
  'KickMembers',
  'BanMembers',
  'ModerateMembers',
  'MentionEveryone',
  'ManageThreads',
  'ManageNicknames',
]);

export type Obstacle = keyof Texts['discord']['role']['reasons'];

/** What is known to be in the way. Discord counts refused requests against the bot, so none is sent in vain. */
export function obstacleTo(guild: Guild, id: string, change: 'give' | 'take'): Obstacle | undefined {
  const role = guild.roles.cache.get(id);
  const { me } = guild.members;
  if (!role || id === guild.id) return 'unknown';
  if (role.managed) return 'managed';
  if (change === 'give' && role.permissions.any(POWERS)) return 'powerful';
  if (me && !me.permissions.has('ManageRoles')) return 'permission';
  return me && me.roles.highest.comparePositionTo(role) <= 0 ? 'above' : undefined;
}

/** Discord's own rule: the owner, or Manage Roles and a role above the one that is given. */
export function mayGive(guild: Guild, user: string, roles: readonly string[], id: string): boolean {
  const role = guild.roles.cache.get(id);
  if (guild.ownerId === user) return true;
  const held = roles.flatMap((each) => guild.roles.cache.get(each) ?? []);
  return (
    role !== undefined &&
    held.some(({ permissions }) => permissions.has('ManageRoles')) &&
    held.some((own) => own.comparePositionTo(role) > 0)
  );
}
