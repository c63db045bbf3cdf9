import { combat, RIGHT_SETTINGS } from '@fragua/contracts';
import { COLORS } from '@fragua/gateway/chat';
import { DAY } from '@fragua/kernel';
import { KeyedMutex, type PublishedEvent } from '@fragua/runtime';
import { DiscordAPIError, type Guild, Routes } from 'discord.js';
import { z } from 'zod';
import type { Bot } from './bot';
import type { Courier, Delivery, DeliveryKind } from './deliveries';
import { Code, refusedWith } from './failures';
import { tell } from './notices';
import { RolePace } from './role-pace';
import { type Obstacle, obstacleTo } from './role-rules';
import { isSnowflake } from './snowflake';
import { FORFEIT_KIND, ROLE_KIND } from './storage';

const grantSchema = z.object({
  user: z.string(),
  role: z.string(),
  grant: z.string(),
  change: z.enum(['give', 'take']).default('give'),
  /** A reward's role comes with no reply that would tell of it. */
  unasked: z.boolean().default(false),
  /** It is not told of at all, and may be one of thousands. */
  quiet: z.boolean().default(false),
});
type Grant = z.infer<typeof grantSchema>;

/** Combat announces a role until it is confirmed, so one that is forgotten here comes back. */
export const ROLE: DeliveryKind<Grant> = { name: ROLE_KIND, parcel: grantSchema, life: 365 * DAY };

export async function queueRole(bot: Bot, { type, guild, data }: PublishedEvent): Promise<void> {
  const earned = type === combat.roleEarned.name ? combat.roleEarned.data.safeParse(data).data : undefined;
  const due = type === combat.roleDue.name ? combat.roleDue.data.safeParse(data).data : undefined;
  const debt = earned ?? due;
  if (!debt) return;
  const { player, role, grant } = debt;
  const user = (await bot.gateway.people.behind(guild, [player])).get(player)?.user;
  if (user === undefined || !isSnowflake(user)) return;
  const parcel = {
    user,
    role,
    grant,
    change: due?.change ?? 'give',
    unasked: due !== undefined,
    quiet: due?.quiet ?? false,
  };
  await bot.deliveries.add(ROLE, { id: `role.${player}.${grant}`, guild, player, parcel });
}

async function apply(
  bot: Bot,
  guild: Guild,
  grant: Pick<Grant, 'user' | 'role' | 'change'>,
): Promise<Obstacle | 'applied' | 'absent'> {
  const settings = await bot.gateway.settings.of(guild.id);
  const holdsRight = grant.change === 'give' && RIGHT_SETTINGS.some((name) => settings[name] === grant.role);
  const obstacle = holdsRight ? 'staff' : obstacleTo(guild, grant.role, grant.change);
  if (obstacle) return obstacle;
  const route = Routes.guildMemberRole(guild.id, grant.user, grant.role);
  try {
    await bot.rest[grant.change === 'give' ? 'put' : 'delete'](route, { reason: 'Fragua' });
    return 'applied';
  } catch (error) {
    if (refusedWith(error, Code.UnknownMember, Code.UnknownUser)) return 'absent';
    if (error instanceof DiscordAPIError) return 'refused';
    throw error;
  }
}

/** Each piece of news has an id of its own, so the player hears it once however often the grant is tried. */
async function report(bot: Bot, delivery: Delivery<Grant>, news: string, text: string, color: string): Promise<void> {
  const { user, quiet } = delivery.parcel;
  if (quiet) return;
  await tell(bot, {
    ...delivery,
    id: `${delivery.id}.${news}`,
    parcel: { user, view: { text, color, addressed: [user] } },
  });
}

type Try = Parameters<Courier<Grant>>[0];

