import { inventory } from '@fragua/contracts';
import { COLORS, lines, type NoticeKind } from '@fragua/gateway/chat';
import { coins } from './listing-text';
import { noticeKind } from './texts';

const sold = noticeKind({
  event: inventory.listingSold,
  to: ({ seller }) => [seller],
  show(chat, { seller, buyer, goods, quantity, price, fee, left }) {
    const { t, say } = chat;
    const text = lines(
      t.market.soldTo(say.player(seller), say.goods(goods), say.player(buyer)),
      t.market.paid(coins(chat, quantity * price - fee), coins(chat, fee)),
      left > 0 && t.market.stillListed(say.number(left)),
    );
    return { text, color: COLORS.good, controls: [[chat.button(t.market.myStall, 'market-stall')]] };
  },
});

const returned = noticeKind({
  event: inventory.listingWithdrawn,
  to: ({ seller, why }) => (why === 'expired' || why === 'removed' ? [seller] : []),
  show: ({ t, say }, { seller, goods, why }) => ({
    text: (why === 'expired' ? t.market.expired : t.market.removed)(say.player(seller), say.goods(goods)),
    color: COLORS.plain,
  }),
});

export const marketNotices: readonly NoticeKind[] = [sold, returned];
