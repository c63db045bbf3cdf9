import type { GatewaySettings } from '@fragua/contracts';
import type { Speaker } from '@fragua/gateway/chat';
import { Absences } from '@fragua/gateway/core';
import { BOTH_RIGHTS, type Right, RIGHTS } from '@fragua/kernel';
import { type APIUser, type Guild, PermissionFlagsBits, Routes } from 'discord.js';
import { z } from 'zod';
import type { Bot } from './bot';
import { Code, refusedWith } from './failures';
import { isSnowflake } from './snowflake';

const MANAGING = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

const memberSchema = z.object({
  nick: z.string().nullish(),
  user: z.object({ username: z.string(), global_name: z.string().nullish(), bot: z.boolean().optional() }),
});
type Someone = z.infer<typeof memberSchema>;

/** The member behind an event, as that event describes them. */
export interface Author {
  readonly guild: string;
  readonly user: APIUser;
  readonly nick?: string | null;
  readonly roles: readonly string[];
  /** An interaction brings them worked out; a message brings only the roles. */
  readonly permissions?: string;
  /** Members whom the event names, by id. */
  readonly named?: ReadonlyMap<string, Someone>;
}

function shownName({ nick, user }: Someone): string {
  return nick ?? user.global_name ?? user.username;
}

function manages({ user, roles, permissions }: Author, guild: Guild | undefined): boolean {
  if (permissions !== undefined) return (BigInt(permissions) & MANAGING) !== 0n;
  if (!guild) return false;
  const held = [guild.id, ...roles].map((role) => guild.roles.cache.get(role)?.permissions.bitfield ?? 0n);
  return guild.ownerId === user.id || held.some((bits) => (bits & MANAGING) !== 0n);
}

function rightsOf(author: Author, guild: Guild | undefined, settings: GatewaySettings): readonly Right[] {
  if (manages(author, guild)) return RIGHTS;
  const holds = (role: string | null): boolean => role !== null && author.roles.includes(role);
  return BOTH_RIGHTS.filter((right) => holds(settings.staffRole) || holds(settings[`${right}Role`]));
}

async function fetchMember(bot: Bot, guild: string, user: string): Promise<Someone | undefined> {
  if (!isSnowflake(user) || BigInt(user) >= 2n ** 63n) return undefined;
  try {
    return memberSchema.parse(await bot.rest.get(Routes.guildMember(guild, user)));
  } catch (error) {
    if (refusedWith(error, Code.UnknownMember, Code.UnknownUser)) return undefined;
    throw error;
  }
}

/** What hints show before a command, if the guild's prefix would not work. */
export function hintPrefix(bot: Bot): string | undefined {
  return bot.connection.readsContent ? undefined : '/';
}

export function lookUpIn(bot: Bot, guild: string, named?: Author['named']): NonNullable<Speaker['lookUp']> {
  return async (user) => {
    const member = named?.get(user) ?? (await fetchMember(bot, guild, user));
    const absences = bot.gateway.get(Absences);
    if (member) await absences.notePresent(guild, user);
    else if (isSnowflake(user)) await absences.noteLeft(guild, user);
    return member && { name: shownName(member), bot: member.user.bot === true };
  };
}

/** Rights come from the event itself, so one that was lost a moment ago no longer counts. */
export function speakerOf(bot: Bot, author: Author, settings: GatewaySettings): Speaker {
  const guild = bot.guild(author.guild);
  const rights = rightsOf(author, guild, settings);
  return {
    guild: author.guild,
    user: author.user.id,
    name: shownName(author),
    userName: author.user.username,
    admin: rights.length > 0,
    rights,
    roles: [...author.roles],
    guildInfo: guild?.available
      ? { name: guild.name, members: guild.memberCount, owner: `<@${guild.ownerId}>` }
      : undefined,
    prefix: hintPrefix(bot),
    lookUp: lookUpIn(bot, author.guild, author.named),
  };
}
