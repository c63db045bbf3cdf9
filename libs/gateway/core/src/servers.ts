import type { ServerLayout } from '@fragua/contracts';
import type { GuildId } from '@fragua/kernel';
import { Injectable } from '@nestjs/common';
import type { UserId } from './identity/people';

/** What a bot that is logged in can tell of its servers. */
export interface ServerSource {
  layoutOf(guild: GuildId): ServerLayout | undefined;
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

  async callRoll(guild: GuildId, users: readonly UserId[]): Promise<void> {
    await Promise.all([...this.sources].map((source) => source.callRoll(guild, users)));
  }
}
