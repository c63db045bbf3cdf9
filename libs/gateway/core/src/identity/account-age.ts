import { DAY, HOUR, type Instant } from '@fragua/kernel';
import type { UserId } from './people';

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/**
 * When a Discord account will be this many days old; null if it is, or if the id is not Discord's. It is rounded up to
 * the hour, as the very millisecond would tell a service whose account it is.
 */
export function youngUntil(user: UserId, days: number, now: Instant): Instant | null {
  if (!/^[1-9]\d{16,19}$/.test(user)) return null;
  const created = DISCORD_EPOCH + Number(BigInt(user) >> 22n);
  // Discord has issued no id from the future. The day is for a clock that is behind.
  if (created > now + DAY) return null;
  const ofAge = created + days * DAY;
  return now < ofAge ? Math.ceil(ofAge / HOUR) * HOUR : null;
}
