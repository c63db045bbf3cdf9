import type { VNode } from 'preact';
import { serverNow } from '../api/clock';
import { timeSpan } from './duration';
import { useTicks } from './time';

const HOUR = 3_600_000;

export function TimeLeft({ until, words }: { readonly until: number; words(left: string): string }): VNode {
  const left = until - serverNow();
  useTicks(left <= 0 ? undefined : left < HOUR ? 1000 : 30_000);
  return <span class="time-left">{words(timeSpan(left))}</span>;
}
