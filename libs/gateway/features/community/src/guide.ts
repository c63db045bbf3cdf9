import {
  type Control,
  CURRENCY_SETTINGS,
  type Form,
  optionalTopicSchema,
  RECOMMENDED_PROTECTIONS,
  refuse,
  settingsSchema,
} from '@fragua/contracts';
import { changeSettings, pickedValue, withWarnings } from '@fragua/features/admin';
import { arg, COLORS, CURRENCIES, hidden, optional, type Outcome, pickedArg } from '@fragua/gateway/chat';
import { readSettingsAtHand } from '@fragua/gateway/core';
import type { Finding } from '@fragua/kernel';
import { BODIES, FIRST_RUN, PICKED_IN, PROTECTIONS, type Step, STEP_WORDS, STEPS } from './steps';
import { type Chat, chatCommand } from './texts';

const STAFF = { topic: 'admin', admin: true, right: 'content' } as const;
const SWITCH = arg.choice({ on: ['on', 'on'], off: ['off', 'off'] });
const DEFAULTS = settingsSchema.parse({});

function navigation(chat: Chat, step: Step): Control[][] {
  const { guide } = chat.t;
  const place = FIRST_RUN.findIndex((each) => each === step);
  const [before, after] = place < 0 ? [] : [FIRST_RUN[place - 1], FIRST_RUN[place + 1]];
  const buttons = [
    ...(before ? [chat.button(guide.back, 'setup', { step: before })] : []),
    ...(after ? [chat.button(guide.next, 'setup', { step: after }, { style: 'primary' })] : []),
  ];
  const options = STEPS.map((each) => ({ label: guide.steps[each], action: chat.action('setup', { step: each }) }));
  return [...(buttons.length > 0 ? [buttons] : []), [{ kind: 'menu', label: guide.goTo, options }]];
}

/** The guide keeps nothing of its own: each step shows the settings as they are. */
async function show(chat: Chat, step: Step, warnings: readonly Finding[] = []): Promise<Outcome> {
  const settings = await readSettingsAtHand(chat.gateway, chat.guild);
  if (settings.status === 'refused') return settings;
  const { guide } = chat.t;
  const { controls = [], ...body } = await BODIES[step](chat, settings.data);
  const place = FIRST_RUN.findIndex((each) => each === step);
  const view = {
    ...body,
    title: `🧭 ${guide.steps[step]}`,
    footer: place < 0 ? undefined : guide.place(place + 1, FIRST_RUN.length),
    controls: [...controls, ...navigation(chat, step)],
    color: COLORS.plain,
    replaces: true,
  };
  return { status: 'done', data: { step, settings: settings.data }, view: withWarnings(chat, view, warnings) };
}

async function change(chat: Chat, values: Readonly<Record<string, unknown>>, then: Step): Promise<Outcome> {
  const changed = await changeSettings(chat, values);
  return changed.status === 'done' ? show(await chat.reopened(), then, changed.data.warnings) : changed;
}

const setup = chatCommand({
  id: 'setup',
  ...STAFF,
  args: { step: optional(arg.choice(STEP_WORDS)) },
  wording: (t) => t.guide.setup,
  run: (chat, { step = 'language' }) => show(chat, step),
});

const language = chatCommand({
  id: 'setup-language',
  ...STAFF,
  args: { language: arg.word },
  run: (chat, values) => change(chat, values, 'zone'),
});

const zone = chatCommand({
  id: 'setup-zone',
  ...STAFF,
  args: { zone: arg.word },
  run: (chat, { zone: timeZone }) => change(chat, { timeZone }, 'channels'),
});

const pick = chatCommand({
  id: 'setup-pick',
  ...STAFF,
  args: { setting: arg.word, picked: pickedArg },
  async run(chat, { setting, picked }) {
    for (const step of ['channels', 'staff'] as const) {
      const name = PICKED_IN[step].find((each) => each === setting);
      const value = name && pickedValue(chat, name, picked);
      if (value) return value.status === 'refused' ? value : change(chat, { [setting]: value.data }, step);
    }
    return refuse('unknown_action', {});
  },
});

const protect = chatCommand({
  id: 'setup-protect',
  ...STAFF,
  args: { to: SWITCH },
  run: (chat, { to }) =>
    change(
      chat,
      to === 'on' ? RECOMMENDED_PROTECTIONS : Object.fromEntries(PROTECTIONS.map((name) => [name, DEFAULTS[name]])),
      'protections',
    ),
});

/** The button says where the switch goes, so a double click does not put it back. */
const topic = chatCommand({
  id: 'setup-topic',
  ...STAFF,
  args: { topic: arg.word, to: SWITCH },
  async run(chat, { topic: typed, to }) {
    const named = optionalTopicSchema.safeParse(typed).data;
    if (!named) return refuse('unknown_action', {});
    const others = chat.settings.disabledTopics.filter((each) => each !== named);
    return change(chat, { disabledTopics: to === 'off' ? [...others, named] : others }, 'topics');
  },
});

function zoneForm(chat: Chat): Form {
  const [label = '', hint] = chat.t.guide.zoneInput;
  const inputs = [{ name: 'zone', label, hint, kind: 'line', required: true } as const];
  return { title: label, action: chat.action('setup-zone'), inputs };
}

function lookForm(chat: Chat, currency: 'coins' | 'gems'): Form {
  const inputs = CURRENCY_SETTINGS[currency].map((name, place) => {
    const [label = name, hint] = chat.t.guide.lookInputs[place] ?? [];
    return { name, label, hint, kind: 'line', value: chat.settings[name] ?? undefined } as const;
  });
  return { title: chat.t.guide.rename[currency], action: chat.action('setup-currency', { currency }), inputs };
}

const form = chatCommand({
  id: 'setup-form',
  ...STAFF,
  answers: 'form',
  args: { currency: hidden(arg.choice(CURRENCIES)) },
  run: (chat, { currency }) =>
    Promise.resolve({ status: 'done', data: {}, view: { form: currency ? lookForm(chat, currency) : zoneForm(chat) } }),
});

const currency = chatCommand({
  id: 'setup-currency',
  ...STAFF,
  args: { currency: arg.choice(CURRENCIES) },
  run(chat, args) {
    const values = CURRENCY_SETTINGS[args.currency].map((name) => [name, chat.values[name]?.trim() || null]);
    return change(chat, Object.fromEntries(values), 'currencies');
  },
});

export const guideCommands = [setup, language, zone, pick, protect, topic, form, currency];
