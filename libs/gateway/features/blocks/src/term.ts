import { DAY, foldName, HOUR, MINUTE, SECOND } from '@fragua/kernel';

const SPELLINGS: readonly (readonly [length: number, words: string])[] = [
  [SECOND, 's seg segundo segundos sec secs second seconds'],
  [MINUTE, 'm min mins minuto minutos minute minutes'],
  [HOUR, 'h hr hrs hora horas hour hours'],
  [DAY, 'd dia dias day days'],
  [7 * DAY, 'w sem semana semanas week weeks'],
  [30 * DAY, 'mo mes meses month months'],
  [365 * DAY, 'y ano anos año años year years'],
];
const UNITS = new Map(SPELLINGS.flatMap(([length, words]) => words.split(' ').map((word) => [foldName(word), length])));
/** Not one of a thousand, where `1.000` may mean either. */
const PART = /\s*(\d{1,12}(?:[.,]\d{1,2})?)\s*(\p{L}+)/guy;

export interface Term {
  /** Absent if the text does not begin with a time. */
  readonly seconds?: number;
  readonly rest: string;
}

/** The time with which a text begins, such as `7d`, `1h30min` or `2 semanas`, and what follows it. */
export function splitTerm(text: string): Term {
  let [length, end] = [0, 0];
  for (const { 0: whole, 1: count = '', 2: word = '', index } of text.matchAll(PART)) {
    const unit = UNITS.get(foldName(word));
    if (unit === undefined) break;
    length += Number(count.replace(',', '.')) * unit;
    end = index + whole.length;
  }
  if (end === 0) return { rest: text.trim() };
  return {
    seconds: Math.round(length / SECOND),
    rest: text
      .slice(end)
      .replace(/^[\s,:;]+/, '')
      .trim(),
  };
}
