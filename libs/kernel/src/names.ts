import { limited } from 'talisman/metrics/damerau-levenshtein';
import { z } from 'zod';
import { type Answer, done, refusal } from './decision';

export interface Named {
  readonly key: string;
  readonly name: string;
}

export const namedSchema = z.object({ key: z.string(), name: z.string() });

/** A key or a name, as a player typed it. */
export const typedNameSchema = z.string().min(1).max(200);

const MAX_SUGGESTIONS = 3;
const MAX_CHOICES = 25;

/** The form in which names are compared: no case, accents, quotes or invisible marks, and `_` as a space. */
export function foldName(text: string): string {
  return text
    .replace(/["'`´‘’‚“”„«»]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}"'`]/gu, '')
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/** The one way to find a thing by what a player typed. Build it once for a list that is searched often. */
export class NameIndex<T extends Named> {
  private readonly byKey = new Map<string, T>();
  private readonly byFolded = new Map<string, Set<T>>();

  constructor(things: Iterable<T>) {
    for (const thing of things) {
      this.byKey.set(thing.key, thing);
      for (const folded of [foldName(thing.key), foldName(thing.name)]) {
        this.byFolded.set(folded, (this.byFolded.get(folded) ?? new Set<T>()).add(thing));
      }
    }
  }

  /** Refuses with `ambiguous` and the choices, or with `unknownCode` and suggestions. An exact key settles a tie. */
  find(typed: string, unknownCode: string): Answer<T> {
    const exact = this.byKey.get(typed.trim());
    if (exact) return done(exact);
    const [first, ...others] = this.byFolded.get(foldName(typed)) ?? [];
    if (!first) return refusal(unknownCode, { name: typed, suggestions: this.near(typed).map(label) });
    if (others.length === 0) return done(first);
    return refusal('ambiguous', { name: typed, choices: [first, ...others].slice(0, MAX_CHOICES).map(label) });
  }

  /** Things that are a slip of the finger away from what was typed, or whose name holds it; the nearest first. */
  near(typed: string): T[] {
    const wanted = foldName(typed);
    const reach = Math.min(3, Math.floor((wanted.length + 1) / 4));
    return this.ranked(MAX_SUGGESTIONS, (folded) => {
      const edits = editDistance(wanted, folded, reach);
      if (edits <= reach) return edits;
      return wanted.length >= 3 && folded.includes(wanted) ? reach + folded.length : undefined;
    });
  }

  /** For completion while typing: names that start with the text, then those that hold it. */
  complete(typed: string, limit: number): T[] {
    const wanted = foldName(typed);
    return this.ranked(limit, (folded) => (folded.includes(wanted) ? folded.indexOf(wanted) : undefined));
  }

  private ranked(limit: number, score: (folded: string) => number | undefined): T[] {
    const scored = [...this.byFolded].flatMap(([folded, things]) => {
      const points = score(folded);
      return points === undefined ? [] : [{ points, things }];
    });
    scored.sort((a, b) => a.points - b.points);
    return [...new Set(scored.flatMap(({ things }) => [...things]))].slice(0, limit);
  }
}

function label({ key, name }: Named): Named {
  return { key, name };
}

/** Insertions, deletions, substitutions and swaps of neighbours; any result above `reach` means "too far". */
export function editDistance(a: string, b: string, reach: number): number {
  return limited(reach, a, b);
}
