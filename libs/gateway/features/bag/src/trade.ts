import { type Button, type Field, inventory, refuse, type View } from '@fragua/contracts';
import {
  type Chat as AnyChat,
  arg,
  COLORS,
  lines,
  optional,
  type Outcome,
  readGoods,
  splitOutsideQuotes,
} from '@fragua/gateway/chat';
import { type Goods, secondsUntil } from '@fragua/kernel';
import { type Chat, chatCommand, inOwnWords } from './texts';

const SIDES = /\s(?:por|for|a cambio de)\s/i;
const SHOWN_TRADES = 2;

function sides({ t, say }: Chat, { from, to, offered, wanted }: inventory.Trade): Field[] {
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

function proposalView(chat: Chat, trade: inventory.Trade): View {
  const { t, say } = chat;
  return {
    title: t.trade.title,
    text: t.trade.proposed(
      say.player(trade.from),
      say.player(trade.to),
      say.command(`${t.trade.accept.name} ${trade.trade}`),
    ),
    fields: sides(chat, trade),
    footer: t.trade.lapses(say.duration(secondsUntil(trade.lapsesAt, chat.gateway.clock.now()))),
    color: COLORS.waiting,
    controls: [answers(chat, trade)],
    addressed: [chat.userOf(trade.to) ?? []].flat(),
  };
}

async function showWaiting(chat: Chat): Promise<Outcome> {
  const found = await chat.ask(inventory.trades, {});
  if (found.status === 'refused') return found;
  const shown = found.data.trades.slice(-SHOWN_TRADES);
  if (shown.length === 0) return refuse('no_trade', {});
  const fields = shown.flatMap((trade) =>
    sides(chat, trade).map((field) => ({ ...field, name: `${trade.trade} · ${field.name}`, inline: false })),
  );
  const footer = chat.t.trade.waiting(found.data.trades.length);
  return {
    ...found,
    view: {
      title: chat.t.trade.title,
      fields,
      footer,
      color: COLORS.waiting,
      controls: shown.map((trade) => answers(chat, trade)),
    },
  };
}

const propose = chatCommand({
  id: 'trade',
  topic: 'player',
  switchedWith: 'trading',
  args: { to: optional(arg.player), deal: optional(arg.text) },
  wording: (t) => t.trade.trade,
  async run(chat, { to, deal = '' }) {
    const { name, args } = chat.t.trade.trade;
    if (to === undefined)
      return deal ? refuse('missing_argument', { command: name, argument: args.to[0] }) : showWaiting(chat);
    const [mine, theirs, ...more] = splitOutsideQuotes(deal, SIDES);
    if (!mine || !theirs || more.length > 0) {
      const refusal = refuse('invalid_argument', { command: name, argument: args.deal[0], typed: deal.slice(0, 100) });
      return { ...refusal, view: { text: chat.t.trade.bothSides(chat.say), color: COLORS.bad } };
    }
    const [offered, wanted] = await Promise.all([readGoods(chat, mine), readGoods(chat, theirs)]);
    if (offered.status === 'refused') return offered;
    if (wanted.status === 'refused') return wanted;
    return chat.answer(inventory.proposeTrade, { to, offered: offered.data, wanted: wanted.data }, (trade) =>
      proposalView(chat, trade),
    );
  },
});

function acceptTrade(chat: Chat, trade?: string): Promise<Outcome> {
  return chat.answer(inventory.acceptTrade, { trade: trade?.toLowerCase() }, (made) => ({
    title: chat.t.trade.made,
    fields: sides(chat, made),
    color: COLORS.good,
    replaces: true,
  }));
}

function declineTrade(chat: Chat, trade?: string, to?: string): Promise<Outcome> {
  return chat.answer(inventory.declineTrade, { trade: trade?.toLowerCase(), to }, () => ({
    text: chat.t.trade.declined(chat.say.player(chat.player)),
    color: COLORS.plain,
    replaces: true,
  }));
}

const accept = chatCommand({
  id: 'trade-accept',
  topic: 'player',
  switchedWith: 'trading',
  args: { trade: optional(arg.word) },
  wording: (t) => t.trade.accept,
  run: (chat, { trade }) => acceptTrade(chat, trade),
});

const decline = chatCommand({
  id: 'trade-decline',
  topic: 'player',
  switchedWith: 'trading',
  outlasts: true,
  args: { to: optional(arg.player), trade: optional(arg.word) },
  wording: (t) => t.trade.decline,
  run: (chat, { to, trade }) => declineTrade(chat, trade, to),
});

export const tradeCommands = [propose, accept, decline];

/** For a plain yes or no that turns out to be meant for the one trade that waits. */
export function answerTrade(chat: AnyChat, answer: 'accept' | 'decline'): Promise<Outcome> {
  return (answer === 'accept' ? acceptTrade : declineTrade)(inOwnWords(chat));
}
