import type { VNode } from 'preact';
import { serverNow } from '../api/clock';
import { countdown, useTicks } from './time';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** As `2 d 5 h`, `3 h 20 min`, or within the last hour `4:05`. */
export function timeSpan(ms: number): string {
  if (ms < HOUR) return countdown(ms);
  const [days, hours, minutes] = [ms / DAY, (ms % DAY) / HOUR, (ms % HOUR) / 60_000].map(Math.floor);
  return ms < DAY ? `${hours} h ${minutes} min` : `${days} d ${hours} h`;
}

export function TimeLeft({ until, words }: { readonly until: number; words(left: string): string }): VNode {
  const left = until - serverNow();
  useTicks(left <= 0 ? undefined : left < HOUR ? 1000 : 30_000);
  return <span class="time-left">{words(timeSpan(left))}</span>;
}
