import type { Duel, LogEntry, Move, Step } from '../api/duel';

const DEEDS = ['play', 'move', 'attack', 'pass'] as const;

export interface Lesson {
  /** `approach` is for one who has yet to attack and cannot, and `finish` for one who has tried everything. */
  readonly topic: Move['type'] | 'approach' | 'finish';
  readonly learnt: number;
  readonly total: number;
}

function deedOf(entry: LogEntry): Move['type'] | undefined {
  if (entry.type === 'played') return 'play';
  if (entry.type === 'moved') return 'move';
  if (entry.type === 'attacked') return 'attack';
  return entry.type === 'turn_ended' && !entry.timedOut ? 'pass' : undefined;
}

/** The first thing that the player can do now and has not yet done. It is read from the log, so any order will do. */
export function lessonOf({ viewer, moves }: Pick<Duel, 'viewer' | 'moves'>, steps: readonly Step[]): Lesson {
  const done = new Set(
    steps.flatMap(({ seat, log }) => (seat === viewer ? log.flatMap((entry) => deedOf(entry) ?? []) : [])),
  );
  const possible = DEEDS.filter((deed) => moves.some(({ type }) => type === deed));
  const next = possible.find((deed) => !done.has(deed) || possible.length === 1);
  return { topic: next ?? (done.has('attack') ? 'finish' : 'approach'), learnt: done.size, total: DEEDS.length };
}
