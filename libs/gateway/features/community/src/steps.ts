import {
  type Button,
  CURRENCY_KEYS,
  type Field,
  OPTIONAL_TOPICS,
  RECOMMENDED_PROTECTIONS,
  RIGHT_SETTINGS,
  settingsSchema,
  type View,
} from '@fragua/contracts';
import { type SettingName, settingPicker, shownValue } from '@fragua/features/admin';
import { type Choices, inRows, lines } from '@fragua/gateway/chat';
import type { SettingsAtHand } from '@fragua/gateway/core';
import { hasContent } from '@fragua/gateway/worlds';
import { LANGUAGES } from '@fragua/kernel';
import type { Chat } from './texts';

/** What a new server goes through, in order. */
export const FIRST_RUN = ['language', 'zone', 'channels', 'protections', 'world'] as const;
export const STEPS = [...FIRST_RUN, 'staff', 'topics', 'currencies'] as const;
export type Step = (typeof STEPS)[number];

export const STEP_WORDS: Choices<Step> = {
  language: ['idioma', 'language'],
  zone: ['zona', 'zone'],
  channels: ['canales', 'channels'],
  protections: ['protecciones', 'protections'],
  world: ['mundo', 'world'],
  staff: ['staff', 'staff', 'roles'],
  topics: ['temas', 'topics'],
  currencies: ['divisas', 'currencies', 'monedas', 'gemas', 'coins', 'gems'],
};

export const PROTECTIONS = settingsSchema.keyof().options.filter((name) => name in RECOMMENDED_PROTECTIONS);
export const PICKED_IN = {
  channels: ['playChannels', 'chatCoinChannels', 'noticeChannel'],
  staff: [...RIGHT_SETTINGS, 'logChannel'],
} as const;

const LANGUAGE_NAMES = { es: 'Español', en: 'English' };
const AMERICAS = [
  'Los_Angeles',
  'Denver',
  'Mexico_City',
  'Guatemala',
  'Chicago',
  'New_York',
  'Bogota',
  'Lima',
  'Caracas',
  'Santo_Domingo',
  'Santiago',
  'Argentina/Buenos_Aires',
  'Sao_Paulo',
];
/** As many as fit one menu with room to spare. Any other is typed. */
const ZONES = [
  'UTC',
  ...['Europe/Madrid', 'Atlantic/Canary', 'Europe/London', 'Europe/Berlin'],
  ...AMERICAS.map((city) => `America/${city}`),
  ...['Asia/Kolkata', 'Asia/Manila', 'Asia/Tokyo', 'Australia/Sydney'],
];

type Body = Pick<View, 'text' | 'fields' | 'controls'>;

function picking(
  chat: Chat,
  settings: SettingsAtHand,
  names: readonly SettingName[],
  open: readonly SettingName[] = names,
): Body {
  const fieldOf = (name: SettingName): Field => ({
    name: chat.t.admin.settings[name][1],
    value: shownValue(chat, name, settings[name]),
  });
  return { fields: names.map(fieldOf), controls: open.map((name) => settingPicker(chat, name, 'setup-pick')) };
}

export const BODIES: Readonly<Record<Step, (chat: Chat, settings: SettingsAtHand) => Body | Promise<Body>>> = {
  language(chat, settings) {
    const button = (language: (typeof LANGUAGES)[number]): Button =>
      chat.button(
        LANGUAGE_NAMES[language],
        'setup-language',
        { language },
        { style: language === settings.language ? 'success' : undefined },
      );
    return { text: chat.t.guide.language, controls: [LANGUAGES.map(button)] };
  },

  zone(chat, { timeZone }) {
    const { t, say } = chat;
    const now = chat.gateway.clock.now();
    const options = ZONES.map((zone) => ({
      label: zone,
      description: say.date(now, zone),
      action: chat.action('setup-zone', { zone }),
    }));
    return {
      text: t.guide.zone(timeZone, say.date(now, timeZone)),
      controls: [[{ kind: 'menu', label: t.guide.pickZone, options }], [chat.button(t.guide.otherZone, 'setup-form')]],
    };
  },

  channels: (chat, settings) => ({
    text: lines(chat.t.guide.channels, settings.chatCoins === 0 && chat.t.guide.chatCoinsOff(chat.say)),
    ...picking(chat, settings, PICKED_IN.channels),
  }),

  protections(chat, settings) {
    const { guide, admin } = chat.t;
    const advised = settingsSchema.parse(RECOMMENDED_PROTECTIONS);
    const fields = PROTECTIONS.map((name) => ({
      name: admin.settings[name][1],
      value: guide.recommended(shownValue(chat, name, settings[name]), shownValue(chat, name, advised[name])),
    }));
    const isOn = PROTECTIONS.every((name) => settings[name] === advised[name]);
    const buttons = [
      chat.button(guide.protect, 'setup-protect', { to: 'on' }, { style: 'success', disabled: isOn }),
      chat.button(guide.unprotect, 'setup-protect', { to: 'off' }),
    ];
    return { text: guide.protections, fields, controls: [buttons] };
  },

  async world(chat) {
    const { guide, admin } = chat.t;
    const isEmpty = !(await hasContent(chat.gateway, chat.guild));
    const style = isEmpty ? 'success' : undefined;
    return {
      text: lines(isEmpty ? guide.emptyWorld : guide.hasWorld, guide.more),
      controls: [[chat.button(admin.installStarter, 'world', { action: 'install' }, { style })]],
    };
  },

  staff: (chat, settings) => ({
    text: chat.t.guide.staff,
    ...picking(chat, settings, PICKED_IN.staff, chat.may('manage') ? PICKED_IN.staff : ['logChannel']),
  }),

  topics(chat, { disabledTopics }) {
    const buttons = OPTIONAL_TOPICS.map((topic) => {
      const isOff = disabledTopics.includes(topic);
      const label = `${isOff ? '☐' : '☑'} ${chat.t.topicNames[topic]}`;
      return chat.button(
        label,
        'setup-topic',
        { topic, to: isOff ? 'on' : 'off' },
        { style: isOff ? undefined : 'success' },
      );
    });
    return { text: chat.t.guide.topics, controls: inRows(buttons) };
  },

  currencies(chat) {
    const { t, say } = chat;
    const samples = CURRENCY_KEYS.map((asset) => [1, 25].map((quantity) => say.lot({ asset, quantity })).join(' · '));
    return {
      text: lines(t.guide.currencies, ...samples),
      controls: [CURRENCY_KEYS.map((currency) => chat.button(t.guide.rename[currency], 'setup-form', { currency }))],
    };
  },
};
