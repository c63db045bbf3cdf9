import { foldName } from './names';
import { DAY, HOUR, MINUTE, SECOND } from './time';

const SPELLINGS: readonly (readonly [length: number, words: string])[] = [
  [SECOND, 's seg segundo segundos sec secs second seconds'],
  [MINUTE, 'm min mins minuto minutos minute minutes'],
  [HOUR, 'h hs hr hrs hora horas hour hours'],
  [DAY, 'd dia dias day days'],
  [7 * DAY, 'w sem semana semanas week weeks'],
  [30 * DAY, 'mo mes meses month months'],
  [365 * DAY, 'y ano anos año años year years'],
];
const UNITS = new Map(
  SPELLINGS.flatMap(([length, words]) => words.split(' ').map((word) => [foldName(word), length / SECOND])),
);
/** Not one of a thousand, where `1.000` may mean either. A `y` that stands between two words is Spanish for "and". */
const PART = /\s*(\d{1,12}(?:[.,]\d{1,2})?)(?!\s+y\s)\s*(\p{L}+)/guy;

/** Nothing for a word that is no unit of time. */
export function secondsInUnit(word: string): number | undefined {
  return UNITS.get(foldName(word));
}

/** The length of time with which a text begins, if it does, such as `7d`, `1h30min` or `2 semanas`, and what follows. */
export function splitSpan(text: string): { readonly seconds?: number; readonly rest: string } {
  let [seconds, end] = [0, 0];
  for (const { 0: whole, 1: count = '', 2: word = '', index } of text.matchAll(PART)) {
    const unit = secondsInUnit(word);
    if (unit === undefined) break;
    seconds += Number(count.replace(',', '.')) * unit;
    end = index + whole.length;
  }
  if (end === 0) return { rest: text.trim() };
  return {
    seconds: Math.round(seconds),
    rest: text
      .slice(end)
      .replace(/^[\s,:;]+/, '')
      .trim(),
  };
}

/** The seconds of a text that is a length of time and nothing else. */
export function parseSpan(text: string): number | undefined {
  const { seconds, rest } = splitSpan(text);
  return rest === '' ? seconds : undefined;
}
