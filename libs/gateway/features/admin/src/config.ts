import { type Control, type Field, settingsSchema } from '@fragua/contracts';
import { arg, COLORS, optional, type Outcome, Pager, pickedArg } from '@fragua/gateway/chat';
import { readSettingsAtHand, type SettingsAtHand } from '@fragua/gateway/core';
import { NameIndex } from '@fragua/kernel';
import { withWarnings } from './checked-change';
import { changeSettings } from './setting-change';
import { pickedValue, type SettingName, settingPicker, shownValue, sortOf, typedValue } from './setting-values';
import { adminTexts, type Chat, chatCommand } from './texts';

const NAMES = settingsSchema.keyof().options;
/** Discord shows at most 25 fields, in rows of three. */
const SETTINGS_PER_PAGE = 24;
/** A longer value would not fit a field's name. */
const MAX_IN_NAME = 100;
/** Each setting goes by its name in files, and by its Spanish one. */
const INDEX = new NameIndex(NAMES.map((key) => ({ key, name: adminTexts.es.admin.settings[key][0] })));

function settingField(chat: Chat, settings: SettingsAtHand, name: SettingName): Field {
  const shown = shownValue(chat, name, settings[name]);
  const [label, meaning] = chat.t.admin.settings[name];
  const value = label === name ? meaning : `${meaning} (${name})`;
  return shown.length > MAX_IN_NAME
    ? { name: label, value: `${shown}\n${value}`, inline: true }
    : { name: `${label}: ${shown}`, value, inline: true };
}

/** For one setting its own picker, and for all of them the way to each picker. */
function pickers(chat: Chat, names: readonly SettingName[]): Control[][] {
  const picked = names.filter(sortOf);
  if (!chat.may('content')) return [];
  if (names.length === 1) return picked.map((name) => settingPicker(chat, name, 'config-pick'));
  const options = picked.map((setting) => {
    const [label, description] = chat.t.admin.settings[setting];
    return { label, description, action: chat.action('config', { setting }) };
  });
  return [[{ kind: 'menu', label: chat.t.admin.pickSetting, options }]];
}

async function show(chat: Chat, names: readonly SettingName[], title: string, page?: number): Promise<Outcome> {
  const settings = await readSettingsAtHand(chat.gateway, chat.guild);
  if (settings.status === 'refused') return settings;
  const pager = new Pager(page, SETTINGS_PER_PAGE);
  const fields = pager.slice(names).map((name) => settingField(chat, settings.data, name));
  const { footer: place, controls: pages } = pager.navigation(chat, 'config-page', {}, { total: names.length });
  const footer = [place, chat.t.admin.howToChange(chat.say)].filter(Boolean).join(' · ');
  const controls = [...pages, ...pickers(chat, names)];
  return { ...settings, view: { title, fields, footer, controls, color: COLORS.plain, replaces: page !== undefined } };
}

async function change(chat: Chat, name: SettingName, value: unknown): Promise<Outcome> {
  const changed = await changeSettings(chat, { [name]: value });
  if (changed.status !== 'done') return changed;
  // The language or the prefix may be what changed, and the reply already uses the new one.
  const after = await chat.reopened();
  const shown = await show(after, [name], after.t.admin.settingChanged);
  // The change is stored, even if another service is down and the settings cannot be read back.
  return shown.status === 'done'
    ? { ...shown, view: { ...withWarnings(after, shown.view, changed.data.warnings), replaces: chat.pressed } }
    : { status: 'done', data: changed.data.values, view: { text: chat.t.admin.settingChanged, color: COLORS.good } };
}

export const configPage = chatCommand({
  id: 'config-page',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: { page: optional(arg.number) },
  run: (chat, { page = 1 }) => show(chat, NAMES, chat.t.admin.settingsTitle, page),
});

export const configPick = chatCommand({
  id: 'config-pick',
  topic: 'admin',
  admin: true,
  right: 'content',
  args: { setting: arg.word, picked: pickedArg },
  async run(chat, { setting, picked }) {
    const found = INDEX.find(setting, 'unknown_setting');
    if (found.status === 'refused') return found;
    const value = pickedValue(chat, found.data.key, picked);
    return value.status === 'refused' ? value : change(chat, found.data.key, value.data);
  },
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
    return value === undefined
      ? show(chat, [name], chat.t.admin.settingsTitle)
      : change(chat, name, typedValue(chat, name, value));
  },
});
