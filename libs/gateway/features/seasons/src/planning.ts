import { type Button, type Form, progress, refuse } from '@fragua/contracts';
import { type Arg, arg, COLORS, hidden, optional, type Outcome } from '@fragua/gateway/chat';
import { type Answer, done } from '@fragua/kernel';
import { startedView } from './notices';
import { partSwitches } from './parts';
import { lengthOfEnd, namingForm, prizeForm, readNameAndEnd, withPrize } from './plan-forms';
import { prizeFields, termsText } from './season-text';
import { type Chat, chatCommand } from './texts';

type Plan = progress.SeasonTerms;

/** Nothing is stored until the season starts: each button carries the whole plan. */
const planArg: Arg<Plan> = {
  ...arg.text,
  read(text) {
    try {
      return done(progress.seasonTermsSchema.parse(JSON.parse(text)));
    } catch {
      return refuse('unknown_action', {});
    }
  },
};

async function preview(chat: Chat, plan: Plan): Promise<Outcome> {
  const texts = chat.t.seasons;
  const button = (label: string, command: string, step?: string, changes?: Partial<Plan>): Button =>
    chat.button(label, command, { step, plan: JSON.stringify({ ...plan, ...changes }) });
  const outcome = await chat.answer(progress.previewSeason, plan, async (planned) => ({
    title: texts.planTitle(planned.name),
    text: await termsText(chat, planned),
    fields: prizeFields(chat, planned),
    footer: texts.notStarted,
    color: COLORS.waiting,
    controls: [
      partSwitches(chat, plan.resets, (label, resets) => button(label, 'season-plan', undefined, { resets })),
      [
        button(texts.buttons.rename, 'season-form', 'name'),
        button(texts.buttons.addPrize, 'season-form', 'prize'),
        {
          ...button(texts.buttons.dropPrize, 'season-plan', undefined, { prizes: plan.prizes.slice(0, -1) }),
          disabled: plan.prizes.length === 0,
        },
        { ...button(texts.buttons.start, 'season-plan', 'start'), style: 'success' },
      ],
    ],
    replaces: true,
  }));
  // The plan has passed its schema, which leaves only an end that is past or too far off.
  if (outcome.status !== 'refused' || outcome.code !== 'invalid_input') return outcome;
  const faults = [{ path: texts.inputs.end, message: texts.faults.end(progress.LONGEST_SEASON_DAYS) }];
  return refuse('invalid_input', { faults });
}

const staff = { topic: 'admin', admin: true, right: 'money' } as const;

const start = chatCommand({
  ...staff,
  id: 'season-start',
  args: { end: optional({ ...arg.word, lengthIn: lengthOfEnd }), name: arg.text },
  wording: (t) => t.seasons.start,
  async run(chat, { end = '', name }) {
    const read = readNameAndEnd(chat, name, end);
    return read.status === 'done' ? preview(chat, { ...read.data, resets: [], prizes: [] }) : read;
  },
});

const form = chatCommand({
  ...staff,
  id: 'season-form',
  answers: 'form',
  args: { plan: hidden(planArg), step: hidden(arg.word) },
  run(chat, { plan, step }) {
    if (!plan) return Promise.resolve(refuse('unknown_action', {}));
    const action = chat.action('season-plan', { step, plan: JSON.stringify(plan) });
    const shown: Form = step === 'name' ? namingForm(chat, plan, action) : prizeForm(chat, action);
    return Promise.resolve({ status: 'done', data: {}, view: { form: shown } });
  },
});

async function changed(chat: Chat, plan: Plan, step: string | undefined): Promise<Answer<Plan>> {
  if (step === 'prize') return withPrize(chat, plan);
  if (step !== 'name') return done(plan);
  const read = readNameAndEnd(chat, chat.values['name'] ?? '', chat.values['end'] ?? '');
  return read.status === 'done' ? done({ ...plan, ...read.data }) : read;
}

const replan = chatCommand({
  ...staff,
  id: 'season-plan',
  args: { plan: hidden(planArg), step: hidden(arg.word) },
  async run(chat, { plan, step }) {
    if (!plan) return refuse('unknown_action', {});
    if (step === 'start')
      return chat.answer(progress.startSeason, plan, async (season) => ({
        ...(await startedView(chat, season)),
        replaces: true,
      }));
    const next = await changed(chat, plan, step);
    return next.status === 'done' ? preview(chat, next.data) : next;
  },
});

export const planningCommands = [start, form, replan];
