import { limited } from 'talisman/metrics/damerau-levenshtein';
import { z } from 'zod';
import { type Answer, done, refusal } from './decision';
import { Likeness, lowest } from './likeness';

export interface Named {
  readonly key: string;
  readonly name: string;
}

export const namedSchema = z.object({ key: z.string(), name: z.string() });

const MAX_TYPED = 200;

/** A key or a name, as a player typed it. */
export const typedNameSchema = z.string().min(1).max(MAX_TYPED);

const MAX_SUGGESTIONS = 3;
const MAX_CHOICES = 25;
/** How many names a typo is measured against. */
const MAX_COMPARED = 32;
/** How many names that fold alike are told apart by their accents. */
const MAX_SPELT = 100;
const ENE = 'n\u0303';
const EMOJI = /^(?:\p{Extended_Pictographic}|\p{RI}|<a?:\w+:\d+>$|:\w+:$)/u;
const JOINS = /[,;]|\s(?:y|e|and|\+)\s/gi;
const MAX_SPELT_OUT = 2 * MAX_TYPED;

/** The form in which names are compared: no case, accents, quotes or invisible marks, and `_` as a space. */
export function foldName(text: string): string {
  return fold(text, 'NFKD', /\p{M}/gu);
}

/** Marks that people leave out when they type. Others make another letter, as in ぎ, й or कि. */
const OPTIONAL_MARKS =
  /(?<=(?:[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}еЕ]|[^\p{L}\p{M}]|^)\p{M}{0,8})\p{M}|\u0301|\p{VS}/gu;

/** Most keys and many names, which leave nothing to normalise. */
const PLAIN = /^[a-z\d]+(?:[ _][a-z\d]+)*$/i;

function searchable(text: string, dropped: RegExp): string {
  if (PLAIN.test(text)) return text.toLowerCase().replaceAll('_', ' ');
  // One ligature can stand for 18 letters, so they stay where spelling them out would make the text huge.
  return fold(text, text.normalize('NFKD').length > MAX_SPELT_OUT ? 'NFD' : 'NFKD', dropped);
}

/** As `foldName`, but with the marks that make another letter. */
export function searchForm(text: string): string {
  return searchable(text, OPTIONAL_MARKS);
}

/** As `foldName`, but with every accent. Two names that are equal in it are one name to a reader. */
export function spelling(text: string): string {
  return searchable(text, /\p{VS}/gu);
}