/** Whether the debt is paid. */
async function give(bot: Bot, guild: Guild, delivery: Try): Promise<boolean> {
  const { parcel, tries } = delivery;
  const result = await apply(bot, guild, parcel);
  if (result === 'absent') return false;
  const { role } = (await bot.textsOf(guild.id)).discord;
  if (result !== 'applied') await report(bot, delivery, result, role.waiting(role.reasons[result]), COLORS.waiting);
  // An item's role that went through at once was announced by the reply to its command.
  else if (tries > 0 || parcel.unasked)
    await report(bot, delivery, 'given', role.granted(guild.roles.cache.get(parcel.role)?.name ?? ''), COLORS.good);
  return result === 'applied';
}

/** Whether nothing is left to take. Whoever leaves a server loses its roles. */
async function take(bot: Bot, guild: Guild, delivery: Try): Promise<boolean> {
  const { player, parcel } = delivery;
  const profile = await bot.gateway.ask(combat.profile, guild.id, { player });
  if (profile.status === 'refused') return false;
  // They have earned it again while this waited.
  if (!profile.data.endedRoles.includes(parcel.role)) return true;
  const result = await apply(bot, guild, parcel);
  if (result !== 'applied') return ['absent', 'unknown', 'managed'].includes(result);
  const { role } = (await bot.textsOf(guild.id)).discord;
  await report(bot, delivery, 'taken', role.ended(guild.roles.cache.get(parcel.role)?.name ?? ''), COLORS.plain);
  return true;
}

export function roleCourier(bot: Bot): Courier<Grant> {
  const pace = new RolePace();
  // A removal that is under way must not land after the grant that follows it.
  const inOrder = new KeyedMutex();
  return (delivery) =>
    inOrder.runExclusive(`${delivery.player} ${delivery.parcel.role}`, async () => {
      const { player, parcel } = delivery;
      const guild = bot.guild(delivery.guild);
      if (!guild?.available) return 'later';
      const at = parcel.quiet ? pace.turnOf(guild.id, delivery.id, bot.gateway.clock.now()) : undefined;
      if (at !== undefined) return { at };
      if (parcel.change === 'give' && parcel.unasked) {
        const profile = await bot.gateway.ask(combat.profile, guild.id, { player });
        if (profile.status === 'refused') return 'later';
        // It was undone or reset while this waited.
        if (!profile.data.owedRoles.includes(parcel.role)) return 'delivered';
      }
      if (!(await { give, take }[parcel.change](bot, guild, delivery))) return 'later';
      const caller = { guild: guild.id, actor: { role: 'service' }, id: bot.gateway.hash(delivery.id) } as const;
      const confirmed = await bot.gateway.call(combat.confirmRole, caller, { player, grant: parcel.grant });
      return confirmed.status === 'done' ? 'delivered' : 'later';
    });
}

const forfeitSchema = z.object({ user: z.string(), former: z.string() });
type Forfeit = z.infer<typeof forfeitSchema>;

/** Once a player is erased nothing could end their timed roles or their ranks, so these end at once. */
export const FORFEIT: DeliveryKind<Forfeit> = { ...FORFEIT_KIND, parcel: forfeitSchema };

export function forfeitCourier(bot: Bot): Courier<Forfeit> {
  const pace = new RolePace();
  return async ({ id, guild: guildId, parcel: { user, former } }) => {
    const guild = bot.guild(guildId);
    if (!guild?.available) return 'later';
    const at = pace.turnOf(guildId, id, bot.gateway.clock.now());
    if (at !== undefined) return { at };
    // Under one id, so a second try is told of the same roles.
    const caller = { guild: guildId, actor: { role: 'service' }, id: bot.gateway.hash(id) } as const;
    const forfeited = await bot.gateway.call(combat.forfeitRoles, caller, { player: former });
    if (forfeited.status !== 'done') return 'later';
    let isDone = true;
    for (const role of forfeited.data.roles) {
      const result = await apply(bot, guild, { user, role, change: 'take' });
      isDone &&= ['applied', 'absent', 'unknown', 'managed'].includes(result);
    }
    return isDone ? 'delivered' : 'later';
  };
}
