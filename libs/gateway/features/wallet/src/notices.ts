import { economy } from '@fragua/contracts';
import { COLORS } from '@fragua/gateway/chat';
import { noticeKind } from './texts';

export const paymentNotice = noticeKind({
  event: economy.paymentMade,
  toStream: ({ to }) => [to],
  show: ({ t, say }, { from, goods }) => ({
    text: t.money.received(say.player(from), say.goods(goods)),
    color: COLORS.good,
  }),
});
