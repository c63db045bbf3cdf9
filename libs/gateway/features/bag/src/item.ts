import { cardOf, type Field, inventory, type Item, match, skillsOfItem, toolOf } from '@fragua/contracts';
import { rulesText } from '@fragua/engine';
import { skillList } from '@fragua/features/fights';
import { arg, COLORS, lines, optional, type Outcome, Pager, RARITY_COLORS } from '@fragua/gateway/chat';
import { goodsOf, itemKeyOf } from '@fragua/kernel';
import { itemFilter, itemKindArg, tierArg } from './item-filter';
import { SHOWN_SOURCES, some, sources } from './item-sources';
import { type Chat, chatCommand } from './texts';

const ITEMS_PER_PAGE = 12;
const SHOWN_LOOT = 12;
const SHOWN_RULES = 4;

function properties({ t, say }: Chat, { item, recipe, smeltsInto }: inventory.ItemDescription): string {
  const { effect, amount, duration, cooldown, slot, durability, level_req: level, tier } = item.metadata;
  const tool = toolOf(item);
  const worth = goodsOf(item.value);
  const bonuses = (['attack', 'defense', 'speed'] as const)
    .filter((stat) => item.metadata[stat] !== 0)
    .map((stat) => `${t.stats[stat]} ${item.metadata[stat] > 0 ? '+' : ''}${say.number(item.metadata[stat])}`);
  return lines(
    [t.itemTypes[item.type], t.rarities[item.rarity], tier !== null && `Tier ${tier}`].filter(Boolean).join(' · '),
    worth.length > 0 && t.item.worth(say.goods(worth)),
    effect &&
      t.item.effects[effect === 'heal_hp' ? 'heal' : effect](
        say.number(amount),
        duration > 0 ? say.duration(duration) : undefined,
      ),
    effect && cooldown > 0 && t.item.cooldown(say.duration(cooldown)),
    slot && [t.slots[slot], ...bonuses].join(' · '),
    tool && t.item.tool(say.tool(tool.type), tool.tier),
    durability !== null && t.item.durability(say.number(durability)),
    level > 1 && t.item.level(level),
    item.stackable && item.type !== 'card' && t.item.stack(say.number(item.maxStack)),
    recipe.length > 0 && t.item.recipe(say.goods(recipe)),
    smeltsInto && t.item.smeltsInto(say.asset(smeltsInto)),
  );
}

async function cardText(chat: Chat, item: Item): Promise<string> {
  const { t, say } = chat;
  const stands = cardOf(item);
  if (!stands) return '';
  const found = await chat.ask(match.card, { name: `#${stands.card}`, deck: stands.deck });
  if (found.status === 'refused') return t.item.cardGone;
  const { card, deck } = found.data;
  const rules = rulesText(card, say.language).map((rule) => `• ${rule}`);
  return lines(
    t.item.cardCost(card.cost, say.template(deck)),
    card.type !== 'spell' &&
      `${card.type === 'legend' ? '👑 ' : ''}⚔${card.attack} ♥${card.health} »${card.speed} ◎${card.range}`,
    ...some(rules, SHOWN_RULES),
  );
}

function describe(chat: Chat, name: string): Promise<Outcome> {
  const { t, say } = chat;
  return chat.answer(inventory.describeItem, { name }, async (described) => {
    const { asset, item, retired, loot, rolls, guarantee, ingredientOf } = described;
    const range = (min: number, max: number): string =>
      min === max ? say.number(min) : `${say.number(min)}–${say.number(max)}`;
    const lootLines = loot.map(
      (odds) => `${say.percent(odds.chance)}: ${say.asset(odds.asset)} x${range(odds.min, odds.max)}`,
    );
    const fields: Field[] = [
      { name: t.item.properties, value: properties(chat, described) },
      { name: t.item.skills, value: skillList(chat, skillsOfItem(item)) },
      { name: t.item.card, value: await cardText(chat, item) },
      {
        name: t.item.loot,
        value: lines(
          rolls !== undefined && t.item.rolls(rolls),
          guarantee && t.item.guarantee(t.rarities[guarantee.rarity], say.number(guarantee.every)),
          ...some(lootLines, SHOWN_LOOT),
        ),
      },
      { name: t.item.sources, value: retired ? t.item.retired : lines(...(await sources(chat, described)).ways) },
      {
        name: t.item.ingredientOf,
        value: some(
          ingredientOf.map((product) => say.asset(product)),
          SHOWN_SOURCES * 2,
        ).join(', '),
      },
    ];
    return {
      title: say.asset(asset),
      text: say.template(item.description, asset) || undefined,
      fields: fields.filter(({ value }) => value !== ''),
      footer: t.item.footer(item.key, say.number(chat.facts.items.get(item.key)?.held ?? 0)),
      color: RARITY_COLORS[item.rarity],
    };
  });
}

const list = chatCommand({
  id: 'items',
  topic: 'items',
  args: { kind: itemKindArg, tier: tierArg, page: optional(arg.number) },
  wording: (t) => t.item.items,
  run(chat, { kind, tier, page }) {
    const { t, say } = chat;
    const pager = new Pager(page, ITEMS_PER_PAGE);
    return pager.answer(
      (paging) => chat.ask(inventory.catalogue, { ...itemFilter(kind, tier), ...paging }),
      (found) => {
        const { footer, controls } = pager.navigation(chat, 'items', { kind, tier }, found);
        const entries = found.rows.map((asset) => {
          const label = chat.facts.items.get(itemKeyOf(asset));
          return label
            ? `${say.asset(asset)} — ${t.itemTypes[label.type]}, ${t.rarities[label.rarity].toLowerCase()}`
            : say.asset(asset);
        });
        const options = found.rows.map((asset) => ({
          label: say.itemName(asset),
          action: chat.action('item', { item: itemKeyOf(asset) }, { for: 'anyone' }),
        }));
        const menu = options.length > 0 ? [[{ kind: 'menu' as const, label: t.item.pickOne, options }]] : [];
        return {
          title: t.item.listTitle,
          text: lines(...entries) || t.bag.nothingHere,
          footer,
          color: COLORS.plain,
          controls: [...menu, ...controls],
          replaces: true,
        };
      },
    );
  },
});

const item = chatCommand({
  id: 'item',
  topic: 'items',
  args: { item: optional(arg.item) },
  wording: (t) => t.item.item,
  run: (chat, { item: name }) => (name === undefined ? list.run(chat, {}) : describe(chat, name)),
});

export const itemCommands = [item, list];
