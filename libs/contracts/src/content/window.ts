import type { Instant } from '@fragua/kernel';
import { DateTime } from 'luxon';

export interface Dated {
  readonly startAt: string | null;
  readonly endAt: string | null;
}

/** A date or a time with no offset is in the guild's zone, and an end date includes its whole day. */
export function windowOf({ startAt, endAt }: Dated, zone: string): { start: Instant | null; end: Instant | null } {
  const end = endAt === null ? null : DateTime.fromISO(endAt, { zone });
  return {
    start: startAt === null ? null : DateTime.fromISO(startAt, { zone }).toMillis(),
    end: end && (endAt?.includes('T') ? end : end.endOf('day')).toMillis(),
  };
}
