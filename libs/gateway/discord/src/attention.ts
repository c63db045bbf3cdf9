import { type GuildId, type Instant, SECOND } from '@fragua/kernel';
import { LRUCache } from 'lru-cache';

/** For how long after acting on a subject someone is taken to be watching it. */
export const WATCHING = 90 * SECOND;

interface Act {
  readonly at: Instant;
  readonly channel: string;
}

/** Who is watching each subject, such as a duel. It is kept in memory: to forget it costs only a needless ping. */
export class Attention {
  private readonly acts = new LRUCache<string, Act>({ max: 20_000 });
  private readonly showings = new LRUCache<string, Instant>({ max: 10_000 });

  constructor(private readonly clock: { now(): Instant }) {}

  noteAct(guild: GuildId, subject: string, user: string, channel: string): void {
    this.acts.set(`${guild}/${subject}/${user}`, { at: this.clock.now(), channel });
  }

  noteShown(guild: GuildId, subject: string, channel: string): void {
    this.showings.set(`${guild}/${subject}/${channel}`, this.clock.now());
  }

  /** The channel in which the user has just acted on the subject, if they have. */
  watchedFrom(guild: GuildId, subject: string, user: string): string | undefined {
    const act = this.acts.get(`${guild}/${subject}/${user}`);
    return act && act.at > this.clock.now() - WATCHING ? act.channel : undefined;
  }

  hasActedAfter(guild: GuildId, subject: string, user: string, time: Instant): boolean {
    return (this.acts.get(`${guild}/${subject}/${user}`)?.at ?? 0) > time;
  }

  isShownSince(guild: GuildId, subject: string, channel: string, time: Instant): boolean {
    return (this.showings.get(`${guild}/${subject}/${channel}`) ?? 0) >= time;
  }
}
