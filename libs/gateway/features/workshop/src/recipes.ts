import { type Button, crafting, type Field } from '@fragua/contracts';
import { arg, COLORS, inRows, lines, optional, type Outcome, Pager, RARITY_COLORS } from '@fragua/gateway/chat';
import { isItem, itemKeyOf, type Lot } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

const RECIPES_PER_PAGE = 10;
const INPUTS_IN_LIST = 3;

/** One part of a cost, with how much of it the player holds. */
function needLine({ t, say, facts }: Chat, lot: Lot): string {
  if (!isItem(lot.asset)) return `• ${say.lot(lot)}`;
  const held = facts.items.get(itemKeyOf(lot.asset))?.held ?? 0;
  return `${held >= lot.quantity ? '✅' : '❌'} ${say.lot(lot)} (${t.workshop.youHave(say.number(held))})`;
}

function processTitle({ t, say }: Chat, { kind, item, product }: crafting.Process): string {
  const what = kind === 'smelt' ? `${say.asset(item)} → ${say.asset(product)}` : say.asset(product);
  return `${t.workshop.icons[kind]} ${t.workshop.verbs[kind]}: ${what}`;
}

function conditions({ t, say }: Chat, terms: { seconds?: number; successRate: number; level: number }): string {
  const { seconds = 0, successRate, level } = terms;
  return [
    seconds > 0 && t.workshop.time(say.duration(seconds)),
    t.workshop.odds(say.percent(successRate)),
    level > 1 && t.workshop.level(level),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function mutationField(chat: Chat, terms: crafting.MutationTerms): Field {
  const { t, say } = chat;
  const { from, to, cost, successRate, keepOnFail } = terms;
  return {
    name: `${t.workshop.icons.mutation} ${t.workshop.verbs.mutation}: ${say.asset(from)} → ${say.asset(to)}`,
    value: lines(
      conditions(chat, terms),
      successRate < 1 && (keepOnFail ? t.workshop.keptOnFail : t.workshop.lostOnFail),
      t.workshop.cost(cost.length === 0 ? t.units.nothing : '').trimEnd(),
      ...cost.map((lot) => needLine(chat, lot)),
    ),
  };
}

function showRecipe(chat: Chat, name: string): Promise<Outcome> {
  const { t, say } = chat;
  return chat.answer(crafting.recipe, { item: name }, ({ item, processes, mutations, moreMutations, batches }) => {
    const rarity = chat.facts.items.get(itemKeyOf(item))?.rarity;
    const buttons: Button[] = [
      ...processes.map(({ kind, item: named }) =>
        chat.button(
          `${t.workshop.verbs[kind]} ${say.itemName(named)}`,
          kind,
          { item: itemKeyOf(named), batches },
          { style: 'success' },
        ),
      ),
      ...mutations.map(({ from, to }) =>
        chat.button(`${t.workshop.verbs.mutation} ${say.itemName(from)} → ${say.itemName(to)}`, 'mutate', {
          item: itemKeyOf(from),
          result: itemKeyOf(to),
        }),
      ),
    ];
    return {
      title: t.workshop.recipeOf(say.asset(item)),
      fields: [
        ...processes.map((process) => ({
          name: processTitle(chat, process),
          value: lines(conditions(chat, process), ...process.inputs.map((lot) => needLine(chat, lot))),
        })),
        ...mutations.map((terms) => mutationField(chat, terms)),
      ],
      footer: moreMutations > 0 ? t.workshop.moreMutations(moreMutations) : undefined,
      color: rarity ? RARITY_COLORS[rarity] : COLORS.plain,
      controls: inRows(buttons),
    };
  });
}

function showBook(chat: Chat, page: number | undefined): Promise<Outcome> {
  const { t, say } = chat;
  const pager = new Pager(page, RECIPES_PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(crafting.recipes, paging),
    (book) => {
      const fields = book.rows.map((process) => {
        const inputs = process.inputs.slice(0, INPUTS_IN_LIST).map((lot) => say.lot(lot));
        const more = process.inputs.length - inputs.length;
        const cost = `${inputs.join(', ')}${more > 0 ? `, … (+${more})` : ''}`;
        return { name: processTitle(chat, process), value: lines(conditions(chat, process), cost) };
      });
      return {
        title: t.workshop.recipeBook,
        text: book.total === 0 ? t.workshop.noRecipes(say) : t.workshop.recipeHint(say),
        fields,
        color: COLORS.plain,
        ...pager.navigation(chat, 'recipe', {}, book),
        replaces: true,
      };
    },
  );
}

export const recipe = chatCommand({
  id: 'recipe',
  topic: 'workshop',
  args: { item: optional(arg.item), page: optional(arg.number) },
  wording: (t) => t.workshop.recipe,
  async run(chat, { item, page }) {
    if (item === undefined) return showBook(chat, page);
    // A recipe has no pages, so a number after a name is part of the name.
    const whole = page === undefined ? undefined : await showRecipe(chat, `${item} ${page}`);
    return whole && (whole.status !== 'refused' || whole.code !== 'unknown_item') ? whole : showRecipe(chat, item);
  },
});
