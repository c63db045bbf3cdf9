import { type Chest, chestOf, ChestRolls, inventory, MAX_ROLLS_AT_ONCE, refuse, shareOf } from '@fragua/contracts';
import {
  activeDefinition,
  done,
  type ExchangeKind,
  type Goods,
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
import { luck } from './luck';

const ROLLS_PER_SLICE = 250;
const lootSchema = inventory.chestOpened.data.pick({ loot: true });

/** One that an earlier version opened does not name its `chest`. */
export const opening: ExchangeKind<Chest & { player: PlayerId; chest?: ItemAsset; quantity: number }> = {
  name: 'chest',
  async decide(work, { terms }) {
    const { player, chest, quantity } = terms;
    const catalogue = await readCatalogue(work, items);
    const random = (await work.load(bags, player)).random();
    const rolling = new ChestRolls(terms, (key) => activeDefinition(catalogue, key)?.rarity);
    const counter = chest && rolling.prizes.length > 0 ? await work.load(luck, player) : undefined;
    const perSlice = Math.ceil(ROLLS_PER_SLICE / rolling.rolls);
    let misses = (chest && counter?.state[chest]) ?? 0;
    const found: Goods[] = [];
    while (found.length < quantity) {
      if (quantity >= perSlice && found.length % perSlice === 0) await work.pause();
      const opened = rolling.open(random, misses);
      misses = opened.misses;
      found.push(opened.loot);
    }
    if (chest) counter?.append({ type: 'MissesCounted', chest, misses });
    const loot = sumGoods(...found).map((lot) => ({ ...lot, quantity: Math.min(lot.quantity, MAX_BALANCE) }));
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
  const chest = chestOf(item);
  if (!chest) return refuse('not_openable', { item: asset });
  const max = Math.min(MAX_UNITS, Math.floor(MAX_ROLLS_AT_ONCE / (chest.rolls ?? 1)));
  if (typeof amount === 'number' && amount > max) return refuse('invalid_amount', { max });
  const share = shareOf(player, asset, amount, held);
  if (share.status === 'refused') return share;

  const quantity = Math.min(share.data, max);
  const opened = [{ asset, quantity }];
  const exchange = work.open(opening, {
    takes: [{ player, goods: opened }],
    terms: { player, chest: asset, quantity, ...chest },
  });
  return done({ exchange, opened, loot: [] });
});
