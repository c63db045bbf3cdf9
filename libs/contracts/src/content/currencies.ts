import { foldName, parseAmount } from '@fragua/kernel';
import { z } from 'zod';
import { brokenRule } from './fields';

export const CURRENCY_KEYS = ['coins', 'gems'] as const;
export type CurrencyKey = (typeof CURRENCY_KEYS)[number];

/** What they are called in every guild, whatever else it calls them: in Spanish, in English, and for one. */
export const CURRENCY_WORDS = {
  coins: ['monedas', 'coins', 'moneda', 'coin'],
  gems: ['gemas', 'gems', 'gema', 'gem'],
} as const;

export const MAX_CURRENCY_WORDS = 4;
const MAX_CURRENCY_NAME = 32;

const NAME = /^\p{L}[\p{L}\p{M}'’-]*(?: \p{L}[\p{L}\p{M}'’-]*)*$/u;
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\uFE0F\u{E0020}-\u{E007F}]*`;
const EMOJI = new RegExp(
  String.raw`^(?:<a?:\w{2,32}:\d{17,20}>|\p{RI}{2}|\p{Sc}|${PICTURE}(?:\u200D${PICTURE})*)$`,
  'u',
);
/** In a list of goods these join its parts, or belong to an amount. */
const JOINING = ['y', 'e', 'and', 'por', 'for', 'cambio', 'x', 'k', 'mil'];
const OTHER_GOODS = ['xp', 'exp', 'experiencia', 'gratis', 'free', 'nada', 'nothing'];

export function currencyNameSchema(other: CurrencyKey): z.ZodString {
  const isFree = (name: string): boolean => {
    const folded = foldName(name);
    const breaksList = folded.split(' ').some((word) => JOINING.includes(word) || parseAmount(word) !== undefined);
    return !breaksList && ![...OTHER_GOODS, ...CURRENCY_WORDS[other]].includes(folded);
  };
  return z
    .string()
    .max(MAX_CURRENCY_NAME)
    .refine(
      (name) => NAME.test(name) && name.split(' ').length <= MAX_CURRENCY_WORDS,
      brokenRule('invalid_currency_name'),
    )
    .refine(isFree, brokenRule('reserved_word'));
}

export const currencyEmojiSchema = z
  .string()
  .max(64)
  .refine((text) => EMOJI.test(text), brokenRule('invalid_emoji'));

export const currencyLookSchema = z.object({
  name: z.string().nullable(),
  plural: z.string().nullable(),
  emoji: z.string().nullable(),
});
export type CurrencyLook = z.infer<typeof currencyLookSchema>;
export type CurrencyLooks = Readonly<Record<CurrencyKey, CurrencyLook>>;

/** The settings that give each currency its name, plural and emoji. */
export const CURRENCY_SETTINGS = {
  coins: ['coinName', 'coinPlural', 'coinEmoji'],
  gems: ['gemName', 'gemPlural', 'gemEmoji'],
} as const;

export type CurrencySettings = { readonly [S in (typeof CURRENCY_SETTINGS)[CurrencyKey][number]]?: string | null };

/** A name and a plural each stand in for the other. */
export function looksOf(settings: CurrencySettings): CurrencyLooks {
  const lookOf = (currency: CurrencyKey): CurrencyLook => {
    const [name = null, plural = null, emoji = null] = CURRENCY_SETTINGS[currency].map((each) => settings[each]);
    return { name: name ?? plural, plural: plural ?? name, emoji };
  };
  return { coins: lookOf('coins'), gems: lookOf('gems') };
}

/** The guild's own ways to write a currency, with all that the bot prints. Copied out of Discord, an emoji is its `:name:`. */
export function spellingsOf(settings: CurrencySettings, currency: CurrencyKey): string[] {
  const { name, plural, emoji } = looksOf(settings)[currency];
  const names = [name ?? [], plural ?? []].flat();
  const signs = emoji === null ? [] : [emoji, emoji.replace(/^<a?(:\w+:)\d+>$/, '$1')];
  const words = [...names, ...CURRENCY_WORDS[currency]];
  return [...names, ...signs, ...signs.flatMap((sign) => words.map((word) => `${sign} ${word}`))];
}

/** The currency that one of the guild's own names or emoji stands for. */
export function currencyCalled(settings: CurrencySettings, typed: string): CurrencyKey | undefined {
  return CURRENCY_KEYS.find((currency) =>
    spellingsOf(settings, currency).some((spelling) => foldName(spelling) === foldName(typed)),
  );
}

/** A name or an emoji that would stand for both currencies, if there is one. */
export function sharedSpelling(settings: CurrencySettings): string | undefined {
  const ofGems = new Set(spellingsOf(settings, 'gems').map(foldName));
  return spellingsOf(settings, 'coins').find((spelling) => ofGems.has(foldName(spelling)));
}
