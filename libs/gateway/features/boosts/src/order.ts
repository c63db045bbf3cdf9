import {
  BOOSTED,
  type Boosted,
  combat,
  MAX_SECONDS,
  type Multipliers,
  multiplierSchema,
  UNBOOSTED,
} from '@fragua/contracts';
import { foldName, secondsInUnit } from '@fragua/kernel';

const MAX_TEXT = 300;

const SPELLINGS: Readonly<Record<Boosted, string>> = {
  xp: 'xp exp experiencia experience',
  coins: 'monedas moneda dinero oro coins coin money gold',
  drops: 'botin drops drop loot objetos items',
};
const EVERYTHING = ['todo', 'all', 'everything'];
const NAMED_MULTIPLIERS = new Map(Object.entries({ doble: 2, double: 2, triple: 3 }));
const ONE = ['un', 'una', 'a', 'an', 'one'];
const FILLER = ['e', 'de', 'por', 'durante', 'and', 'for', 'of', 'x'];

/** A number with its sign, a word, or anything else that is not punctuation between two of those. */
const TOKEN = /-?\d+(?:[.,]\d+)*|\p{L}+|[^\s\p{L}\d,;.:+&=]/gu;
const QUOTED = /["“«]([^"“”«»]*)["”»]/;

export interface Order extends Multipliers {
  readonly seconds: number;
  readonly name?: string;
}

export type Misorder =
  | { readonly fault: 'word' | 'multiplier'; readonly typed: string }
  | { readonly fault: 'what' | 'howMuch' | 'howLong' | 'length' };

const among = (spellings: string, word: string | undefined): boolean => spellings.split(' ').includes(word ?? '?');

/**
 * Reads `xp x2 48h`, `2x monedas y botín durante 2 días` and `xp x2 coins x1.5 1d 12h "Name"`.
 * @param coinNames what else the guild calls its coins
 */
export function readOrder(typed: string, coinNames: readonly string[] = []): Order | Misorder {
  if (typed.length > MAX_TEXT) return { fault: 'word', typed: typed.slice(0, 20) };
  const name = QUOTED.exec(typed)?.[1]?.trim();
  let text = typed.replace(QUOTED, ' ').normalize('NFC').toLowerCase();
  for (const own of coinNames.filter((each) => !among(SPELLINGS.coins, each)).toSorted((a, b) => b.length - a.length))
    text = ` ${text} `.replace(` ${own.toLowerCase()} `, ' coins ');
  // Joined to a number, `y` is years.
  text = text.replace(/(?<![\d\p{L}])y(?!\p{L})/gu, 'and');
  const tokens = (text.replace(/[×*]/g, ' x ').match(TOKEN) ?? []).map((token) =>
    /^\p{L}/u.test(token) ? foldName(token) : token,
  );

  // What is boosted comes in runs, each of which goes with the multiplier of its own rank.
  const runs: Boosted[][] = [];
  const factors: number[] = [];
  let [seconds, isInRun, isTimed] = [0, false, false];
  for (let token; (token = tokens.shift()) !== undefined;) {
    const word = token;
    const isNumber = /\d/.test(word);
    const number = isNumber ? Number(word.replace(',', '.')) : NAMED_MULTIPLIERS.get(word);
    const unit = isNumber || ONE.includes(word) ? secondsInUnit(tokens[0] ?? '') : undefined;
    const named = EVERYTHING.includes(word)
      ? BOOSTED
      : BOOSTED.filter((what) => among(SPELLINGS[what], word.replace(/^x(?!p)|(?<=.{2})x$/, '')));
    if (unit !== undefined) {
      tokens.shift();
      seconds += (number ?? 1) * unit;
      isTimed = true;
    } else if (number !== undefined) {
      // `1.000` is a thousand to some.
      if (number === 1 || /[.,]\d{3}/.test(word) || !multiplierSchema.safeParse(number).success)
        return { fault: 'multiplier', typed: word };
      factors.push(number);
      isInRun = false;
    } else if (named.length > 0) {
      runs.push([...((isInRun && runs.pop()) || []), ...named]);
      isInRun = true;
    } else if (!FILLER.includes(word)) return { fault: 'word', typed: word };
  }

  if (runs.length === 0) return { fault: 'what' };
  if (factors.length < runs.length) return { fault: 'howMuch' };
  // The number left over is most likely a time without its unit.
  if (!isTimed || factors.length > runs.length) return { fault: 'howLong' };
  seconds = Math.round(seconds);
  if (!(seconds >= combat.MIN_BOOST_SECONDS && seconds <= MAX_SECONDS)) return { fault: 'length' };
  const multipliers = { ...UNBOOSTED };
  runs.forEach((run, place) => run.forEach((what) => (multipliers[what] = factors[place] ?? 1)));
  return { ...multipliers, seconds, ...(name && { name }) };
}
