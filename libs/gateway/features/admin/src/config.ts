import { readPart } from '@fragua/content';
import {
  type Field,
  namedSettingsSchema,
  refuse,
  SERVER_SETTINGS,
  type Settings,
  settingsSchema,
} from '@fragua/contracts';
import { arg, choiceOf, type Choices, COLORS, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { lacking, readSettingsAtHand, type SettingsAtHand, Servers, settingsParts } from '@fragua/gateway/core';
import { withSettingsReview } from '@fragua/gateway/worlds';
import {
  type Amount,
  done,
  type Finding,
  foldName,
  LANGUAGES,
  NameIndex,
  parseAmount,
  type Reply,
} from '@fragua/kernel';
import { withWarnings } from './checked-change';
import { adminTexts, Chat, chatCommand } from './texts';

type Name = keyof Settings;

const NAMES = settingsSchema.keyof().options;
/** Discord shows at most 25 fields, in rows of three. */
const SETTINGS_PER_PAGE = 24;
const DEFAULTS = settingsSchema.parse({});
/** Each setting goes by its name in files, and by its Spanish one. */
const INDEX = new NameIndex(NAMES.map((key) => ({ key, name: adminTexts.es.admin.settings[key][0] })));
const WORDS: Choices<'yes' | 'no' | 'default'> = {
  yes: ['sí', 'yes', 'on', 'true', 'activado'],
  no: ['no', 'no', 'off', 'false', 'desactivado'],
  default: ['predeterminado', 'default', 'defecto', 'ninguno', 'none'],
};
const LANGUAGE_NAMES: Choices<(typeof LANGUAGES)[number]> = { es: ['español', 'spanish'], en: ['inglés', 'english'] };

const SIGNS = { roles: '@', channels: '#' };

/** For a setting that holds a role or a channel, the server's own by id, as Discord writes them. */
function namesFor({ gateway, guild }: Chat, name: Name): Map<string, string> {
  const sort = SERVER_SETTINGS.find(([setting]) => setting === name)?.[1];
  const named = sort && gateway.get(Servers).layoutOf(guild)?.[sort];
  return new Map(named && [...named].map(([id, shown]) => [id, `${SIGNS[sort]}${shown.replace(/^@/, '')}`]));
}

/** Discord makes no mention of a name that was pasted. One that several share is left to be refused. */
function idNamed(names: ReadonlyMap<string, string>, typed: string): string | undefined {
  const found = [...names].filter(([, shown]) => [shown, shown.slice(1)].map(foldName).includes(foldName(typed)));
  return found.length === 1 ? found[0]?.[0] : undefined;
}

/** What was typed, as the value that a file would hold; the content reader then checks it. */
function valueOf(chat: Chat, name: Name, typed: string): Amount | string | boolean | null {
  const word = choiceOf(WORDS, typed);
  const current = DEFAULTS[name];
  if (word === 'default') return current;
  if (typeof current === 'boolean') return word ? word === 'yes' : typed;
  const isLimit = current === null && settingsSchema.shape[name].safeParse(1).success;
  if (isLimit && word === 'no') return null;
  if (typeof current === 'number' || isLimit) return /\d/.test(typed) ? (parseAmount(typed) ?? typed) : typed;
  if (name === 'language') return choiceOf(LANGUAGE_NAMES, typed) ?? foldName(typed);
  return /^<(?:@&|#)(\d+)>$/.exec(typed)?.[1] ?? idNamed(namesFor(chat, name), typed) ?? typed;
}

function settingField(chat: Chat, settings: SettingsAtHand, name: Name): Field {
  const { t, say } = chat;
  const value = settings[name];
  const shown =
    typeof value === 'number'
      ? say.number(value)
      : typeof value === 'boolean'
        ? t.admin.yesNo[value ? 0 : 1]
        : (namesFor(chat, name).get(value ?? '') ?? value ?? (value === null ? '—' : '?'));
  const [label, meaning] = t.admin.settings[name];
  return { name: `${label}: ${shown}`, value: label === name ? meaning : `${meaning} (${name})`, inline: true };
}

async function show(chat: Chat, names: readonly Name[], title: string, page?: number): Promise<Outcome> {
  const settings = await readSettingsAtHand(chat.gateway, chat.guild);
  if (settings.status === 'refused') return settings;
  const pager = new Pager(page, SETTINGS_PER_PAGE);
  const fields = pager.slice(names).map((name) => settingField(chat, settings.data, name));
  const { footer: place, controls } = pager.navigation(chat, 'config-page', {}, { total: names.length });
  const footer = [place, chat.t.admin.howToChange(chat.say)].filter(Boolean).join(' · ');
  return { ...settings, view: { title, fields, footer, controls, color: COLORS.plain, replaces: page !== undefined } };
}

export const configPage = chatCommand({
  id: 'config-page',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: { page: optional(arg.number) },
  run: (chat, { page = 1 }) => show(chat, NAMES, chat.t.admin.settingsTitle, page),
});

export const config = chatCommand({
  id: 'config',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: { setting: optional(arg.word), value: optional(arg.text) },
  wording: (t) => t.admin.config,
  async run(chat, { setting, value }) {
    if (setting === undefined) return show(chat, NAMES, chat.t.admin.settingsTitle);
    const found = INDEX.find(setting, 'unknown_setting');
    if (found.status === 'refused') return found;
    const { key: name } = found.data;
    if (value === undefined) return show(chat, [name], chat.t.admin.settingsTitle);

    const barred = lacking(chat.actor, 'content');
    if (barred) return barred;
    const read = readPart(namedSettingsSchema, { [name]: valueOf(chat, name, value) }, { language: chat.say.language });
    if (!read.value)
      return refuse('invalid_setting', { name, message: read.errors.map(({ message }) => message).join('; ') });
    const values = { [name]: read.value[name] ?? null };
    const [change] = settingsParts(chat.gateway, values);
    const store = async (): Promise<Reply<{ warnings?: Finding[] }>> => {
      const reply = await change?.(chat.nextCall());
      return reply?.status === 'refused' ? reply : reply?.status === 'pending' ? { status: 'pending' } : done({});
    };
    // The gateway's own settings, such as the prefix, bear on no rule of the game.
    const changed = await (name in chat.settings
      ? store()
      : withSettingsReview(chat.gateway, chat.guild, chat.say.language, values, store));
    if (changed.status !== 'done') return changed;
    // The language or the prefix may be what changed, and the reply already uses the new one.
    const after = await chat.reopened();
    const shown = await show(after, [name], after.t.admin.settingChanged);
    // The change is stored, even if another service is down and the settings cannot be read back.
    return shown.status === 'done'
      ? { ...shown, view: withWarnings(after, shown.view, changed.data.warnings ?? []) }
      : { status: 'done', data: read.value, view: { text: chat.t.admin.settingChanged, color: COLORS.good } };
  },
});
