import { type CurrencySettings, economy, ENTRY_KINDS, type EntryKind, refuse } from '@fragua/contracts';
import { type Cell, parseCell } from '@fragua/engine';
import { type Amount, type Answer, done, foldName, parseAmount, type PlayerId, type Refusal } from '@fragua/kernel';
import type { Chat, Meeting } from './chat';
import type { Attachment } from './request';

const MAX_NAME = 200;

/** Things that are found by name. The text goes as typed to the service that owns them. */
export const NAME_KINDS = [...ENTRY_KINDS, 'card', 'skill', 'name'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/** The closed set from which every surface knows how to ask for an argument. */
export type ArgKind =
  NameKind | 'amount' | 'number' | 'player' | 'opponent' | 'cell' | 'choice' | 'word' | 'text' | 'file';

/** For each value, its spelling in Spanish, in English, and any others. */
export type Choices<V extends string = string> = Readonly<
  Record<V, readonly [es: string, en: string, ...others: string[]]>
>;

export interface Arg<T> {
  readonly kind: ArgKind;
  readonly required: boolean;
  /** Set by buttons only, such as the version of the state that a button was made for. */
  readonly hidden: boolean;
  readonly choices?: Choices;
  /** Whether a word is meant as this argument, even if it is not a valid one. */
  looksLike?(word: string): boolean;
  /** For a word that may be several, as `2 días` is: how much of the rest of a message is meant as it. It gets whole words. */
  lengthIn?(text: string, settings: CurrencySettings): number;
  /** Gives nothing for text that is no such thing. `asStaff` is whether the command is for admins alone. */
  read(text: string, chat: Chat, asStaff?: boolean): Promise<Answer<T>> | Answer<T> | undefined;
}

type Shown<T> = Arg<T> & { readonly hidden: false };

function kind<T>(name: ArgKind, read: Arg<T>['read'], more: Pick<Arg<T>, 'looksLike' | 'choices'> = {}): Shown<T> {
  return { kind: name, required: true, hidden: false, read, ...more };
}

function named(name: NameKind | 'word'): Shown<string> {
  return kind(name, (text) => (text.length <= MAX_NAME ? done(text) : undefined));
}

/** `<@id>` as Discord writes it, `@id`, or a bare Discord id. */
export function mentionedUser(word: string): string | undefined {
  return /^(?:<@!?([\w-]{1,64})>|@([\w-]{1,64}),?|(\d{17,20}))$/.exec(word)?.slice(1).find(Boolean);
}

const isMention = (word: string): boolean => mentionedUser(word) !== undefined || /^(<@|@\p{L})/u.test(word);
const isCellLike = (word: string): boolean => /^[a-z]\d{1,2}$/i.test(word);
const isComputer = (word: string): boolean => foldName(word) === 'bot';

/** Whom the speaker means by a mention or a typed name. A name that two people share means nobody. */
export async function userNamed(text: string, { speaker, gateway, guild }: Chat): Promise<string | undefined> {
  const name = speaker.knownNames && /^@([^\0]{1,100}?),?$/.exec(text)?.[1];
  if (!name) return mentionedUser(text);
  const [only, another] = await gateway.people.called(guild, name);
  if (only) return another ? undefined : only.user;
  return speaker.knownNames === 'first' ? mentionedUser(text) : undefined;
}

async function readPlayer(text: string, chat: Chat, by?: Meeting, asStaff?: boolean): Promise<Answer<PlayerId>> {
  const user = await userNamed(text, chat);
  return user === undefined ? refuse('invalid_target', { reason: 'not_a_player' }) : chat.playerOf(user, by, asStaff);
}

function readAmount(text: string): Answer<Amount> {
  const amount = parseAmount(text);
  return amount === undefined ? refuse('invalid_amount', { typed: text.slice(0, MAX_NAME) }) : done(amount);
}

export function whyReasonIsTooLong({ t }: Chat, reason: string = ''): Refusal | undefined {
  return reason.length > economy.MAX_REASON
    ? refuse('invalid_input', { faults: [t.longReason(economy.MAX_REASON)] })
    : undefined;
}

export function choiceOf<V extends string>(choices: Choices<V>, word: string): V | undefined {
  const folded = foldName(word);
  return (Object.keys(choices) as V[]).find((value) =>
    [value, ...choices[value]].some((spelling) => foldName(spelling) === folded),
  );
}

// There is a key for each kind, as these are all of them.
const entryArgs = Object.fromEntries(ENTRY_KINDS.map((name) => [name, named(name)])) as Record<
  EntryKind,
  Shown<string>
>;

export const arg = {
  ...entryArgs,
  card: named('card'),
  /** One of the skills of the speaker's gear. */
  skill: named('skill'),
  /** A name of some other kind. */
  name: named('name'),
  /** One word, such as a new key or an id. */
  word: named('word'),
  /** All the rest of the message, as it was typed. It comes last. */
  text: kind<string>('text', done),
  /** A text that says why staff act. The `motivo:` that a grant needs before it may be typed here too. */
  reason: kind<string>('text', (typed, chat) => {
    const text = typed.replace(/^(?:motivo|raz[oó]n|reason)\s?:\s*(?=\S)/i, '');
    return whyReasonIsTooLong(chat, text) ?? done(text);
  }),
  /** May stand before or after a name. */
  amount: kind<Amount>('amount', readAmount, {
    looksLike: (word) =>
      parseAmount(word) !== undefined || /^[x×]?[-+−]?[.,]?[\p{Nd}\p{No}]|^[-+]?(nan|infinity)$/iu.test(word),
  }),
  /** A page, a level or a version: a whole number from 0. */
  number: kind<number>('number', (text) => (/^\d{1,15}$/.test(text) ? done(Number(text)) : undefined), {
    looksLike: (word) => /^[-+]?\d+$/.test(word),
  }),
  /** Never a bot. */
  player: kind<PlayerId>('player', (text, chat, asStaff) => readPlayer(text, chat, 'playerOf', asStaff), {
    looksLike: isMention,
  }),
  /** A player for a command that only reads. Naming a stranger stores nothing of them. */
  subject: kind<PlayerId>('player', (text, chat) => readPlayer(text, chat, 'lookUp'), { looksLike: isMention }),
  /** A player, or the word `bot` for the computer. */
  opponent: kind<{ player: PlayerId } | 'computer'>(
    'opponent',
    async (text, chat) => {
      if (isComputer(text)) return done('computer');
      const player = await readPlayer(text, chat);
      return player.status === 'done' ? done({ player: player.data }) : player;
    },
    { looksLike: (word) => isMention(word) || isComputer(word) },
  ),
  cell: kind<Cell>(
    'cell',
    (text) => {
      const cell = parseCell(text);
      if (cell) return done(cell);
      return isCellLike(text) ? refuse('illegal_move', { reason: 'off_board' }) : undefined;
    },
    { looksLike: isCellLike },
  ),
  /** The file that came with the message or the form. */
  file: kind<Attachment>('file', (_text, chat) => chat.attachment && done(chat.attachment)),
  choice<V extends string>(choices: Choices<V>): Shown<V> {
    const read = (text: string): Answer<V> | undefined => {
      const value = choiceOf(choices, text);
      return value && done(value);
    };
    return kind('choice', read, { choices, looksLike: (word) => read(word) !== undefined });
  },
};

export function optional<T>(argument: Shown<T>): Shown<T | undefined> {
  return { ...argument, required: false };
}

export function hidden<T>(argument: Arg<T>): Arg<T | undefined> & { readonly hidden: true } {
  return { ...argument, required: false, hidden: true };
}

export function isNameKind(name: ArgKind): name is NameKind {
  return NAME_KINDS.some((candidate) => candidate === name);
}
