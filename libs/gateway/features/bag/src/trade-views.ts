import type { Button, Field, inventory, View } from '@fragua/contracts';
import { COLORS, lines, Pager } from '@fragua/gateway/chat';
import { type Goods, type ReplyOf, secondsUntil } from '@fragua/kernel';
import type { Chat } from './texts';

/** Each trade has a row of buttons, and Discord takes five rows. */
const MAX_ROWS = 5;
/** Of the 6,000 characters that Discord takes in one message. */
const PAGE_TEXT = 4000;

type Terms = Pick<inventory.Trade, 'from' | 'to' | 'offered' | 'wanted'>;

export function proposalOf(trade: string): string {
  return `trade:${trade}`;
}

function sides({ t, say }: Chat, { from, to, offered, wanted }: Terms): Field[] {
  const list = (goods: Goods): string =>
    lines(...goods.map((lot) => (lot.wear ? `${say.lot(lot)} (${t.trade.worn(say.number(lot.wear))})` : say.lot(lot))));
  return [
    { name: t.trade.hands(say.player(from)), value: list(offered), inline: true },
    { name: t.trade.hands(say.player(to)), value: list(wanted), inline: true },
  ];
}

function answers(chat: Chat, { trade, from, to }: inventory.Trade): Button[] {
  return [
    chat.button(`${chat.t.trade.yes} ${trade}`, 'trade-accept', { trade }, { for: [to], style: 'success' }),
    chat.button(
      chat.t.trade.no,
      'trade-decline',
      { trade, to: chat.mention(to) },
      { for: [from, to], style: 'danger' },
    ),
  ];
}

export function proposalView(chat: Chat, trade: inventory.Trade): View {
  const { t, say } = chat;
  const left = secondsUntil(trade.lapsesAt, chat.gateway.clock.now());
  return {
    title: t.trade.title,
    text: t.trade.proposed(
      say.player(trade.from),
      say.player(trade.to),
      say.command(`${t.trade.accept.name} ${trade.trade}`),
    ),
    fields: sides(chat, trade),
    footer: left > 0 ? t.trade.lapses(say.duration(left)) : t.trade.lapsed,
    color: COLORS.waiting,
    controls: left > 0 ? [answers(chat, trade)] : [],
    awaits: { proposal: proposalOf(trade.trade), until: trade.lapsesAt },
    addressed: [chat.userOf(trade.to) ?? []].flat(),
  };
}

export function madeView(chat: Chat, made: Terms & { trade?: string }): View {
  const settles = made.trade && proposalOf(made.trade);
  return { title: chat.t.trade.made, fields: sides(chat, made), color: COLORS.good, settles };
}

interface Listed {
  readonly fields: Field[];
  readonly buttons: Button[];
}

function listed(chat: Chat, trade: inventory.Trade): Listed {
  const { trade: id, from, to } = trade;
  const withdraw = (): Button =>
    chat.button(
      `${chat.t.trade.withdraw} ${id}`,
      'trade-decline',
      { trade: id, to: chat.mention(to) },
      { style: 'danger' },
    );
  return {
    fields: sides(chat, trade).map((field) => ({ ...field, name: `${id} · ${field.name}`, inline: false })),
    buttons: from === chat.player ? [withdraw()] : answers(chat, trade),
  };
}

function inPages(all: readonly Listed[], most: number): Listed[][] {
  const pages: Listed[][] = [];
  for (const one of all) {
    const last = pages.at(-1);
    const fields = [...(last ?? []), one].flatMap((each) => each.fields);
    const length = fields.reduce((sum, { name, value }) => sum + name.length + value.length, 0);
    if (last && last.length < most && length <= PAGE_TEXT) last.push(one);
    else pages.push([one]);
  }
  return pages;
}

/** Those that wait for the player's answer, and then their own. */
export function waitingView(chat: Chat, { trades, sent }: ReplyOf<typeof inventory.trades>, page?: number): View {
  const all = [...trades, ...sent].map((trade) => listed(chat, trade));
  const pages = inPages(all, MAX_ROWS).length === 1 ? [all] : inPages(all, MAX_ROWS - 1);
  const pager = new Pager(page, 1);
  const shown = pager.slice(pages).flat();
  const { footer, controls } = pager.navigation(chat, 'trade', {}, { total: pages.length });
  const { title, waiting, yours } = chat.t.trade;
  return {
    title,
    fields: shown.flatMap(({ fields }) => fields),
    footer: [waiting(trades.length), sent.length > 0 && yours(sent.length), footer].filter(Boolean).join(' · '),
    color: COLORS.waiting,
    controls: [...shown.map(({ buttons }) => buttons), ...controls],
    replaces: true,
  };
}
