import { z } from 'zod';

/** Lengths are in UTF-16 units, which is how discord.js counts and is never fewer than Discord counts. */
export function text(least: number, most: number): z.ZodString {
  return z.string().superRefine((value, context) => {
    if (value.length > most) context.addIssue(`has ${value.length} characters, over the limit of ${most}`);
    else if (least > 0 && !value.trim()) context.addIssue('may not be blank');
  });
}

export function list<Item extends z.ZodType>(item: Item, least: number, most: number): z.ZodArray<Item> {
  return z.array(item).min(least, `needs at least ${least}`).max(most, `is over the limit of ${most}`);
}

/** Discord takes no web address whose host lacks a dot, such as `localhost`. */
export function address(scheme: string): z.ZodString {
  return z.string().regex(new RegExp(String.raw`^(https?://[^\s/?#]+\.|${scheme}://)\S+$`), 'is not a URL');
}

export const link = address('attachment');

export function repeated<Value>(values: readonly Value[]): Value | undefined {
  return values.find((value, index) => values.indexOf(value) !== index);
}

export function totalLength(texts: readonly (string | null | undefined)[]): number {
  return texts.reduce((sum, value) => sum + (value?.length ?? 0), 0);
}
