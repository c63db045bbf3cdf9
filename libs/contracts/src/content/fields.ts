import { MAX_AMOUNT } from '@fragua/kernel';
import { z } from 'zod';

export const MAX_KEY_LENGTH = 64;
export const MAX_NAME_LENGTH = 100;
export const MAX_DESCRIPTION_LENGTH = 1000;
export const MAX_CONTENT_LEVEL = 1000;
export const MAX_STAT = 1e9;
/** A year: the longest that a job, an effect or a cooldown lasts. */
export const MAX_SECONDS = 365 * 24 * 3600;
/** The most entries in one list or map inside an entry: a recipe, a drop table, the mobs of a level. */
export const MAX_LIST = 100;

const MAX_METADATA_LENGTH = 32_000;
/** A world file may nest 32 levels, and `metadata` is its fourth. */
const MAX_METADATA_DEPTH = 29;

/** The rules that zod has no check for. The content reader words them in each language, by these codes. */
export const CONTENT_RULES = {
  invalid_key: 'must be 1 to 64 letters, digits, "_", "." or "-", and start with a letter or digit',
  invalid_text: 'must not hold NUL or half of a surrogate pair',
  blank_text: 'must not be blank',
  too_many: `must have at most ${MAX_LIST} entries`,
  invalid_metadata: `must be plain JSON of at most ${MAX_METADATA_LENGTH} characters`,
  invalid_range: 'must not be less than the minimum',
  reserved_key: 'is a field of a drop table, so it cannot name an item in a simple map',
  invalid_date: 'must be a date such as 2025-10-31, or a time such as 2025-10-31T23:59:59Z',
  invalid_window: 'must not be before startAt',
  invalid_time: 'must be a time of day such as 20:00',
  too_precise: 'must have at most two decimals',
  invalid_weights: 'must hold one weight for each mob, and at least one above 0',
  duplicate_level: 'is the number of an earlier level',
  same_item: 'must differ from from_item',
  invalid_time_zone: 'must be a time zone such as Europe/Madrid or UTC',
  invalid_prefix: 'must be 1 to 8 characters without spaces',
  invalid_currency_name: 'must be 1 to 4 words of letters, with single spaces between them',
  reserved_word: 'must not be the name of other goods, or hold a word such as "and", "for" or "all"',
  invalid_emoji: 'must be one emoji or currency sign',
  invalid_id: 'must be the id of a Discord role or channel',
  invalid_url: 'must be an http or https address',
} as const;
export type ContentRule = keyof typeof CONTENT_RULES;

/** The options of a refinement that stands for this rule. */
export function brokenRule(
  rule: ContentRule,
  ...path: (string | number)[]
): { message: string; params: { rule: ContentRule }; path: (string | number)[] } {
  return { message: CONTENT_RULES[rule], params: { rule }, path };
}

/** Postgres can store neither NUL nor a lone surrogate in JSON. */
export function isStorableText(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

// Starting with a letter or digit rules out `__proto__`. `constructor` is a fine key: read maps with Object.entries.
export const keySchema = z
  .string()
  .max(MAX_KEY_LENGTH)
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*$/u, CONTENT_RULES.invalid_key);

export function contentText(maxLength: number): z.ZodString {
  return z.string().max(maxLength).refine(isStorableText, brokenRule('invalid_text'));
}

export const contentNameSchema = contentText(MAX_NAME_LENGTH).refine(
  (text) => text.trim() !== '',
  brokenRule('blank_text'),
);
export const contentDescriptionSchema = contentText(MAX_DESCRIPTION_LENGTH).default('');
export const contentLevelSchema = z.int().min(1).max(MAX_CONTENT_LEVEL);
export const chanceSchema = z.number().min(0).max(1);
export const weightSchema = z.number().min(0).max(1e9);
export const secondsSchema = z.number().min(0).max(MAX_SECONDS);
export const countSchema = z.int().min(0).max(MAX_AMOUNT);
export const unitCountSchema = z.int().min(1).max(MAX_AMOUNT);
export const discordIdSchema = z.string().regex(/^[\w-]{1,64}$/, CONTENT_RULES.invalid_id);

export function keyedMap<T extends z.ZodType>(value: T): z.ZodRecord<typeof keySchema, T> {
  return z.record(keySchema, value).refine((map) => Object.keys(map).length <= MAX_LIST, brokenRule('too_many'));
}

/** Item keys with a number of units each. */
export const itemCountsSchema = keyedMap(unitCountSchema);
export type ItemCounts = z.infer<typeof itemCountsSchema>;

/** A `metadata` object: these typed fields, and any others kept as written. */
export function metadataOf<S extends z.ZodRawShape>(shape: S): z.ZodObject<S, z.core.$loose> {
  return z
    .looseObject(shape)
    .refine(
      (metadata) => isStorable(metadata, MAX_METADATA_DEPTH) && JSON.stringify(metadata).length <= MAX_METADATA_LENGTH,
      brokenRule('invalid_metadata'),
    );
}

function isStorable(value: unknown, depth: number): boolean {
  if (typeof value === 'string') return isStorableText(value);
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return value === null || typeof value === 'boolean';
  return (
    depth > 0 &&
    Object.entries(value).every(
      ([key, part]) => key !== '__proto__' && isStorableText(key) && isStorable(part, depth - 1),
    )
  );
}

/** For a field whose default is worked out from its neighbours: the placeholder stays out of the JSON Schema. */
export const DERIVED_DEFAULT = { default: undefined };

/** A descriptor's field that names one item. */
export const ITEM_KEY = { is: 'key', of: 'item' } as const;
