import type { VNode } from 'preact';
import { serverNow } from '../api/clock';
import { useTicks } from './time';

const HOUR = 3_600_000;

/** The two largest units, as `2 d 5 h` or `3 min`. */
export function timeSpan(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const parts = [
    [Math.floor(seconds / 86_400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds % 60, 's'],
  ] as const;
  const first = parts.findIndex(([count]) => count > 0);
  const shown = parts.slice(first, first + 2).filter(([count]) => count > 0);
  return shown.map((part) => part.join(' ')).join(' ') || '0 s';
}

export function TimeLeft({ until, words }: { readonly until: number; words(left: string): string }): VNode {
  const left = until - serverNow();
  useTicks(left <= 0 ? undefined : left < HOUR ? 1000 : 30_000);
  return <span class="time-left">{words(timeSpan(left))}</span>;
}
