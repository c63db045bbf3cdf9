import { refuse } from '@fragua/contracts';
import { type Refusal, SECOND } from '@fragua/kernel';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

/** Counts in this process alone, so that a refusal costs no trip to the database. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  /** @param limit requests a minute; 0 for any number */
  constructor(
    private readonly per: 'player' | 'token',
    private readonly limit: number,
  ) {
    this.limiter = new RateLimiterMemory({ points: limit, duration: 60 });
  }

  /** Counts one request, and refuses it if it is one too many. */
  async count(key: string): Promise<Refusal | undefined> {
    if (this.limit === 0) return undefined;
    try {
      await this.limiter.consume(key);
      return undefined;
    } catch (over) {
      if (!(over instanceof RateLimiterRes)) throw over;
      const seconds = Math.max(1, Math.ceil(over.msBeforeNext / SECOND));
      return refuse('rate_limited', { per: this.per, limit: this.limit, seconds });
    }
  }
}
