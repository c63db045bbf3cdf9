import { chargedMoney, economy, inventory, refuse, shareOf, whyLocked } from '@fragua/contracts';
import {
  type Answer,
  type Asset,
  done,
  type ExchangeKind,
  type Goods,
  goodsOf,
  handle,
  isItem,
  itemKeyOf,
  itemKeysIn,
  type PlayerId,
  type Transfer,
  type Work,
} from '@fragua/kernel';
import { todaysAllowance } from './allowance';
import { balanceOf, overCeiling, wallets } from './wallet';

export const payment: ExchangeKind<{ from: PlayerId; to: PlayerId; goods: Goods }> = {
  name: 'payment',
  closed(work, { id, terms, outcome }) {
    if (outcome.status === 'done') work.announce(economy.paymentMade, { exchange: id, ...terms });
  },
};
/** The terms are null in one that an earlier version opened. */
function adjustment(
  name: string,
  event: typeof economy.goodsGranted,
): ExchangeKind<(Transfer & { by?: PlayerId }) | null> {
  return {
    name,
    closed(work, { id, terms, outcome }) {
      if (terms && outcome.status === 'done') work.announce(event, { exchange: id, ...terms });
    },
  };
}

export const grant = adjustment('grant', economy.goodsGranted);
export const removal = adjustment('removal', economy.goodsRemoved);

async function heldBy(work: Work, player: PlayerId, asset: Asset): Promise<Answer<number>> {
  if (!isItem(asset)) return done(balanceOf(await work.read(wallets, player), asset));
  const found = await work.ask(inventory.labels, { player, keys: [itemKeyOf(asset)] });
  if (found.status === 'refused') return found;
  const [item] = found.data.items;
  return item ? done(item.held) : refuse('unknown_item', { name: itemKeyOf(asset), suggestions: [] });
}

export const paymentHandlers = [
  handle(economy.pay, async (work, { to, amount, currency }) => {
    const from = work.player;
    if (to === from) return refuse('invalid_target', { reason: 'self' });
    const locked = await whyLocked(work, from);
    if (locked) return locked;
    const share = shareOf(from, currency, amount, (await work.read(wallets, from))[currency]);
    if (share.status === 'refused') return share;
    const goods = [{ asset: currency, quantity: share.data }];
    const tooRich = overCeiling(to, await work.read(wallets, to), goods);
    if (tooRich) return tooRich;
    const exchange = work.open(payment, {
      takes: [chargedMoney(from, goods, await todaysAllowance(work))],
      gives: [{ player: to, goods }],
      terms: { from, to, goods },
    });
    return done({ exchange, to, goods });
  }),

  handle(economy.grant, async (work, { player, reason, ...amounts }) => {
    const goods = goodsOf(amounts);
    if (goods.length === 0) return refuse('invalid_amount', {});
    if (itemKeysIn(goods).length > 0) {
      const delivery = await work.ask(inventory.checkDelivery, { player, adding: goods, mustFit: false });
      if (delivery.status === 'refused') return delivery;
    }
    const tooRich = overCeiling(player, await work.read(wallets, player), goods);
    if (tooRich) return tooRich;
    const terms = { player, goods, by: work.actor.player };
    return done({ exchange: work.open(grant, { gives: [{ player, goods }], by: terms.by, terms }), player, goods });
  }),

  handle(economy.remove, async (work, { player, asset, amount }) => {
    const held = await heldBy(work, player, asset);
    const share = held.status === 'done' ? shareOf(player, asset, amount, held.data) : held;
    if (share.status === 'refused') return share;
    const goods = [{ asset, quantity: share.data }];
    const terms = { player, goods, by: work.actor.player };
    return done({ exchange: work.open(removal, { takes: [{ player, goods }], by: terms.by, terms }), player, goods });
  }),
];
