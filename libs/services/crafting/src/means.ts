import { combat, economy, inventory, refuse, shortfall } from '@fragua/contracts';
import {
  type Answer,
  type Asset,
  done,
  type Goods,
  isItem,
  itemAsset,
  itemKeysIn,
  type Refusal,
  type Work,
} from '@fragua/kernel';

export type Means = (asset: Asset) => number;

/** How much the player has of each part of a cost. A cost that names an undefined item is refused by that name. */
export async function meansFor(work: Work, cost: Goods): Promise<Answer<Means>> {
  const { player } = work;
  const keys = itemKeysIn(cost);
  const [labels, wallet] = await Promise.all([
    work.ask(inventory.labels, { keys, player }),
    cost.every(({ asset }) => isItem(asset)) ? done({ coins: 0, gems: 0 }) : work.ask(economy.wallet, { player }),
  ]);
  if (labels.status === 'refused') return labels;
  if (wallet.status === 'refused') return wallet;
  const held = new Map<Asset, number>(labels.data.items.map((item) => [itemAsset(item.key), item.held]));
  const unknown = keys.find((key) => !held.has(itemAsset(key)));
  if (unknown !== undefined) return refuse('unknown_item', { name: unknown, suggestions: [] });
  held.set('coins', wallet.data.coins).set('gems', wallet.data.gems);
  return done((asset) => held.get(asset) ?? 0);
}

/** Only a reset lowers a level, so a gate that was passed at the quote still holds at the decision. */
export async function whyTooLow(work: Work, needed: number): Promise<Refusal | undefined> {
  if (needed <= 1) return undefined;
  const standing = await work.ask(combat.standing, { player: work.player });
  if (standing.status === 'refused') return standing;
  const { level } = standing.data;
  return level < needed ? refuse('level_too_low', { needed, level }) : undefined;
}

/** Whether the player can pay, and has room for the product should every roll succeed. */
export async function whyNotMake(work: Work, means: Means, cost: Goods, product: Goods): Promise<Refusal | undefined> {
  const { player } = work;
  const short = shortfall(player, cost, means);
  if (short) return short;
  const delivery = await work.ask(inventory.checkDelivery, { player, adding: product, removing: cost });
  return delivery.status === 'refused' ? delivery : undefined;
}
