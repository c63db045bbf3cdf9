import type { UserId } from '@fragua/gateway/core';
import {
  type Actor,
  BOTH_RIGHTS,
  type GuildId,
  type Instant,
  MAX_AMOUNT,
  meets,
  type Need,
  type PlayerId,
  refusal,
  type Refusal,
  type Right,
  RIGHTS,
  type rightSchema,
} from '@fragua/kernel';
import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';

export const scopeSchema = z.enum(['admin', 'read', 'player', 'grant']);
export type Scope = z.infer<typeof scopeSchema>;

const count = z.int().min(0).max(MAX_AMOUNT).default(0);

export const dailyLimitSchema = z.strictObject({
  coins: count,
  gems: count,
  xp: count,
  items: count.describe('Units, of any items.'),
});
export type DailyLimit = z.infer<typeof dailyLimitSchema>;

/** Who may use a route, each with the words that the reference gives for it. */
export const ROUTE_ACCESS = {
  token: 'Any token.',
  guild: 'Any token of this guild.',
  observe: 'An admin or read-only token of this guild.',
  write: 'An admin or player token of this guild.',
  play: "A token bound to that user. The operator's token acts as anyone.",
  admin: 'An admin token of this guild.',
  operator: "The operator's token alone.",
} as const;
export type RouteAccess = keyof typeof ROUTE_ACCESS;

const RIGHT_WORDS: Readonly<Record<Need, string>> = {
  content: 'It needs the content right.',
  money: 'It needs the money right.',
  grant: 'It needs the money right. A granting token will also do.',
  either: 'Either right will do.',
  both: 'It needs both rights, content and money.',
  manage: 'It needs the manage right.',
};

export function accessText(access: RouteAccess, right?: Need): string {
  return access === 'admin' ? `${ROUTE_ACCESS.admin} ${RIGHT_WORDS[right ?? 'both']}` : ROUTE_ACCESS[access];
}

export const FORBIDDEN_REASONS = ['other_guild', 'other_player', 'weak_token', 'made_by_token'] as const;

export function forbid(reason: (typeof FORBIDDEN_REASONS)[number], needs?: Need): Refusal {
  return refusal('forbidden', { reason, ...(needs && { needs }) });
}

/** What a token stands for. */
export interface Grant {
  readonly id: string;
  readonly scope: Scope | 'operator';
  readonly guild: GuildId | null;
  readonly user: UserId | null;
  readonly player: PlayerId | null;
  readonly expiresAt: Instant | null;
  /** The scoped token that made this one. */
  readonly madeBy: string | null;
  /** Of an admin token that names them. */
  readonly rights?: readonly z.infer<typeof rightSchema>[] | null;
}

/** Whoever showed a valid token, and what they may do. */
export class Bearer {
  constructor(
    readonly grant: Grant,
    readonly secret: string,
    /** Why it sends this request, for the staff log. */
    readonly reason?: string,
  ) {}

  get isOperator(): boolean {
    return this.grant.scope === 'operator';
  }

  get isAdmin(): boolean {
    return this.isOperator || this.grant.scope === 'admin';
  }

  /** What its limits are counted under: tokens that a scoped token made share those of their maker. */
  get allowance(): string {
    return this.grant.madeBy ?? this.grant.id;
  }

  get actor(): Actor {
    const { id: token, scope, player, rights } = this.grant;
    const own = { player: player ?? undefined, token, reason: this.reason };
    if (scope === 'grant') return { role: 'admin', rights: ['grant'], ...own };
    return this.isAdmin ? { role: 'admin', rights: rights ?? undefined, ...own } : { role: 'player', ...own };
  }

  get rights(): readonly Exclude<Right, 'grant'>[] {
    return this.isAdmin ? (this.grant.rights ?? BOTH_RIGHTS) : [];
  }

  /** Why the bearer may not use a route, if so. */
  barredFrom(
    access: RouteAccess,
    guild: GuildId | undefined,
    user: UserId | undefined,
    right?: Need,
  ): Refusal | undefined {
    if (this.isOperator) return undefined;
    if (guild !== undefined && guild !== this.grant.guild) return forbid('other_guild');
    if (this.grant.scope === 'grant') return access === 'token' || right === 'grant' ? undefined : forbid('weak_token');
    if (!this.reaches(access)) return forbid('weak_token');
    if (access === 'admin' && !meets(this.rights, right)) return forbid('weak_token', right ?? 'both');
    return access === 'play' && user !== undefined && user !== this.grant.user ? forbid('other_player') : undefined;
  }

  private reaches(access: RouteAccess): boolean {
    const { scope, user } = this.grant;
    switch (access) {
      case 'token':
      case 'guild':
        return true;
      case 'observe':
        return scope !== 'player';
      case 'write':
        return scope !== 'read';
      case 'play':
        return user !== null;
      case 'admin':
        return scope === 'admin';
      case 'operator':
        return false;
    }
  }
}

export const OPERATOR: Grant = {
  id: 'operator',
  scope: 'operator',
  guild: null,
  user: null,
  player: null,
  expiresAt: null,
  madeBy: null,
  rights: RIGHTS,
};

export function digest(secret: string): Buffer {
  return createHash('sha256').update(secret).digest();
}

export function shownSecret({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}
