import { type CurrencySettings, MAX_CURRENCY_WORDS } from '@fragua/contracts';
import { canonicalJson } from '@fragua/kernel';
import { type Arg, isNameKind } from './args';
import type { Args } from './command';

/** A message with more ways to split it than this is not a name. */
const MAX_READINGS = 8;
const MAX_WORDS = 200;
const WORD =
  /["“”„«]([^"“”„«»]*)["“”»]|<@[!&]?[\w-]+>|[x×]?[\d.,]+\s+(?:mil|k)(?=\s|$)|[x×]\s+\d+(?=\s|$)|(?:(?!<@)\S)+|\S+/giu;
const SEPARATOR = /^(?:>|->|=>|→|,)$/;
/** What people put between the two cells of a move: `C7-C6`, `C7 → C6`, `C7 a C6`. */
const BETWEEN_CELLS = /(?<=^[a-z]\d{1,2})(?:\s*(?:->|=>|[>→,-])\s*|\s+(?:a|to)\s+)(?=[a-z]\d{1,2}$)/i;

/** The bag prints each copy's durability after the amount. */
const DURABILITIES = /(?<=\sx[\d.,]{1,24})\s\(\d[\d.,]*\/[\d.,/ …]+\)/g;

interface Word {
  readonly text: string;
  /** A quoted word is always a name, never an amount. */
  readonly quoted: boolean;
  readonly start: number;
  readonly end: number;
}

/** One way to tell a message's arguments apart: the text of each by name, and what none of them takes. */
export interface Reading {
  readonly args: Readonly<Record<string, string>>;
  readonly extra?: string;
}

type Slot = readonly [name: string, arg: Arg<unknown>];

/** The command's word and the rest, without the prefix. */
export function splitCommand(text: string, prefix: string): { word: string; rest: string } {
  const trimmed = text.trim();
  const start = [prefix, '!', '/'].find((candidate) => trimmed.toLowerCase().startsWith(candidate.toLowerCase())) ?? '';
  const line = trimmed.slice(start.length).trimStart();
  const [word = ''] = /^[^\s<]*/.exec(line) ?? [];
  return { word, rest: line.slice(word.length).trim() };
}

/**
 * The readings of what follows a command's word, the likeliest first. There are several because a name may itself end
 * in a number or hold a word like "todo": only the service can tell whether `espada 2` is an item.
 */
export function readingsOf(args: Args, rest: string, settings: CurrencySettings = {}): Reading[] {
  const slots = Object.entries(args).filter(([, arg]) => !arg.hidden && arg.kind !== 'file');
  if (slots.length === 0) return [{ args: {} }];
  const textSlot = slots.find(([, { kind }]) => kind === 'text');
  const line = slots.every(([, { kind }]) => kind === 'cell') ? rest.replace(BETWEEN_CELLS, ' ') : rest;
  const words = withWholeChoices(wordsOf(textSlot ? line : withoutDurabilities(line)), slots);
  const found: Record<string, string> = {};

  for (const [name, arg] of slots.filter(([, { kind }]) => kind === 'player' || kind === 'opponent')) {
    const place = words.findIndex((word) => fits(word, arg));
    if (place === 0 || (place > 0 && !textSlot)) found[name] = words.splice(place, 1)[0]?.text ?? '';
  }
  const open = slots.filter(([name]) => !Object.hasOwn(found, name));
  const names = open.filter(([, { kind }]) => isNameKind(kind));
  const others = open.filter((slot) => !names.includes(slot) && slot !== textSlot);

  // A word argument, and whatever is declared before it or before a text, is read from the front.
  const lastInFront = textSlot ? others.length - 1 : others.findLastIndex(([, { kind }]) => kind === 'word');
  for (const [name, arg] of others.splice(0, lastInFront + 1)) {
    const [first] = words;
    if (!first) break;
    const end = first.start + (arg.lengthIn?.(line.slice(first.start).trimEnd(), settings) ?? 0);
    const taken = arg.lengthIn
      ? words.filter(({ start }) => start < end).length
      : Number(arg.required || !arg.looksLike || fits(first, arg));
    if (taken > 0) found[name] = joined(words.splice(0, taken));
  }
  if (textSlot) return [{ args: words[0] ? { ...found, [textSlot[0]]: rest.slice(words[0].start) } : found }];

  const keep = names[0]?.[1].required ? 1 : 0;
  const likely = peel(words, others, keep, others.length, others.length);
  if (names.length === 0) return [withLeftovers({ ...found, ...likely.args }, others, likely.words)];
  const counts = Array.from({ length: others.length + 1 }, (_, fewer) => others.length - fewer);
  const peelings = counts.flatMap((fromEnd) =>
    counts.map((fromFront) => peel(words, others, keep, fromEnd, fromFront)),
  );
  const readings = peelings.flatMap((peeled) =>
    asNames(names, peeled.words).map((named) => ({ ...found, ...peeled.args, ...named })),
  );
  const distinct = new Map(readings.map((reading) => [canonicalJson(reading), { args: reading }]));
  const lateness = (reading: Reading): number => Number(yieldsToName(args, reading));
  return [...distinct.values()].sort((a, b) => lateness(a) - lateness(b)).slice(0, MAX_READINGS);
}

/** `max` and `2x` are common in names, as in Poción Max, so they are amounts only if no name has them. */
export function yieldsToName(args: Args, reading: Reading): boolean {
  return Object.entries(reading.args).some(
    ([slot, text]) => args[slot]?.kind === 'amount' && /^m[aá]x$|\d[x×]$/i.test(text),
  );
}

function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const match of text.matchAll(WORD)) {
    const quoted = match[1] !== undefined;
    const typed = match[1] ?? match[0].replace(/^([x×])\s+/i, '$1');
    words.push({ text: typed, quoted, start: match.index, end: match.index + match[0].length });
    if (words.length === MAX_WORDS) break;
  }
  return words;
}

