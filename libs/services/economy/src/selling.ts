import { economy, inventory, type Item, refuse, shareOf } from '@fragua/contracts';
import {
  done,
  type ExchangeKind,
  type Goods,
  goodsOf,
  handle,
  isCountable,
  itemAsset,
  type PlayerId,
  readSettings,
} from '@fragua/kernel';
import { overCeiling, wallets } from './wallet';

export const sale: ExchangeKind<{ player: PlayerId; sold: Goods; received: Goods }> = {
  name: 'sale',
  closed(work, { id, terms, outcome }) {
    if (outcome.status === 'done') work.announce(economy.saleMade, { exchange: id, ...terms });
  },
};

/** Rounded down for each unit, so that selling one at a time and all at once pay the same. */
export function salePrice({ value }: Item, sellPercent: number, quantity: number = 1): Goods {
  const share = (amount: number): number => Math.floor((amount * sellPercent) / 100) * quantity;
  return goodsOf({ coins: share(value.coins), gems: share(value.gems) });
}

export const sellItems = handle(economy.sell, async (work, { item: name, quantity: amount }) => {
  const { player } = work;
  const found = await work.ask(inventory.findHeld, { player, name });
  if (found.status === 'refused') return found;
  const { item, held } = found.data;
  const asset = itemAsset(item.key);
  if (item.type === 'key_item') return refuse('key_item', { item: asset });
  const share = shareOf(player, asset, amount, held);
  if (share.status === 'refused') return share;

  const received = salePrice(item, (await readSettings(work, economy.settings)).sellPercent, share.data);
  if (received.length === 0) return refuse('not_sellable', { item: asset });
  if (!isCountable(received)) return refuse('invalid_amount', {});
  const tooRich = overCeiling(player, await work.read(wallets, player), received);
  if (tooRich) return tooRich;
  const sold = [{ asset, quantity: share.data }];
  const exchange = work.open(sale, {
    takes: [{ player, goods: sold }],
    gives: [{ player, goods: received }],
    terms: { player, sold, received },
  });
  return done({ exchange, sold, received });
});
