import type { ServerLayout } from '@fragua/contracts';
import type { ServerSource } from '@fragua/gateway/core';
import { MINUTE, SECOND } from '@fragua/kernel';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from './bot';
import { isSnowflake } from './snowflake';
import { lookUpIn } from './speakers';

const ASK_AGAIN = 10 * MINUTE;
const MAX_ASKED = 15;
const PATIENCE = SECOND;

/** Discord tells of a member who leaves only under a privileged intent, so the bot asks about those whom it shows. */
export class ServerWatch implements ServerSource {
  private readonly askedAt = new LRUCache<string, number>({ max: 100_000 });
  /** One roll at a time in a guild, so that paging through a board cannot queue up requests. */
  private readonly calling = new Set<string>();

  constructor(private readonly bot: Bot) {}

  layoutOf(id: string): ServerLayout | undefined {
    const guild = this.bot.guild(id);
    if (!guild?.available) return undefined;
    const { roles, channels } = guild;
    return {
      roles: new Map(roles.cache.map((role) => [role.id, role.name])),
      managed: new Set(roles.cache.filter((role) => role.managed).keys()),
      channels: new Map(channels.cache.map((channel) => [channel.id, channel.name])),
      places: new Map(
        [...channels.cache.values()].flatMap((channel): [string, 'text' | 'forum'][] => {
          if (channel.isThreadOnly()) return [[channel.id, 'forum']];
          return channel.isTextBased() && !channel.isThread() ? [[channel.id, 'text']] : [];
        }),
      ),
    };
  }

  async callRoll(guild: string, users: readonly string[]): Promise<void> {
    const { bot, askedAt, calling } = this;
    if (!bot.guild(guild)?.available || calling.has(guild)) return;
    const now = bot.gateway.clock.now();
    const isDue = (user: string): boolean => Math.abs(now - (askedAt.get(`${guild}/${user}`) ?? 0)) >= ASK_AGAIN;
    const due = users.filter((user) => isSnowflake(user) && isDue(user)).slice(0, MAX_ASKED);
    if (due.length === 0) return;
    for (const user of due) askedAt.set(`${guild}/${user}`, now);
    calling.add(guild);
    const lookUp = lookUpIn(bot, guild);
    const roll = Promise.allSettled(due.map(lookUp)).then(() => calling.delete(guild));
    bot.attend('call the roll', () => roll);
    await Promise.race([roll, sleep(PATIENCE, undefined, { ref: false })]);
  }
}
