import { CLOCK_SKEW, type GuildId, type Instant, SECOND } from '@fragua/kernel';
import { LRUCache } from 'lru-cache';

const SPACING = SECOND;
const BURST = 5;

/** Spreads out a guild's bulk of role changes. Waiting out Discord's rate limit, they would hold up every other delivery. */
export class RolePace {
  private readonly queues = new LRUCache<GuildId, { last: Instant; seen: Instant }>({ max: 10_000 });
  private readonly booked = new LRUCache<string, true>({ max: 200_000 });

  /** When a delivery should come back, or nothing if its turn has come. */
  turnOf(guild: GuildId, id: string, now: Instant): Instant | undefined {
    if (this.booked.delete(id)) return undefined;
    const queue = this.queues.get(guild);
    // A queue from before the clock was set back would be a wait for nothing.
    const last = queue && queue.seen <= now + CLOCK_SKEW ? queue.last : -Infinity;
    const turn = Math.max(last, now - BURST * SPACING) + SPACING;
    this.queues.set(guild, { last: turn, seen: now });
    if (turn <= now) return undefined;
    this.booked.set(id, true);
    return turn;
  }
}
