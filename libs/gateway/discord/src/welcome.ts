import type { View } from '@fragua/contracts';
import { COLORS, writeAction } from '@fragua/gateway/chat';
import { hasContent } from '@fragua/gateway/worlds';
import { type GuildId, HOUR, type Instant } from '@fragua/kernel';
import type { Guild } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from './bot';
import { canShowIn, frontChannel, post } from './channels';
import { logFailure } from './failures';
import { hintPrefix } from './speakers';

/** Anyone may press these: each command checks that they are an admin. */
const INSTALL = writeAction({ command: 'world', args: { action: 'install' }, owners: [] });
const GUIDE = writeAction({ command: 'setup', args: {}, owners: [] });

/** Gives a new guild its server's language, and offers the first-run guide and the starter world to one that has nothing to play yet. */
export class Welcome {
  private readonly quietUntil = new LRUCache<GuildId, Instant>({ max: 50_000 });
  private readonly met = new LRUCache<GuildId, Promise<void>>({ max: 50_000 });

  constructor(private readonly bot: Bot) {}

  async greet(guild: Guild): Promise<void> {
    await this.meet(guild.id);
    const channel = frontChannel(guild);
    if (channel !== undefined) await this.offer(guild.id, channel, String(guild.joinedTimestamp));
  }

  /** Comes before a guild's first player, as the bot may have been invited while it was not running. */
  async meet(guild: GuildId): Promise<void> {
    const server = this.bot.guild(guild);
    if (!server?.available || server.preferredLocale.startsWith('es')) return;
    const meeting = this.met.get(guild) ?? this.startInEnglish(guild);
    this.met.set(guild, meeting);
    await meeting.catch((error: unknown) => {
      this.met.delete(guild);
      logFailure(this.bot.gateway.log, "could not set a new guild's language", error);
    });
  }

  /** After an admin's command, and at most once an hour, as they may be building a world of their own. */
  async offerIn(guild: GuildId, channel: string, event: string): Promise<void> {
    const now = this.bot.gateway.clock.now();
    if ((this.quietUntil.get(guild) ?? 0) > now || !canShowIn(this.bot.guild(guild)?.channels.cache.get(channel)))
      return;
    this.quietUntil.set(guild, now + HOUR);
    await this.offer(guild, channel, event);
  }

  private async startInEnglish(guild: GuildId): Promise<void> {
    const { gateway } = this.bot;
    if (!(await gateway.settings.isUntouched(guild)) || (await hasContent(gateway, guild))) return;
    await gateway.settings.change({ guild, actor: { role: 'service' } }, { language: 'en' });
  }

  private async offer(guild: GuildId, channel: string, occasion: string): Promise<void> {
    const { bot } = this;
    if (await hasContent(bot.gateway, guild)) return;
    const { welcome } = (await bot.textsOf(guild)).discord;
    const view: View = {
      title: welcome.title,
      text: welcome.text(hintPrefix(bot) ?? (await bot.gateway.settings.of(guild)).prefix),
      color: COLORS.plain,
      controls: [
        [
          { kind: 'button', label: welcome.install, action: INSTALL, style: 'success' },
          { kind: 'button', label: welcome.guide, action: GUIDE, style: 'primary' },
        ],
      ],
    };
    await post(bot.rest, channel, await bot.render(view, { guild }), bot.gateway.hash('welcome', guild, occasion));
  }
}
