import { type View, viewSchema } from '@fragua/contracts';
import { noticesOf } from '@fragua/gateway/chat';
import { DAY, type GuildId, type PlayerId } from '@fragua/kernel';
import { KeyedMutex, type PublishedEvent } from '@fragua/runtime';
import { type Guild, Routes } from 'discord.js';
import { z } from 'zod';
import type { Bot } from './bot';
import { canShowIn, post } from './channels';
import type { Courier, Delivery, DeliveryKind } from './deliveries';
import { Code, refusedWith } from './failures';
import { isSnowflake } from './snowflake';
import { hintPrefix } from './speakers';

const noticeSchema = z.object({ user: z.string(), view: viewSchema });
type Parcel = z.infer<typeof noticeSchema>;

export const NOTICE: DeliveryKind<Parcel> = { name: 'notice', parcel: noticeSchema, life: DAY };

const channelSchema = z.object({ guild_id: z.string().optional() });
export const CLOSED = [Code.UnknownChannel, Code.MissingAccess, Code.MissingPermissions, Code.ThreadLocked];

/** Where a player can be told something, the best place first. */
async function channelsFor(bot: Bot, guild: GuildId, player: PlayerId): Promise<string[]> {
  const { noticeChannel } = await bot.gateway.settings.of(guild);
  return [noticeChannel ?? [], (await bot.places.of(guild, player)) ?? []].flat();
}

/** Queues a notice, unless its player has nowhere on Discord to hear it. */
export async function tell(bot: Bot, delivery: Delivery<Parcel>): Promise<void> {
  const { guild, player, parcel } = delivery;
  if (isSnowflake(parcel.user) && (await channelsFor(bot, guild, player)).length > 0)
    await bot.deliveries.add(NOTICE, delivery);
}

export async function queueNotices(bot: Bot, event: PublishedEvent): Promise<void> {
  const { gateway } = bot;
  // A bot that connects for the first time is handed all that the log has kept.
  if (event.at < gateway.clock.now() - NOTICE.life) return;
  for (const { id, user, view, ofMany, everyone } of await noticesOf(gateway, event, hintPrefix(bot))) {
    if (ofMany || everyone) continue;
    const player = await gateway.people.playerOf(event.guild, user);
    await tell(bot, { id, guild: event.guild, player, parcel: { user, view } });
  }
}

/** An admin may set any id as the notice channel, also one of another guild. An archived thread is not cached. */
export async function isIn(bot: Bot, guild: Guild, channel: string): Promise<boolean> {
  const known = guild.channels.cache.get(channel);
  if (known) return known.isTextBased() && canShowIn(known);
  return channelSchema.parse(await bot.rest.get(Routes.channel(channel))).guild_id === guild.id;
}

async function send(bot: Bot, guild: Guild, { id, player }: Delivery<Parcel>, view: View): Promise<boolean> {
  const payload = await bot.render(view, { guild: guild.id });
  for (const channel of await channelsFor(bot, guild.id, player)) {
    try {
      if (!(await isIn(bot, guild, channel))) continue;
      const message = await post(bot.rest, channel, payload, bot.gateway.hash('notice', id));
      await bot.subjects.note({ guild: guild.id, player }, channel, view.subject, message);
      return true;
    } catch (error) {
      if (!refusedWith(error, ...CLOSED)) throw error;
    }
  }
  return false;
}

export function noticeCourier(bot: Bot): Courier<Parcel> {
  const inOrder = new KeyedMutex();
  return (delivery) =>
    inOrder.runExclusive(delivery.guild, async () => {
      await bot.afterReplies(delivery.guild);
      const guild = bot.guild(delivery.guild);
      // The bot is not in it, or no longer.
      if (!guild) return 'delivered';
      return guild.available && (await send(bot, guild, delivery, delivery.parcel.view)) ? 'delivered' : 'later';
    });
}
