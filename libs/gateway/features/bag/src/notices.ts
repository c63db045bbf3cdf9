import { inventory } from '@fragua/contracts';
import { COLORS, type NoticeKind } from '@fragua/gateway/chat';
import { noticeKind } from './texts';
import { madeView, proposalOf, proposalView } from './trade-views';

export const bagNotices: readonly NoticeKind[] = [
  noticeKind({
    event: inventory.giftGiven,
    toStream: ({ to }) => [to],
    show: ({ t, say }, { from, goods }) => ({
      text: t.bag.received(say.player(from), say.goods(goods)),
      color: COLORS.good,
    }),
  }),
  noticeKind({ event: inventory.tradeProposed, toStream: ({ to }) => [to], show: proposalView }),
  noticeKind({
    event: inventory.tradeMade,
    toStream: ({ from, to }) => [from, to],
    isQuietFor: (player, { to }) => player === to,
    show: madeView,
  }),
  noticeKind({
    event: inventory.tradeCancelled,
    toStream: ({ from, to }) => [from, to],
    // The proposal that replaces one has its own notice.
    isQuietFor: (player, { from, to, why }) =>
      why === 'replaced' || (why === 'declined' && player === to) || (why === 'withdrawn' && player === from),
    show: ({ t, say }, { trade, from, to, why }) => ({
      text: why === 'removed' ? t.trade.removed : t.trade.declined(say.player(why === 'declined' ? to : from)),
      color: COLORS.plain,
      settles: proposalOf(trade),
    }),
  }),
];
