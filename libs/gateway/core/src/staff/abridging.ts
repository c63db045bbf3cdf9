import type { PlayerId } from '@fragua/kernel';
import { isPlayerId, stringsIn } from '../identity/people';

const MAX_TEXT = 500;
const MAX_PLAYERS = 500;
const MAX_PARTS = 50;
const MAX_DEPTH = 7;
/** Of the JSON of one field of an entry. */
const MAX_CHARACTERS = 8000;

/** A mention or a Discord id. A reason must not keep one, as that person's erasure would not reach it. */
const SOMEONE = /<@!?[\w-]+>|(?<!\w)@[\w-]+|(?<!\w)\d{17,20}(?!\w)/g;

/** A reason as it is shown outside the staff log. */
export function withoutMentions(typed: string = ''): string | undefined {
  return (
    typed
      .replace(/\p{Cc}+/gu, ' ')
      .replace(SOMEONE, '@…')
      .toWellFormed()
      .trim() || undefined
  );
}

export function playersIn(details: object): PlayerId[] {
  return [...new Set(stringsIn(details).filter(isPlayerId))].slice(0, MAX_PLAYERS);
}

/** Text that Postgres can store, and that cannot pass for another line of the log. */
export function oneLine(text: string | null | undefined): string | null {
  return (
    text
      ?.slice(0, MAX_TEXT)
      .toWellFormed()
      .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
      .trim() || null
  );
}

function shortened(value: unknown, depth: number): unknown {
  if (typeof value === 'string') return oneLine(value) ?? '';
  if (typeof value !== 'object' || value === null) return value;
  if (depth === MAX_DEPTH) return null;
  if (Array.isArray(value)) return value.slice(0, MAX_PARTS).map((part: unknown) => shortened(part, depth + 1));
  const fields = Object.entries(value).slice(0, MAX_PARTS);
  return Object.fromEntries(fields.map(([name, part]) => [oneLine(name) ?? '', shortened(part, depth + 1)]));
}

/** An entry is kept for ever, so long lists are cut, and a field that is still large is left out. */
export function abridged(details: object): object {
  const fields = Object.entries(details).map(([name, value]) => [name, shortened(value, 1)] as const);
  return Object.fromEntries(fields.filter(([, value]) => JSON.stringify(value ?? null).length <= MAX_CHARACTERS));
}
