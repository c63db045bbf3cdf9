import {
  type Allowance,
  chargedMoney,
  GEM_WORTH,
  inventory,
  type Item,
  overLimit,
  whyWalletWouldRefuse,
} from '@fragua/contracts';
import {
  type Catalogue,
  done,
  type Goods,
  handle,
  isItem,
  type ItemAsset,
  itemKeyOf,
  type PlayerId,
  readCatalogue,
  type Refusal,
  sentOn,
  type Transfer,
  type Work,
} from '@fragua/kernel';
import { bags } from './bag';
import { items } from './items';

/** What one unit counts as, however worn. Never 0, or what has no value could be sent without end. */
export function worthOf(catalogue: Catalogue<Item>, item: ItemAsset): number {
  const value = catalogue.get(itemKeyOf(item))?.definition.value;
  return Math.max(1, value ? value.coins + GEM_WORTH * value.gems : 0);
}

/** Goods on their way to another player, as the wallet's part and the bag's, each with its charge. */
export async function charged(
  work: Work,
  player: PlayerId,
  goods: Goods,
  today: Allowance | undefined,
): Promise<Transfer[]> {
  if (!today) return [{ player, goods }];
  const catalogue = await readCatalogue(work, items);
  const value = goods.reduce(
    (sum, { asset, quantity }) => sum + (isItem(asset) ? quantity * worthOf(catalogue, asset) : 0),
    0,
  );
  const money = goods.filter(({ asset }) => !isItem(asset));
  const fromBag = { player, goods: goods.filter(({ asset }) => isItem(asset)), charges: [{ ...today, value }] };
  return [chargedMoney(player, money, today), fromBag].filter((part) => part.goods.length > 0);
}

/** Tells at a preview or a proposal what the takes would say. */
export async function whyOverLimit(work: Work, parts: readonly Transfer[]): Promise<Refusal | undefined> {
  for (const part of parts) {
    const over = part.goods.some(({ asset }) => isItem(asset))
      ? overLimit(part, 'items', (await work.read(bags, part.player)).sent, work.now)
      : await whyWalletWouldRefuse(work, part);
    if (over) return over;
  }
  return undefined;
}

export const itemsSent = handle(inventory.itemsSent, async (work, { player, until }) =>
  done({ value: sentOn((await work.read(bags, player)).sent, until) }),
);
