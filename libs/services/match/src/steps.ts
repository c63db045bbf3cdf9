import type { match } from '@fragua/contracts';
import type { DuelLogEntry } from '@fragua/engine';

// Steps are in every view, and so in every move's receipt. These count the characters of their JSON.
const LOG_HEAD = 24_000;
const LOG_TAIL = 8000;
const ALL_STEPS = 40_000;

const lengths = new WeakMap<match.Step, number>();

/** A very long log loses its middle. */
export function abridged(log: DuelLogEntry[]): Pick<match.Step, 'log' | 'omitted'> {
  const head = howManyFit(log, LOG_HEAD, (entry) => JSON.stringify(entry).length);
  const tail = howManyFit(log.slice(head).reverse(), LOG_TAIL, (entry) => JSON.stringify(entry).length);
  const omitted = log.length - head - tail;
  return { log: log.toSpliced(head, omitted), omitted };
}

/** As many of the last steps as fit. An abridged one always does. */
export function latest(steps: readonly match.Step[], room: number = ALL_STEPS): match.Step[] {
  return steps.slice(steps.length - howManyFit(steps.toReversed(), room, lengthOf));
}

function lengthOf(step: match.Step): number {
  const length = lengths.get(step) ?? JSON.stringify(step).length;
  lengths.set(step, length);
  return length;
}

function howManyFit<T>(parts: readonly T[], room: number, sizeOf: (part: T) => number): number {
  let used = 0;
  const first = parts.findIndex((part) => (used += sizeOf(part)) > room);
  return first < 0 ? parts.length : first;
}
