import { type Drops, inventory, refuse, rollDrops, shareOf } from '@fragua/contracts';
import {
  activeDefinition,
  done,
  type ExchangeKind,
  handle,
  itemAsset,
  type ItemAsset,
  MAX_BALANCE,
  MAX_UNITS,
  type PlayerId,
  readCatalogue,
  sumGoods,
} from '@fragua/kernel';
import { bags } from './bag';
import { findHeld, items } from './items';

const lootSchema = inventory.chestOpened.data.pick({ loot: true });

/** One that an earlier version opened does not name its `chest`. */
export const opening: ExchangeKind<{ player: PlayerId; chest?: ItemAsset; quantity: number; drops: Drops }> = {
  name: 'chest',
  async decide(work, { terms: { player, quantity, drops } }) {
    const catalogue = await readCatalogue(work, items);
    const random = (await work.load(bags, player)).random();
    const rolls = Array.from({ length: quantity }, () =>
      rollDrops(drops, random, (key) => activeDefinition(catalogue, key) !== undefined),
    );
    const loot = sumGoods(...rolls).map((lot) => ({ ...lot, quantity: Math.min(lot.quantity, MAX_BALANCE) }));
    return done({ gives: [{ player, goods: loot }], result: { loot } });
  },
  closed(work, { id, terms: { player, chest, quantity }, outcome }) {
    if (!chest || outcome.status !== 'done') return;
    const opened = [{ asset: chest, quantity }];
    work.announce(inventory.chestOpened, { exchange: id, player, opened, ...lootSchema.parse(outcome.data) });
  },
};

export const open = handle(inventory.open, async (work, { item: name, quantity: amount }) => {
  const { player } = work;
  const found = await findHeld(work, player, name);
  if (found.status === 'refused') return found;
  const { item, held } = found.data;
  const asset = itemAsset(item.key);
  if (!item.metadata.loot) return refuse('not_openable', { item: asset });
  if (typeof amount === 'number' && amount > MAX_UNITS) return refuse('invalid_amount', { max: MAX_UNITS });
  const share = shareOf(player, asset, amount, held);
  if (share.status === 'refused') return share;

  const quantity = Math.min(share.data, MAX_UNITS);
  const opened = [{ asset, quantity }];
  const exchange = work.open(opening, {
    takes: [{ player, goods: opened }],
    terms: { player, chest: asset, quantity, drops: item.metadata.loot },
  });
  return done({ exchange, opened, loot: [] });
});
