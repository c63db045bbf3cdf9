import {
  CHANNEL_LISTS,
  MAX_CHANNELS,
  OPTIONAL_TOPICS,
  type Picker,
  refuse,
  SERVER_SETTINGS,
  type Settings,
  settingsSchema,
} from '@fragua/contracts';
import { type ActionArgs, choiceOf, type Choices, COMMON_TEXTS, picker } from '@fragua/gateway/chat';
import { Servers } from '@fragua/gateway/core';
import { type Amount, type Answer, done, foldName, type LANGUAGES, parseAmount } from '@fragua/kernel';
import type { Chat } from './texts';

export type SettingName = keyof Settings;

const DEFAULTS = settingsSchema.parse({});
const WORDS: Choices<'yes' | 'no' | 'default'> = {
  yes: ['sí', 'yes', 'on', 'true', 'activado'],
  no: ['no', 'no', 'off', 'false', 'desactivado'],
  default: ['predeterminado', 'default', 'defecto', 'ninguno', 'none'],
};
const LANGUAGE_NAMES: Choices<(typeof LANGUAGES)[number]> = { es: ['español', 'spanish'], en: ['inglés', 'english'] };
const SIGNS = { roles: '@', channels: '#' };

const isList = (name: SettingName): boolean => Array.isArray(DEFAULTS[name]);

/** For a setting that holds roles or channels, which of the two. */
export function sortOf(name: SettingName): Picker['of'] | undefined {
  if (CHANNEL_LISTS.some((list) => list === name)) return 'channels';
  return SERVER_SETTINGS.find(([setting]) => setting === name)?.[1];
}

/** How the values of a setting are written, where that is not as they are stored. */
function namesFor({ gateway, guild, t }: Chat, name: SettingName): Map<string, string> {
  if (name === 'disabledTopics') return new Map(Object.entries(t.topicNames));
  const sort = sortOf(name);
  const named = sort && gateway.get(Servers).layoutOf(guild)?.[sort];
  return new Map(named && [...named].map(([id, shown]) => [id, `${SIGNS[sort]}${shown.replace(/^@/, '')}`]));
}

/** Discord makes no mention of a name that was pasted. One that several share is left to be refused. */
function idOf(names: ReadonlyMap<string, string>, typed: string): string {
  const found = [...names].filter(([, shown]) => [shown, shown.slice(1)].map(foldName).includes(foldName(typed)));
  return /^<(?:@&|#)(\d+)>$/.exec(typed)?.[1] ?? (found.length === 1 ? found[0]?.[0] : undefined) ?? typed;
}

function topicOf(typed: string): string {
  const word = foldName(typed);
  return OPTIONAL_TOPICS.find((topic) => foldName(COMMON_TEXTS.es.topicNames[topic]) === word) ?? word;
}

/** What was typed, as the value that a file would hold; the content reader then checks it. */
export function typedValue(chat: Chat, name: SettingName, typed: string): Amount | string | string[] | boolean | null {
  const word = choiceOf(WORDS, typed);
  const current = DEFAULTS[name];
  if (word === 'default') return current;
  if (typeof current === 'boolean') return word ? word === 'yes' : typed;
  const isLimit = current === null && settingsSchema.shape[name].safeParse(1).success;
  if (isLimit && word === 'no') return null;
  if (typeof current === 'number' || isLimit) return /\d/.test(typed) ? (parseAmount(typed) ?? typed) : typed;
  if (name === 'language') return choiceOf(LANGUAGE_NAMES, typed) ?? foldName(typed);
  const names = namesFor(chat, name);
  if (!isList(name)) return idOf(names, typed);
  const words = [...new Set(typed.match(/<#\d+>|[^\s,;<]+/g))].filter((each) => !/^(?:y|e|and)$/i.test(each));
  const read = (each: string): string => (name === 'disabledTopics' ? topicOf(each) : idOf(names, each));
  // One more than fit, so that too many are refused and not cut short.
  return [...new Set(words.slice(0, MAX_CHANNELS + 1).map(read))];
}

export function shownValue(chat: Chat, name: SettingName, value: Settings[SettingName] | undefined): string {
  if (value === undefined) return '?';
  if (typeof value === 'number') return chat.say.number(value);
  if (typeof value === 'boolean') return chat.t.admin.yesNo[value ? 0 : 1];
  const names = namesFor(chat, name);
  const values = [value ?? []].flat();
  return values.map((each) => names.get(each) ?? each).join(', ') || '—';
}

/** The menu for a setting that holds roles or channels, as a row. It runs `command` with `setting` and `picked`. */
export function settingPicker(chat: Chat, name: SettingName, command: string, args: ActionArgs = {}): Picker[] {
  const of = sortOf(name);
  if (!of) return [];
  const held: Partial<Settings> = chat.settings;
  const chosen = [held[name]].flat().filter((id) => typeof id === 'string');
  const several = isList(name) && { max: MAX_CHANNELS, forums: true };
  const label = chat.t.admin.settings[name][1];
  return [picker(chat, { of, label, chosen, ...several }, command, { ...args, setting: name })];
}

/** What a picker sent, as a setting's value. Discord sends only what it offered; the page and programs may send any id. */
export function pickedValue(chat: Chat, name: SettingName, picked: string[] = []): Answer<string | string[] | null> {
  const [menu] = settingPicker(chat, name, '');
  if (!menu || picked.length > menu.max) return refuse('unknown_action', {});
  const stray = picked.find((id) => menu.known && !menu.known.some((each) => each.id === id));
  if (stray !== undefined) return refuse('invalid_setting', { name, message: chat.t.admin.notOfServer(stray) });
  return done(isList(name) ? picked : (picked[0] ?? null));
}
