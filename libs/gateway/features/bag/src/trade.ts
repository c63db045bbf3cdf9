import { inventory, refuse } from '@fragua/contracts';
import {
  type Chat as AnyChat,
  arg,
  COLORS,
  hidden,
  optional,
  type Outcome,
  readGoods,
  splitOutsideQuotes,
} from '@fragua/gateway/chat';
import { type Chat, chatCommand, inOwnWords } from './texts';
import { madeView, proposalOf, proposalView, waitingView } from './trade-views';

const SIDES = /\s(?:por|for|a cambio de)\s/i;

async function showWaiting(chat: Chat, page: number | undefined): Promise<Outcome> {
  const found = await chat.ask(inventory.trades, {});
  if (found.status === 'refused') return found;
  const { trades, sent } = found.data;
  return trades.length + sent.length === 0
    ? refuse('no_trade', {})
    : { ...found, view: waitingView(chat, found.data, page) };
}

const propose = chatCommand({
  id: 'trade',
  topic: 'player',
  switchedWith: 'trading',
  args: { to: optional(arg.player), deal: optional(arg.text), page: hidden(arg.number) },
  wording: (t) => t.trade.trade,
  async run(chat, { to, deal = '', page }) {
    const { name, args } = chat.t.trade.trade;
    if (to === undefined)
      return deal ? refuse('missing_argument', { command: name, argument: args.to[0] }) : showWaiting(chat, page);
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
    ...madeView(chat, made),
    replaces: true,
  }));
}

function declineTrade(chat: Chat, trade?: string, to?: string): Promise<Outcome> {
  return chat.answer(inventory.declineTrade, { trade: trade?.toLowerCase(), to }, (declined) => ({
    text: chat.t.trade.declined(chat.say.player(chat.player)),
    color: COLORS.plain,
    settles: proposalOf(declined.trade),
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
