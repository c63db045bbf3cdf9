import { readJson } from '@fragua/content';
import { parseAmount, parseSpan } from '@fragua/kernel';
import type { Notation, Read } from '../description';
import type { Chat, Texts } from '../texts';
import { isTree, listOf, valueAt } from '../tree';
import { splitList } from './lots';

/** The most that one input of a Discord form holds. */
export const MAX_INPUT = 4000;

/** `{user}` starts many a description, so a brace alone does not make JSON. */
export function isJsonObject(text: string): boolean {
  return /^(?:`{1,3}\w*\s*)?\{\s*(?:["“”'‘/]|\w+\s*:)/.test(text);
}

/** Where a list is typed, a bracket can only start JSON. */
export function isJson(text: string): boolean {
  return /^[`{[]/.test(text);
}

export function parseJson(text: string, chat: Chat): Read {
  const { value, errors } = readJson(text, { language: chat.say.language });
  return errors.length > 0 ? { errors } : { value };
}

export function jsonText(value: unknown): string {
  const spaced = JSON.stringify(value, null, 2);
  return spaced.length <= MAX_INPUT ? spaced : JSON.stringify(value);
}

export function percentText(share: number): string {
  return `${Number((share * 100).toPrecision(12))
    .toFixed(12)
    .replace(/\.?0+$/, '')}%`;
}

/** Goes to the content reader as typed, which knows numbers, dates and the words for yes and no. */
export const line: Notation = {
  write: (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)),
  read: (value) => ({ value }),
};

/** The preview's headline shows these. */
export const heading: Notation = { ...line, show: () => '' };
export const description: Notation = { ...heading, paragraph: true };

export const amount: Notation = {
  ...line,
  read(text) {
    const parsed = parseAmount(text);
    return { value: typeof parsed === 'number' ? parsed : text };
  },
};

export const yesOrNo: Notation = {
  ...line,
  options: ({ t }) => [t.editors.yes, t.editors.no],
  write: (value, { t }) => (value === true ? t.editors.yes : t.editors.no),
};

export const chance: Notation = {
  ...line,
  write: (value) => (typeof value === 'number' ? percentText(value) : String(value)),
};

/** Seconds, or `1 h 30 min`. */
export const seconds: Notation = {
  ...line,
  read: (text) => ({ value: parseSpan(text) ?? text }),
  show: (value, { say }) => (Number.isInteger(value) ? say.duration(Number(value)) : `${String(value)} s`),
};

export const role: Notation = {
  ...line,
  read: (text) => ({ value: /^<@&(\d+)>$/.exec(text)?.[1] ?? text }),
  show: (id, chat) => chat.roleName(String(id)),
};

/** A value of a fixed set, shown by the word that players know. The draft's check reads it, in any language. */
export function oneOf(labels: (texts: Texts) => Readonly<Record<string, string>>): Notation {
  return {
    ...line,
    options: ({ t }) => Object.values(labels(t)),
    write: (value, { t }) => labels(t)[String(value)] ?? String(value),
  };
}

/** `a, b`, or JSON for a list that holds anything but plain words. */
export const words: Notation = {
  paragraph: true,
  write: (value) =>
    Array.isArray(value) && value.every((word) => typeof word === 'string' && /^[\p{L}_ .-]+$/u.test(word))
      ? value.join(', ')
      : jsonText(value),
  read: (text, chat) => (isJson(text) ? parseJson(text, chat) : { value: splitList(text) }),
};

/** A JSON list, or one object alone. A preview shows only the names. */
export const namedList: Notation = {
  paragraph: true,
  takesJson: true,
  write: jsonText,
  read(text, chat) {
    const read = parseJson(text, chat);
    return 'value' in read && isTree(read.value) ? { value: [read.value] } : read;
  },
  show(value) {
    const names = listOf(value).map((each) => valueAt(each, ['name']));
    return names.length > 0 && names.every((name) => typeof name === 'string') ? names.join(', ') : jsonText(value);
  },
};

/** `2025-10-01`, or both ends at once as `2025-10-01 hasta 2025-10-31`. */
export const windowStart: Notation = {
  fields: ['startAt'],
  write: (value) => Object.values(value ?? {}).join(''),
  read(text) {
    const [startAt, ...end] = text.split(/\s+(?:hasta|a|to|until)\s+/i);
    return { value: end.length === 1 ? { startAt, endAt: end[0] } : { startAt: text } };
  },
};
