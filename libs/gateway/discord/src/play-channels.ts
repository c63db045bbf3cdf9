import type { GatewaySettings, View } from '@fragua/contracts';
import { type ChatCommand, COLORS } from '@fragua/gateway/chat';
import { type GuildId, type Instant, MINUTE } from '@fragua/kernel';
import { channelLink, ChannelType, type Guild, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Bot } from './bot';
import { CLOSED, post } from './channels';
import { refusedWith } from './failures';
import { parentOfOwn } from './subject-threads';

const MAX_NAMED = 5;
const TELL_AGAIN = 10 * MINUTE;
const HINTS_A_MINUTE = 3;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

const channelSchema = z.object({ type: z.number(), parent_id: z.string().nullish() });

/** Those of the channels for play that still exist. With none left, play is open everywhere again. */
export function playChannelsIn(guild: Guild | undefined, { playChannels }: GatewaySettings): string[] {
  return playChannels.filter((id) => !guild?.available || guild.channels.cache.has(id));
}

/** For what the bot posts unasked: this channel if it is one for play, and else the first that is. */
export function keptToPlay(guild: Guild | undefined, settings: GatewaySettings, channel: string): string {
  const open = playChannelsIn(guild, settings);
  const known = guild?.channels.cache.get(channel);
  const isOpen = open.includes(channel) || (known?.isThread() && open.includes(known.parentId ?? ''));
  return isOpen ? channel : (open.find((id) => guild?.channels.cache.get(id)?.isTextBased()) ?? channel);
}

/** Keeps play and chat coins to the channels that staff chose. */
export class PlayChannels {
  private readonly homes = new LRUCache<string, string>({ max: 10_000 });
  private readonly toldAt = new LRUCache<string, Instant>({ max: 50_000 });
  private readonly hints = new LRUCache<string, Instant[]>({ max: 10_000 });

  constructor(private readonly bot: Bot) {}

  /** An empty list holds every channel, and a thread counts as its parent. */
  async isAmong(guild: GuildId, channel: string, listed: readonly string[]): Promise<boolean> {
    return listed.length === 0 || listed.includes(channel) || listed.includes(await this.homeOf(guild, channel));
  }

  /** Where to go for a command that does not work in this channel; nothing if it does. */
  async elsewhere(
    guild: GuildId,
    channel: string,
    command: ChatCommand | undefined,
    pressed: boolean = false,
  ): Promise<string[] | undefined> {
    const settings = await this.bot.gateway.settings.of(guild);
    const server = this.bot.guild(guild);
    const open = playChannelsIn(server, settings);
    if (command?.admin || command?.anywhere || (await this.isAmong(guild, channel, open))) return undefined;
    // What the bot itself put outside them must still work: a notice's buttons, and what is under way.
    const isUnderWay = command?.outlasts === true || (command !== undefined && !command.wording);
    if (isUnderWay && (pressed || parentOfOwn(server?.channels.cache.get(channel)))) return undefined;
    const { noticeChannel } = settings;
    if (pressed && noticeChannel && (await this.isAmong(guild, channel, [noticeChannel]))) return undefined;
    return open.slice(0, MAX_NAMED);
  }

  /** For an interaction, whose answer nobody else sees. */
  async directions(guild: GuildId, open: readonly string[]): Promise<View> {
    const { discord } = await this.bot.textsOf(guild);
    const nameOf = (id: string): string => `#${this.bot.guild(guild)?.channels.cache.get(id)?.name ?? id}`;
    return {
      text: discord.playElsewhere(open.map(nameOf).join(', ')),
      controls: [open.map((id) => ({ kind: 'link', label: nameOf(id), url: channelLink(id, guild) }))],
      color: COLORS.bad,
      private: true,
    };
  }

  /** For a typed command. Everyone sees the answer, so it is given seldom. */
  async hint(guild: GuildId, channel: string, user: string, event: string, open: readonly string[]): Promise<void> {
    const { bot } = this;
    const now = bot.gateway.clock.now();
    const key = `${channel}/${user}`;
    const recent = (this.hints.get(channel) ?? []).filter((at) => Math.abs(now - at) < MINUTE);
    if (recent.length >= HINTS_A_MINUTE || Math.abs(now - (this.toldAt.get(key) ?? 0)) < TELL_AGAIN) return;
    this.toldAt.set(key, now);
    this.hints.set(channel, [...recent, now]);
    const { discord } = await bot.textsOf(guild);
    const content = `<@${user}> ${discord.playElsewhere(open.map((id) => `<#${id}>`).join(', '))}`;
    await post(bot.rest, channel, { body: { content } }, bot.gateway.hash('reply', event));
  }

  /** An archived thread is not cached, so Discord is asked once. */
  private async homeOf(guild: GuildId, channel: string): Promise<string> {
    const known = this.bot.guild(guild)?.channels.cache.get(channel);
    if (known) return (known.isThread() && known.parentId) || channel;
    const home = this.homes.get(channel) ?? (await this.fetchParent(channel)) ?? channel;
    this.homes.set(channel, home);
    return home;
  }

  private async fetchParent(channel: string): Promise<string | null | undefined> {
    try {
      const { type, parent_id } = channelSchema.parse(await this.bot.rest.get(Routes.channel(channel)));
      return THREADS.includes(type) ? parent_id : undefined;
    } catch (error) {
      if (refusedWith(error, ...CLOSED)) return undefined;
      throw error;
    }
  }
}
