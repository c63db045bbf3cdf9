import type { UserId } from '@fragua/gateway/core';
import { type Actor, type GuildId, type Instant, type PlayerId, refusal, type Refusal } from '@fragua/kernel';
import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';

export const scopeSchema = z.enum(['admin', 'read', 'player']);
export type Scope = z.infer<typeof scopeSchema>;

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

export const FORBIDDEN_REASONS = ['other_guild', 'other_player', 'weak_token', 'made_by_token'] as const;

export function forbid(reason: (typeof FORBIDDEN_REASONS)[number]): Refusal {
  return refusal('forbidden', { reason });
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
}

/** Whoever showed a valid token, and what they may do. */
export class Bearer {
  constructor(
    readonly grant: Grant,
    readonly secret: string,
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
    return { role: this.isAdmin ? 'admin' : 'player', player: this.grant.player ?? undefined };
  }

  /** Why the bearer may not use a route, if so. */
  barredFrom(access: RouteAccess, guild: GuildId | undefined, user: UserId | undefined): Refusal | undefined {
    if (this.isOperator) return undefined;
    if (guild !== undefined && guild !== this.grant.guild) return forbid('other_guild');
    if (!this.reaches(access)) return forbid('weak_token');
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
};

export function digest(secret: string): Buffer {
  return createHash('sha256').update(secret).digest();
}

export function shownSecret({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}
