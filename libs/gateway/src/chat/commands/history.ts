import { economy, inventory } from '@fragua/contracts';
import type { LedgerLine } from '@fragua/kernel';
import { arg, optional } from '../args';
import type { Chat } from '../chat';
import { chatCommand } from '../command';
import { Pager } from '../pager';
import { COLORS, lines } from '../view';

const LINES_PER_PAGE = 10;
/** A page is merged from the start of two services' lists, so chat goes back this far and no further. */
const LAST_PAGE = 50;

function ledgerText({ t, say, gateway }: Chat, { at, asset, change, cause, party }: LedgerLine): string {
  const why = new Map(Object.entries(t.records.causes)).get(cause) ?? cause;
  const when = t.records.ago(say.duration(Math.max(0, (gateway.clock.now() - at) / 1000)));
  return `${change > 0 ? '➕' : '➖'} ${say.lot({ asset, quantity: Math.abs(change) })} · ${why}${party ? ` (${say.player(party)})` : ''} · ${when}`;
}

export const history = chatCommand({
  id: 'history',
  topic: 'player',
  args: { player: optional(arg.player), page: optional(arg.number) },
  wording: (t) => t.records.history,
  async run(chat, { player = chat.player, page = 1 }) {
    const pager = new Pager(Math.min(page, LAST_PAGE), LINES_PER_PAGE);
    const input = { player, limit: pager.skipped + LINES_PER_PAGE };
    const [money, items] = await Promise.all([chat.ask(economy.history, input), chat.ask(inventory.history, input)]);
    if (money.status === 'refused') return money;
    if (items.status === 'refused') return items;

    const all = [...items.data.rows, ...money.data.rows].sort((a, b) => b.at - a.at);
    const rows = pager.slice(all);
    const more =
      pager.page < LAST_PAGE && (all.length > input.limit || money.data.next !== null || items.data.next !== null);
    const whose = { player: player === chat.player ? undefined : chat.mention(player) };
    const { footer, controls } = pager.navigation(chat, 'history', whose, { next: more ? '' : null });
    const text = lines(...rows.map((line) => ledgerText(chat, line))) || chat.t.records.noHistory;
    return {
      status: 'done',
      data: { rows },
      view: {
        title: chat.t.records.historyOf(chat.say.player(player)),
        text,
        footer,
        color: COLORS.plain,
        controls,
        replaces: true,
      },
    };
  },
});
