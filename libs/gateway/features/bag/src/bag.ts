import { inventory } from '@fragua/contracts';
import { arg, COLORS, lines, optional, Pager } from '@fragua/gateway/chat';
import { itemFilter, itemKindArg, tierArg } from './item-filter';
import { type Chat, chatCommand } from './texts';

/** With the longest names and icons, this many lines still fit in one Discord embed. */
const HOLDINGS_PER_PAGE = 12;
const SHOWN_COPIES = 3;

function holdingLine({ say }: Chat, holding: inventory.Holding): string {
  const { copies = [] } = holding;
  const shown = copies
    .slice(0, SHOWN_COPIES)
    .map(({ durability, maxDurability }) => `${say.number(durability)}/${say.number(maxDurability)}`);
  return `${say.lot(holding)}${shown.length > 0 ? ` (${shown.join(', ')}${copies.length > SHOWN_COPIES ? ', …' : ''})` : ''}`;
}

const bag = chatCommand({
  id: 'inventory',
  topic: 'player',
  args: { player: optional(arg.subject), kind: itemKindArg, tier: tierArg, page: optional(arg.number) },
  wording: (t) => t.bag.inventory,
  run(chat, { player = chat.player, kind, tier, page }) {
    const { t, say } = chat;
    const pager = new Pager(page, HOLDINGS_PER_PAGE);
    return pager.answer(
      (paging) => chat.ask(inventory.bag, { player, ...itemFilter(kind, tier), ...paging }),
      (contents) => {
        const owner = player === chat.player ? undefined : chat.mention(player);
        const { footer, controls } = pager.navigation(chat, 'inventory', { player: owner, kind, tier }, contents);
        const nothing = contents.slotsUsed === 0 ? t.bag.empty(say) : t.bag.nothingHere;
        return {
          title: t.bag.bagOf(say.player(player)),
          text: lines(...contents.rows.map((holding) => holdingLine(chat, holding))) || nothing,
          footer: [t.bag.slots(say.number(contents.slotsUsed), say.number(contents.slots)), footer]
            .filter(Boolean)
            .join(' · '),
          color: COLORS.plain,
          controls,
          replaces: true,
        };
      },
    );
  },
});

const give = chatCommand({
  id: 'give',
  topic: 'player',
  switchedWith: 'trading',
  args: { to: arg.player, item: arg.item, quantity: optional(arg.amount) },
  wording: (t) => t.bag.give,
  run: (chat, input) =>
    chat.answer(inventory.give, input, ({ to, goods }) => ({
      text: chat.t.bag.gave(chat.say.goods(goods), chat.say.player(to)),
      color: COLORS.good,
    })),
});

const open = chatCommand({
  id: 'open',
  topic: 'items',
  args: { item: arg.item, quantity: optional(arg.amount) },
  wording: (t) => t.bag.open,
  run: (chat, input) =>
    chat.answer(inventory.open, input, ({ opened, loot }) => ({
      title: chat.t.bag.opened(chat.say.goods(opened)),
      text: lines(...loot.map((lot) => chat.say.lot(lot))) || chat.t.bag.noLoot,
      color: COLORS.good,
    })),
});

export const bagCommands = [bag, give, open];
