import { inventory, type Menu, refuse } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { idSchema, type PlayerId } from '@fragua/kernel';
import { LISTINGS_PER_PAGE } from './browsing';
import { offerText, timeLeft } from './listing-text';
import { type Chat, chatCommand } from './texts';

function menuOf(chat: Chat, rows: readonly inventory.Listing[], own: boolean): Menu[][] {
  const options = rows.map((listing) => ({
    label: offerText(chat, listing),
    description: listing.id,
    action: own
      ? chat.action('market-withdraw', { listing: listing.id })
      : chat.action('market-buy', { item: listing.id }),
  }));
  const label = own ? chat.t.market.pickToWithdraw : chat.t.market.pickToBuy;
  return options.length > 0 ? [[{ kind: 'menu', label, options }]] : [];
}

function showStall(chat: Chat, player: PlayerId, page?: number): Promise<Outcome> {
  const { market: t } = chat.t;
  const [pager, own] = [new Pager(page, LISTINGS_PER_PAGE), player === chat.player];
  return pager.answer(
    (paging) => chat.ask(inventory.stall, { player, ...paging }),
    (stocked) => {
      const whose = { player: own ? undefined : chat.mention(player) };
      const { footer, controls } = pager.navigation(chat, 'market-stall', whose, stocked);
      const shown = stocked.rows.map((row) => `${offerText(chat, row)} · ${t.endsIn(timeLeft(chat, row))} · ${row.id}`);
      return {
        title: t.stallOf(chat.say.player(player)),
        text: lines(...shown) || t.emptyStall(chat.say),
        footer: [t.places(stocked.total, inventory.MAX_LISTINGS), footer].filter(Boolean).join(' · '),
        color: COLORS.plain,
        controls: [...menuOf(chat, stocked.rows, own), ...controls],
        replaces: true,
      };
    },
  );
}

export const stall = chatCommand({
  id: 'market-stall',
  topic: 'shop',
  outlasts: true,
  args: { player: optional(arg.subject), page: optional(arg.number) },
  wording: (t) => t.market.stall,
  run: (chat, { player = chat.player, page }) => showStall(chat, player, page),
});

function takeBack(chat: Chat, listing: string): Promise<Outcome> {
  return chat.answer(inventory.withdrawListing, { listing }, ({ seller, goods }) => ({
    text: chat.t.market.withdrawn(chat.say.goods(goods), chat.say.player(seller)),
    color: COLORS.good,
    controls: [[chat.button(chat.t.market.myStall, 'market-stall')]],
  }));
}

export const withdraw = chatCommand({
  id: 'market-withdraw',
  topic: 'shop',
  outlasts: true,
  args: { item: optional(arg.item), listing: hidden(arg.word) },
  wording: (t) => t.market.withdraw,
  async run(chat, { item: typed, listing }) {
    if (listing !== undefined) return takeBack(chat, listing);
    if (typed === undefined) return showStall(chat, chat.player);
    const id = idSchema.safeParse(typed.toLowerCase().replace(/^#/, '')).data;
    const byId = id === undefined ? undefined : await takeBack(chat, id);
    if (byId && (byId.status !== 'refused' || byId.code !== 'unknown_listing')) return byId;

    // The stall prints an amount after each name.
    const name = typed.replace(/\s+x[\d.,]+$/, '');
    const [named, stocked] = await Promise.all([
      chat
        .ask(inventory.findHeld, { player: chat.player, name: typed })
        .then((whole) =>
          whole.status === 'refused' && name !== typed
            ? chat.ask(inventory.findHeld, { player: chat.player, name })
            : whole,
        ),
      chat.ask(inventory.stall, { player: chat.player }),
    ]);
    if (stocked.status === 'refused') return stocked;
    if (named.status === 'refused' && named.code !== 'unknown_item') return named;
    const rows = stocked.data.rows.filter(({ item }) => named.status === 'done' && item === named.data.item.key);
    const [only, another] = rows;
    if (!only) return refuse('unknown_listing', { listing: typed });
    if (!another) return takeBack(chat, only.id);
    const view = { text: chat.t.market.whichListing, color: COLORS.waiting, controls: menuOf(chat, rows, true) };
    return { status: 'done', data: { rows }, view };
  },
});
