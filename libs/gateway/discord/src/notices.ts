import { type View, viewSchema } from '@fragua/contracts';
import { Chat, noticeKindOf, noticesOf } from '@fragua/gateway/chat';
import { DAY, type GuildId, type PlayerId, SECOND } from '@fragua/kernel';
import { KeyedMutex, type PublishedEvent, publishedEventSchema } from '@fragua/runtime';
import { type Guild, Routes } from 'discord.js';
import { z } from 'zod';
import type { Bot } from './bot';
import { canShowIn, CLOSED, post } from './channels';
import type { Courier, Delivery, DeliveryKind } from './deliveries';
import { refusedWith } from './failures';
import { keptToPlay } from './play-channels';
import { isSnowflake } from './snowflake';
import { hintPrefix } from './speakers';

/** How long a call to act is held back from someone who is watching. It is never over a third of their time. */
const PATIENCE = 45 * SECOND;

const noticeSchema = z.object({
  user: z.string(),
  view: viewSchema,
  /** Its subject. */
  about: z.string().optional(),
  /** For a call to act: what caused it, and until when it may be held back. */
  prompt: z.object({ event: publishedEventSchema, until: z.number() }).optional(),
});
type Parcel = z.infer<typeof noticeSchema>;

const reminderSchema = z.object({ user: z.string(), about: z.string(), event: publishedEventSchema });
type Reminder = z.infer<typeof reminderSchema>;

export const NOTICE: DeliveryKind<Parcel> = { name: 'notice', parcel: noticeSchema, life: DAY };
export const REMINDER: DeliveryKind<Reminder> = { name: 'reminder', parcel: reminderSchema, life: DAY };

const channelSchema = z.object({ guild_id: z.string().optional() });

/** Where a player can be told something, the best place first. */
async function channelsFor(bot: Bot, guild: GuildId, player: PlayerId, about?: string): Promise<string[]> {
  const settings = await bot.gateway.settings.of(guild);
  const own = await bot.threads.of(guild, about);
  const last = await bot.places.of(guild, player);
  const place = last === undefined ? [] : keptToPlay(bot.guild(guild), settings, last);
  return [own?.thread ?? [], settings.noticeChannel ?? [], place].flat();
}

/** Queues a notice, unless its player has nowhere on Discord to hear it. */
export async function tell(bot: Bot, delivery: Delivery<Parcel>): Promise<void> {
  const { guild, player, parcel } = delivery;
  if (isSnowflake(parcel.user) && (await channelsFor(bot, guild, player, parcel.about)).length > 0)
    await bot.deliveries.add(NOTICE, delivery);
}

export async function queueNotices(bot: Bot, event: PublishedEvent): Promise<void> {
  const { gateway } = bot;
  // A bot that connects for the first time is handed all that the log has kept.
  if (event.at < gateway.clock.now() - NOTICE.life) return;
  const told = noticeKindOf(gateway, event);
  const about = told?.kind.about?.(told.data);
  const deadline = told?.kind.prompt?.deadline(told.data);
  const prompt =
    deadline === undefined
      ? undefined
      : { event, until: event.at + Math.min(PATIENCE, Math.floor((deadline - event.at) / 3)) };
  for (const { id, user, view, ofMany, everyone } of await noticesOf(gateway, event, hintPrefix(bot))) {
    if (ofMany || everyone) continue;
    const player = await gateway.people.playerOf(event.guild, user);
    await tell(bot, { id, guild: event.guild, player, parcel: { user, view, about, prompt } });
  }
}

/** An admin may set any id as the notice channel, also one of another guild. An archived thread is not cached. */
export async function isIn(bot: Bot, guild: Guild, channel: string): Promise<boolean> {
  const known = guild.channels.cache.get(channel);
  if (known) return known.isTextBased() && canShowIn(known);
  return channelSchema.parse(await bot.rest.get(Routes.channel(channel))).guild_id === guild.id;
}

async function send(
  bot: Bot,
  guild: Guild,
  { id, player, parcel }: Delivery<Pick<Parcel, 'about'>>,
  view: View,
): Promise<boolean> {
  const payload = await bot.render(view, { guild: guild.id });
  for (const channel of await channelsFor(bot, guild.id, player, parcel.about)) {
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

/** Someone who is watching is not pinged. They are told only what is not on show, and called later if they do nothing. */
async function announce(bot: Bot, guild: Guild, delivery: Delivery<Parcel>): Promise<boolean> {
  const { user, view, about, prompt } = delivery.parcel;
  if (about === undefined) return send(bot, guild, delivery, view);
  await bot.privateViews.refresh(guild.id, about, user);
  const channel = bot.attention.watchedFrom(guild.id, about, user);
  if (!prompt || channel === undefined) return send(bot, guild, delivery, view);

  const { event, until } = prompt;
  await bot.deliveries.add(
    REMINDER,
    { ...delivery, id: `${delivery.id}.later`, parcel: { user, about, event } },
    until,
  );
  return (
    bot.attention.isShownSince(guild.id, about, channel, event.at) ||
    send(bot, guild, delivery, { ...view, addressed: [] })
  );
}

export function noticeCourier(bot: Bot): Courier<Parcel> {
  const inOrder = new KeyedMutex();
  return (delivery) =>
    inOrder.runExclusive(delivery.guild, async () => {
      await bot.afterReplies(delivery.guild);
      const guild = bot.guild(delivery.guild);
      // The bot is not in it, or no longer.
      if (!guild) return 'delivered';
      return guild.available && (await announce(bot, guild, delivery)) ? 'delivered' : 'later';
    });
}

export function reminderCourier(bot: Bot): Courier<Reminder> {
  const { gateway, attention } = bot;
  return async (delivery) => {
    const { user, about, event } = delivery.parcel;
    const guild = bot.guild(delivery.guild);
    const told = noticeKindOf(gateway, event);
    if (!guild || !told || attention.hasActedAfter(guild.id, about, user, event.at)) return 'delivered';
    if (!(await told.kind.prompt?.isUnanswered(await Chat.forEveryone(gateway, guild.id), told.data)))
      return 'delivered';
    // Worded anew, as less time is left.
    const notice = (await noticesOf(gateway, event, hintPrefix(bot))).find((each) => each.user === user);
    return !notice || (guild.available && (await send(bot, guild, delivery, notice.view))) ? 'delivered' : 'later';
  };
}
