import { crafting, craftingRefusals, type Menu, refuse } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, optional, type Outcome, refusalView } from '@fragua/gateway/chat';
import { itemKeyOf, type Refusal } from '@fragua/kernel';
import { mutationField } from './recipes';
import { type Chat, chatCommand } from './texts';

const ANSWERS = { confirm: ['confirmar', 'confirm', 'sí', 'yes'], cancel: ['cancelar', 'cancel', 'no'] } as const;

async function withChoices(chat: Chat, refusal: Refusal): Promise<Outcome> {
  const view = await refusalView(chat, refusal);
  const { item, results } = craftingRefusals.which_mutation.parse(refusal.details);
  const options = results.map((result) => ({
    label: chat.say.itemName(result),
    description: itemKeyOf(result),
    action: chat.action('mutate', { item: itemKeyOf(item), result: itemKeyOf(result) }),
  }));
  const menu: Menu = { kind: 'menu', label: chat.t.workshop.chooseResult, options };
  return { ...refusal, view: { ...view, color: COLORS.waiting, controls: [[menu]] } };
}

/** A player who cannot mutate yet still sees the cost and the odds that they are working towards. */
async function withTerms(chat: Chat, refusal: Refusal, item: string): Promise<Outcome> {
  const recipe = await chat.ask(crafting.recipe, { item });
  if (recipe.status === 'refused') return refusal;
  const fields = recipe.data.mutations
    .filter(({ from }) => from === recipe.data.item)
    .map((terms) => mutationField(chat, terms));
  return { ...refusal, view: { ...(await refusalView(chat, refusal)), fields } };
}

async function quote(chat: Chat, item: string, result?: string): Promise<Outcome> {
  const { t, say } = chat;
  const outcome = await chat.answer(crafting.quoteMutation, { item, result }, (terms) => ({
    fields: [mutationField(chat, terms)],
    footer: t.workshop.askToConfirm(say),
    color: COLORS.waiting,
    controls: [
      [
        chat.button(t.workshop.confirm, 'mutate', { answer: 'confirm', quote: terms.quote }, { style: 'success' }),
        chat.button(t.workshop.decline, 'mutate', { answer: 'cancel', quote: terms.quote }),
      ],
    ],
  }));
  if (outcome.status !== 'refused') return outcome;
  if (outcome.code === 'which_mutation') return withChoices(chat, outcome);
  return ['not_enough', 'level_too_low'].includes(outcome.code) ? withTerms(chat, outcome, item) : outcome;
}

async function confirm(chat: Chat, input: { quote?: number; item?: string; result?: string }): Promise<Outcome> {
  const { t, say } = chat;
  const reply = await chat.answer(crafting.confirmMutation, input, ({ from, to, cost, outcome }) => ({
    text: lines(
      outcome && `${t.workshop.icons.mutation} ${t.workshop[outcome](say.asset(from), say.asset(to))}`,
      cost.length > 0 && t.workshop.spent(say.goods(cost)),
    ),
    color: outcome === 'mutated' ? COLORS.good : COLORS.bad,
    replaces: true,
  }));
  const stale = reply.status === 'refused' && reply.code === 'stale';
  return stale ? { ...reply, view: { text: t.workshop.staleQuote(say), color: COLORS.bad } } : reply;
}

export const mutate = chatCommand({
  id: 'mutate',
  topic: 'workshop',
  args: {
    item: optional(arg.item),
    result: optional(arg.item),
    answer: optional(arg.choice(ANSWERS)),
    quote: hidden(arg.number),
  },
  wording: (t) => t.workshop.mutate,
  async run(chat, { answer, ...input }) {
    const { declined, mutate: wording } = chat.t.workshop;
    if (answer === 'confirm') return confirm(chat, input);
    if (answer === 'cancel')
      return chat.answer(crafting.declineMutation, { quote: input.quote }, () => ({
        text: declined,
        color: COLORS.plain,
        replaces: true,
      }));
    if (input.item === undefined)
      return refuse('missing_argument', { command: wording.name, argument: wording.args.item[0] });
    return quote(chat, input.item, input.result);
  },
});