export function withoutDurabilities(text: string): string {
  return text.replace(DURABILITIES, '');
}

/** A choice of several words, such as `poco común` or `💰 monedas de oro`, counts as one. */
function withWholeChoices(words: readonly Word[], slots: readonly Slot[]): Word[] {
  const choices = slots.filter(([, { kind }]) => kind === 'choice');
  if (choices.length === 0) return [...words];
  const whole: Word[] = [];
  for (const [place, first] of words.entries()) {
    if (first.start < (whole.at(-1)?.end ?? 0)) continue;
    const run = words.slice(place, place + MAX_CURRENCY_WORDS + 1);
    const longest = run
      .map(({ end }, last) => {
        const parts = run.slice(0, last + 1);
        return { text: joined(parts), quoted: parts.some(({ quoted }) => quoted), start: first.start, end };
      })
      .findLast((candidate) => choices.some(([, arg]) => fits(candidate, arg)));
    whole.push(longest ?? first);
  }
  return whole;
}

function fits(word: Word, arg: Arg<unknown>): boolean {
  return !word.quoted && (arg.looksLike?.(word.text) ?? false);
}

/** Takes up to so many amounts, numbers, cells and choices off each end of the words, leaving at least `keep`. */
function peel(
  all: readonly Word[],
  slots: readonly Slot[],
  keep: number,
  fromEnd: number,
  fromFront: number,
): { args: Record<string, string>; words: Word[] } {
  const words = [...all];
  let taken: Word[] = [];
  const canTake = (word: Word | undefined, atEnd: boolean): boolean =>
    word !== undefined &&
    words.length > keep &&
    assign(atEnd ? [word, ...taken] : [...taken, word], slots) !== undefined;
  for (let n = 0; n < fromEnd && canTake(words.at(-1), true); n++) taken = [...words.splice(-1), ...taken];
  for (let n = 0; n < fromFront && canTake(words[0], false); n++) taken = [...taken, ...words.splice(0, 1)];
  return { args: assign(taken, slots) ?? {}, words };
}

/** Gives each word to the first free slot that it fits; nothing if one fits none. */
function assign(words: readonly Word[], slots: readonly Slot[]): Record<string, string> | undefined {
  const args: Record<string, string> = {};
  for (const word of words) {
    const slot = slots.find(([name, arg]) => !Object.hasOwn(args, name) && fits(word, arg));
    if (!slot) return undefined;
    args[slot[0]] = word.text;
  }
  return args;
}

/** A word that fits nothing goes to a free slot, a required one first, whose reader then says what is wrong with it. */
function withLeftovers(args: Record<string, string>, slots: readonly Slot[], words: readonly Word[]): Reading {
  if (words.length === 0) return { args };
  const free = slots.filter(([name]) => !Object.hasOwn(args, name));
  const [name] = free.find(([, arg]) => arg.required) ?? free[0] ?? [];
  return name === undefined ? { args, extra: joined(words) } : { args: { ...args, [name]: joined(words) } };
}

/** Two names are split at a separator or at quotes; without those, every split is a reading. */
function asNames([first, second]: readonly Slot[], words: readonly Word[]): Record<string, string>[] {
  if (!first || words.length === 0) return [{}];
  const whole = { [first[0]]: joined(words) };
  if (!second) return [whole];
  const split = (end: number, start: number): Record<string, string> => ({
    [first[0]]: joined(words.slice(0, end)),
    [second[0]]: joined(words.slice(start)),
  });
  const separator = words.findIndex(({ text, quoted }) => !quoted && SEPARATOR.test(text));
  if (separator > 0) return [split(separator, separator + 1)];
  if (words.length > 1 && words[0]?.quoted) return [split(1, 1)];
  return [
    ...(second[1].required ? [] : [whole]),
    ...words.slice(1).map((_, place) => split(place + 1, place + 1)),
    ...(second[1].required ? [whole] : []),
  ];
}

function joined(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(' ');
}
