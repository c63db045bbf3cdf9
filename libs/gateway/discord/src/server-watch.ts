import type { ServerLayout } from '@fragua/contracts';
import type { Membership, RoleRules, ServerSource } from '@fragua/gateway/core';
import { MINUTE, SECOND } from '@fragua/kernel';
import { Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Bot } from './bot';
import { Code, logFailure, refusedWith } from './failures';
import { mayGive, obstacleTo, POWERS } from './role-rules';
import { isSnowflake } from './snowflake';
import { lookUpIn } from './speakers';

const ASK_AGAIN = 10 * MINUTE;
const MAX_ASKED = 15;
const PATIENCE = SECOND;
/** For so long Discord's word on a member's roles is reused, so that a player cannot make the bot ask without end. */
const ROLES_LIFE = 5 * SECOND;
const ROLES_PATIENCE = 2 * SECOND;

const memberSchema = z.object({ roles: z.array(z.string()) });

/** Discord tells of a member who leaves only under a privileged intent, so the bot asks about those whom it shows. */
export class ServerWatch implements ServerSource {
  private readonly askedAt = new LRUCache<string, number>({ max: 100_000 });
  /** One roll at a time in a guild, so that paging through a board cannot queue up requests. */
  private readonly calling = new Set<string>();
  private readonly worn = new LRUCache<string, { at: number; roles: Promise<string[] | undefined> }>({ max: 10_000 });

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

  roleRulesOf(id: string): RoleRules | undefined {
    const guild = this.bot.guild(id);
    if (!guild?.available) return undefined;
    const { cache } = guild.roles;
    return {
      powerful: new Set(cache.filter((role) => role.permissions.any(POWERS)).keys()),
      grantable: [...cache.keys()].filter((role) => !obstacleTo(guild, role, 'give')),
    };
  }

  async membershipOf(id: string, user: string): Promise<Membership | undefined> {
    if (![id, user].every((each) => isSnowflake(each) && BigInt(each) < 2n ** 63n)) return undefined;
    const [key, now] = [`${id}/${user}`, this.bot.gateway.clock.now()];
    const known = this.worn.get(key);
    const asked =
      known && Math.abs(now - known.at) < ROLES_LIFE ? known : { at: now, roles: this.fetchRoles(id, user) };
    this.worn.set(key, asked);
    const roles = await Promise.race([asked.roles, sleep(ROLES_PATIENCE, undefined, { ref: false })]);
    const guild = this.bot.guild(id);
    return roles && { roles, mayGive: (role) => guild !== undefined && mayGive(guild, user, roles, role) };
  }

  private async fetchRoles(guild: string, user: string): Promise<string[] | undefined> {
    try {
      return [guild, ...memberSchema.parse(await this.bot.rest.get(Routes.guildMember(guild, user))).roles];
    } catch (error) {
      if (refusedWith(error, Code.UnknownMember, Code.UnknownUser)) return [];
      logFailure(this.bot.gateway.log, "could not read a member's roles", error);
      return undefined;
    }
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
