import { economy, inventory, type Menu } from '@fragua/contracts';
import { arg, causeText, COLORS, currencyMeant, lines, optional, Pager } from '@fragua/gateway/chat';
import { StaffLog, unlessOutage } from '@fragua/gateway/core';
import { done, type LedgerLine, type Page, type PlayerId } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

const LINES_PER_PAGE = 10;
/** A page is merged from the start of two services' lists, so chat goes back this far and no further. */
const LAST_PAGE = 50;
const STAFF_CAUSES = ['grant', 'removal', 'undo', 'import'];
const NO_LINES = done<Page<LedgerLine>>({ rows: [], next: null });

function movementText({ t, say }: Chat, { asset, change, cause, party }: LedgerLine): string {
  const why = `${causeText(t.records.causes, cause)}${party ? ` (${say.player(party)})` : ''}`;
  return `${change > 0 ? '➕' : '➖'} ${say.lot({ asset, quantity: Math.abs(change) })} · ${why}`;
}

/** Staff are named in the line itself. A token is known only to the staff log. */
async function tokensBehind(
  { gateway, guild, t }: Chat,
  player: PlayerId,
  rows: readonly LedgerLine[],
): Promise<Map<unknown, string>> {
  const exchanges = rows.flatMap(({ cause, by, exchange }) => (STAFF_CAUSES.includes(cause) && !by ? exchange : []));
  if (exchanges.length === 0) return new Map();
  const logged = await unlessOutage(
    gateway.get(StaffLog).read(guild, { player, exchanges }, { limit: 2 * LINES_PER_PAGE }),
  );
  return new Map(
    logged?.rows.flatMap(({ details, token, tokenLabel }) =>
      token === null
        ? []
        : [
            [
              details['exchange'],
              token === 'operator' ? t.records.operator : t.records.token(tokenLabel ?? token.slice(0, 8)),
            ],
          ],
    ),
  );
}

function ledgerText(chat: Chat, line: LedgerLine, token: string | undefined): string {
  const author = line.by ? chat.say.player(line.by) : token;
  const when = chat.t.records.ago(chat.say.duration(Math.max(0, (chat.gateway.clock.now() - line.at) / 1000)));
  return `${movementText(chat, line)}${author ? ` ${chat.t.records.by(author)}` : ''} · ${when} · ${line.exchange}`;
}

/** Spares an admin the copying of an id, which on a phone is hard. It leads to the preview. */
function undoMenu(chat: Chat, rows: readonly LedgerLine[]): Menu[][] {
  const options = rows
    .filter(({ cause, exchange }, place) => {
      return economy.UNDOABLE.includes(cause) && rows.findIndex((row) => row.exchange === exchange) === place;
    })
    .map((line) => ({
      label: movementText(chat, line),
      description: line.exchange,
      action: chat.action('undo', { exchange: line.exchange }),
    }));
  return chat.may('money') && options.length > 0 ? [[{ kind: 'menu', label: chat.t.records.undoOne, options }]] : [];
}

export const history = chatCommand({
  id: 'history',
  topic: 'player',
  args: { player: optional(arg.subject), item: optional(arg.item), page: optional(arg.number) },
  wording: (t) => t.records.history,
  async run(chat, { player = chat.player, item, page = 1 }) {
    const pager = new Pager(Math.min(page, LAST_PAGE), LINES_PER_PAGE);
    const input = { player, limit: pager.skipped + LINES_PER_PAGE };
    const currency = item === undefined ? undefined : await currencyMeant(chat, item);
    const [money, items] = await Promise.all([
      item === undefined || currency ? chat.ask(economy.history, { ...input, currency }) : NO_LINES,
      currency ? NO_LINES : chat.ask(inventory.history, { ...input, item }),
    ]);
    if (money.status === 'refused') return money;
    if (items.status === 'refused') return items;

    const all = [...items.data.rows, ...money.data.rows].sort((a, b) => b.at - a.at);
    const rows = pager.slice(all);
    const more =
      pager.page < LAST_PAGE && (all.length > input.limit || money.data.next !== null || items.data.next !== null);
    const which = { player: player === chat.player ? undefined : chat.mention(player), item };
    const { footer, controls } = pager.navigation(chat, 'history', which, { next: more ? '' : null });
    const tokens = await tokensBehind(chat, player, rows);
    const text =
      lines(...rows.map((line) => ledgerText(chat, line, tokens.get(line.exchange)))) || chat.t.records.noHistory;
    return {
      status: 'done',
      data: { rows },
      view: {
        title: chat.t.records.historyOf(chat.say.player(player)),
        text,
        footer,
        color: COLORS.plain,
        controls: [...controls, ...undoMenu(chat, rows)],
        replaces: true,
      },
    };
  },
});
