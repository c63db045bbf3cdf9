import type { ServerLayout } from '@fragua/contracts';
import type { GuildId } from '@fragua/kernel';
import { Injectable } from '@nestjs/common';
import type { UserId } from './identity/people';

/** What stands between the server's roles and a member. */
export interface RoleRules {
  /** The roles that carry a moderator's powers. */
  readonly powerful: ReadonlySet<string>;
  /** Those that the bot could give right now, staff roles aside. */
  readonly grantable: readonly string[];
}

export interface Membership {
  /** With the one that every member has. Someone who has left has none. */
  readonly roles: readonly string[];
  /** Whether Discord would let them give this role to someone. */
  mayGive(role: string): boolean;
}

/** What a bot that is logged in can tell of its servers. */
export interface ServerSource {
  layoutOf(guild: GuildId): ServerLayout | undefined;
  roleRulesOf(guild: GuildId): RoleRules | undefined;
  /** Asks Discord. It never fails, and gives nothing if there is no answer soon. */
  membershipOf(guild: GuildId, user: UserId): Promise<Membership | undefined>;
  /** Finds out whether these users are still members, and tells `Absences`. It never fails, and waits only briefly. */
  callRoll(guild: GuildId, users: readonly UserId[]): Promise<void>;
}

/** Lets a feature ask about a guild's Discord server, whichever way its request came. With no bot nothing is known. */
@Injectable()
export class Servers implements ServerSource {
  private readonly sources = new Set<ServerSource>();

  /** Returns the way to take it out again. */
  add(source: ServerSource): () => void {
    this.sources.add(source);
    return () => this.sources.delete(source);
  }

  layoutOf(guild: GuildId): ServerLayout | undefined {
    return [...this.sources].map((source) => source.layoutOf(guild)).find(Boolean);
  }

  /** Whether a bot runs in this gateway, connected or not. */
  get hasBot(): boolean {
    return this.sources.size > 0;
  }

  roleRulesOf(guild: GuildId): RoleRules | undefined {
    return [...this.sources].map((source) => source.roleRulesOf(guild)).find(Boolean);
  }

  async membershipOf(guild: GuildId, user: UserId): Promise<Membership | undefined> {
    return (await Promise.all([...this.sources].map((source) => source.membershipOf(guild, user)))).find(Boolean);
  }

  async callRoll(guild: GuildId, users: readonly UserId[]): Promise<void> {
    await Promise.all([...this.sources].map((source) => source.callRoll(guild, users)));
  }
}