function fold(text: string, form: 'NFD' | 'NFKD', dropped: RegExp): string {
  return text
    .replace(/["'`´‘’‚“”„«»]/g, '')
    .normalize(form)
    .toLowerCase()
    .replace(/[\p{Cf}"'`]/gu, '')
    .replace(dropped, '')
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/**
 * The one way to find a thing by what a player typed. Build it once for a list that is searched often. A look-up costs
 * a quick pass over the names and a fixed number of edit distances, however alike the names are.
 */
export class NameIndex<T extends Named> {
  private readonly byKey = new Map<string, T>();
  private readonly byFolded = new Map<string, T[]>();
  private readonly folded: readonly string[];
  private likeness?: Likeness;

  constructor(
    things: Iterable<T>,
    private readonly iconOf: (thing: T) => string | undefined = () => undefined,
  ) {
    for (const thing of things) {
      this.byKey.set(thing.key, thing);
      for (const folded of [searchForm(thing.key), searchForm(thing.name)]) {
        const namesakes = this.byFolded.get(folded);
        if (!namesakes) this.byFolded.set(folded, [thing]);
        else if (namesakes.at(-1) !== thing) namesakes.push(thing);
      }
    }
    this.folded = [...this.byFolded.keys()];
  }

  /** Refuses with `ambiguous` and the choices, or with `unknownCode` and suggestions. An exact key settles a tie. */
  find(typed: string, unknownCode: string): Answer<T> {
    const exact = this.byKey.get(typed.trim());
    if (exact) return done(exact);
    const choices = this.meantBy(typed.trim()).slice(0, MAX_CHOICES);
    const [first, another] = choices;
    if (!first) return refusal(unknownCode, { name: typed, suggestions: this.near(typed).map(label) });
    return another ? refusal('ambiguous', { name: typed, choices: choices.map(label) }) : done(first);
  }

  /** Whether a reader would take another thing's name for this one's, or `find` would take its name for another's key. */
  hasTwin({ key, name }: Named): boolean {
    if (name !== key && this.byKey.has(name)) return true;
    return this.called(name).some((other) => other.key !== key && spelling(other.name) === spelling(name));
  }

  /** All that the text may stand for: as a name, or as the bot prints one, after its icon or with its key. */
  private meantBy(typed: string): T[] {
    const [, first = '', rest = ''] = /^(\S+)\s+(.+)$/s.exec(typed) ?? [];
    const afterIcon = this.called(rest);
    const keyed = (form: RegExp): T[] =>
      [form.exec(typed)?.[1] ?? []].flat().flatMap((key) => this.byKey.get(key) ?? []);
    const found = [
      ...this.called(typed),
      ...afterIcon.filter((thing) => isIcon(first, this.iconOf(thing))),
      ...keyed(/^(.+?):(?:\s|$)/s),
      ...keyed(/\s\(([^()]+)\)$/).filter(({ name }) => !isListBeside(typed, name)),
    ];
    return found.length === 0 && EMOJI.test(first) ? afterIcon : [...new Set(found)];
  }

  /** Accents may be left out or wrong, but an exact spelling wins, and a typed ñ is never an n. */
  private called(typed: string): T[] {
    const alike = this.byFolded.get(searchForm(typed))?.slice(0, MAX_SPELT) ?? [];
    const spelt = spelling(typed);
    const where = (test: (written: string) => boolean): T[] =>
      alike.filter(({ key, name }) => test(spelling(key)) || test(spelling(name)));
    const exact = where((written) => written === spelt);
    return exact.length > 0 ? exact : spelt.includes(ENE) ? where((written) => written.includes(ENE)) : alike;
  }

  /** Things that are a slip of the finger away from what was typed, or whose name holds it; the nearest first. */
  near(typed: string): T[] {
    const wanted = searchForm(typed.slice(0, MAX_TYPED));
    const reach = Math.min(3, Math.floor((wanted.length + 1) / 4));
    const places = (this.likeness ??= new Likeness(this.folded)).closest(wanted, reach, MAX_COMPARED);
    const alike = places.sort((a, b) => a - b).flatMap((place) => this.folded[place] ?? []);
    const slips = this.ranked(alike, MAX_SUGGESTIONS, (folded) => {
      const edits = editDistance(wanted, folded, reach);
      return edits <= reach ? edits : undefined;
    });
    if (slips.length === MAX_SUGGESTIONS || wanted.length < 3) return slips;
    const holders = this.ranked(this.folded, MAX_SUGGESTIONS, (folded) =>
      folded.length >= wanted.length && folded.includes(wanted) ? folded.length : undefined,
    );
    return [...new Set([...slips, ...holders])].slice(0, MAX_SUGGESTIONS);
  }

  /** For completion while typing: names that start with the text, then those that hold it. */
  complete(typed: string, limit: number): T[] {
    const wanted = searchForm(typed.slice(0, MAX_TYPED));
    return this.ranked(this.folded, limit, (folded) => {
      const start = folded.indexOf(wanted);
      return start < 0 ? undefined : start;
    });
  }

  private ranked(among: readonly string[], limit: number, score: (folded: string) => number | undefined): T[] {
    // A thing is listed twice at most: under its key and under its name.
    const best = lowest(among.length, 2 * limit, (place) => score(among[place] ?? ''));
    const things = best.flatMap((place) => this.byFolded.get(among[place] ?? '')?.slice(0, limit) ?? []);
    return [...new Set(things)].slice(0, limit);
  }
}

/** Whether a text that led to this name is rather a list, of which the name is one part. */
export function isListBeside(typed: string, name: string): boolean {
  const joinsIn = (text: string): number => text.match(JOINS)?.length ?? 0;
  return joinsIn(typed) > joinsIn(` ${name} `);
}

/** Copied out of Discord, a custom emoji is only its `:name:`. */
function isIcon(typed: string, icon: string | undefined): boolean {
  return icon !== undefined && (spelling(typed) === spelling(icon) || (/^:\w+:$/.test(typed) && icon.includes(typed)));
}

function label({ key, name }: Named): Named {
  return { key, name };
}

/** Insertions, deletions, substitutions and swaps of neighbours; any result above `reach` means "too far". */
export function editDistance(a: string, b: string, reach: number): number {
  return limited(reach, a, b);
}
