import { combat } from '@fragua/contracts';
import { COLORS } from '@fragua/gateway/chat';
import { DAY } from '@fragua/kernel';
import type { PublishedEvent } from '@fragua/runtime';
import { DiscordAPIError, type Guild, PermissionsBitField, Routes } from 'discord.js';
import { z } from 'zod';
import type { Bot } from './bot';
import type { Courier, Delivery, DeliveryKind } from './deliveries';
import { Code, refusedWith } from './failures';
import { tell } from './notices';
import { isSnowflake } from './snowflake';
import type { Texts } from './texts';

const grantSchema = z.object({ user: z.string(), role: z.string(), grant: z.string() });
type Grant = z.infer<typeof grantSchema>;

/** Combat announces a role until it is confirmed, so one that is forgotten here comes back. */
export const ROLE: DeliveryKind<Grant> = { name: 'role', parcel: grantSchema, life: 365 * DAY };

/** The staff role can write items, and must not be able to hand itself these through one. */
const POWERS = new PermissionsBitField([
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

type Obstacle = keyof Texts['discord']['role']['reasons'];

export async function queueRole(bot: Bot, { type, guild, data }: PublishedEvent): Promise<void> {
  const earned = type === combat.roleEarned.name ? combat.roleEarned.data.safeParse(data).data : undefined;
  if (!earned) return;
  const { player, role, grant } = earned;
  const user = (await bot.gateway.people.behind(guild, [player])).get(player)?.user;
  if (user === undefined || !isSnowflake(user)) return;
  await bot.deliveries.add(ROLE, { id: `role.${player}.${grant}`, guild, player, parcel: { user, role, grant } });
}

/** What is known to be in the way. Discord counts refused requests against the bot, so none is sent in vain. */
function obstacleTo(guild: Guild, id: string): Obstacle | undefined {
  const role = guild.roles.cache.get(id);
  const { me } = guild.members;
  if (!role || id === guild.id) return 'unknown';
  if (role.managed) return 'managed';
  if (role.permissions.any(POWERS)) return 'powerful';
  if (me && !me.permissions.has('ManageRoles')) return 'permission';
  return me && me.roles.highest.comparePositionTo(role) <= 0 ? 'above' : undefined;
}

async function give(bot: Bot, guild: Guild, { user, role }: Grant): Promise<Obstacle | 'given' | 'absent'> {
  const obstacle = obstacleTo(guild, role);
  if (obstacle) return obstacle;
  try {
    await bot.rest.put(Routes.guildMemberRole(guild.id, user, role), { reason: 'Fragua' });
    return 'given';
  } catch (error) {
    if (refusedWith(error, Code.UnknownMember, Code.UnknownUser)) return 'absent';
    if (error instanceof DiscordAPIError) return 'refused';
    throw error;
  }
}

/** Each piece of news has an id of its own, so the player hears it once however often the grant is tried. */
function report(bot: Bot, delivery: Delivery<Grant>, news: string, text: string, color: string): Promise<void> {
  const { user } = delivery.parcel;
  return tell(bot, {
    ...delivery,
    id: `${delivery.id}.${news}`,
    parcel: { user, view: { text, color, addressed: [user] } },
  });
}

export function roleCourier(bot: Bot): Courier<Grant> {
  return async (delivery) => {
    const { player, parcel, tries } = delivery;
    const guild = bot.guild(delivery.guild);
    const result = guild?.available ? await give(bot, guild, parcel) : 'absent';
    if (result === 'absent') return 'later';
    const { role } = (await bot.textsOf(delivery.guild)).discord;
    if (result !== 'given') {
      await report(bot, delivery, result, role.waiting(role.reasons[result]), COLORS.waiting);
      return 'later';
    }
    // A grant that went through at once was announced by the reply to its command.
    if (tries > 0)
      await report(bot, delivery, result, role.granted(guild?.roles.cache.get(parcel.role)?.name ?? ''), COLORS.good);
    const caller = { guild: delivery.guild, actor: { role: 'service' }, id: bot.gateway.hash(delivery.id) } as const;
    const confirmed = await bot.gateway.call(combat.confirmRole, caller, { player, grant: parcel.grant });
    return confirmed.status === 'done' ? 'delivered' : 'later';
  };
}
