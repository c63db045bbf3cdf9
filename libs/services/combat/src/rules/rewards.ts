import {
  boostedDrops,
  boostedGoods,
  type DropOdds,
  dropOdds,
  type DropRange,
  type Drops,
  isDropTable,
  type Multipliers,
  type Obtainable,
  rollDrops,
  UNBOOSTED,
} from '@fragua/contracts';
import { capped, type Goods, goodsOf, MAX_AMOUNT, quantityOf, type Random, sumGoods } from '@fragua/kernel';
import type { ScaledMob } from './mobs';

type Dropper = Pick<ScaledMob, 'drops' | 'rewardMods'>;

/** All that one kill gives, XP included. */
export function rollRewards(
  { xp, drops: usual, rewardMods }: ScaledMob,
  areaCoins: DropRange | null,
  random: Random,
  obtainable?: Obtainable,
  boost: Multipliers = UNBOOSTED,
): Goods {
  const drops = boostedDrops(usual, boost);
  const dropped = sumGoods(
    rollDrops(drops, random, obtainable),
    random.chance(rewardMods.extraDropChance) ? rollDrops(drops, random, obtainable) : [],
  );
  const droppedCoins = quantityOf(dropped, 'coins');
  const fallback = rollsCoins(drops) ? 0 : droppedCoins;
  const rolled = droppedCoins - fallback + (areaCoins ? random.int(areaCoins.min, areaCoins.max) : 0);
  const coins = fallback + Math.round(rolled * rewardMods.coinMultiplier);
  const others = dropped.filter(({ asset }) => asset !== 'coins');
  return boostedGoods(capped([...goodsOf({ xp }), ...goodsOf({ coins }), ...others]), boost);
}

/** What a mob leaves when it runs away. */
export function fledRewards({ xp }: ScaledMob, boost: Multipliers = UNBOOSTED): Goods {
  return boostedGoods(capped(goodsOf({ xp: Math.round(xp / 2) })), boost);
}

/** The odds of `rollRewards` without XP and an area's coins. The mean of scaled coins leaves their rounding out. */
export function killOdds({ drops, rewardMods }: Dropper, obtainable?: Obtainable): DropOdds[] {
  const { extraDropChance: again, coinMultiplier } = rewardMods;
  return dropOdds(drops, obtainable).flatMap(({ asset, chance, min, max, mean }) => {
    const factor = asset === 'coins' && rollsCoins(drops) ? coinMultiplier : 1;
    const scaled = (amount: number): number => Math.min(MAX_AMOUNT, Math.round(amount * factor));
    const most = scaled(again > 0 ? 2 * max : max);
    if (most === 0) return [];
    return {
      asset,
      chance: chance + (1 - chance) * again * chance,
      min: Math.max(1, scaled(again === 1 && chance === 1 ? 2 * min : min)),
      max: most,
      mean: Math.min(most, mean * (1 + again) * factor),
    };
  });
}

/** Coins from any other drops are the one-coin fallback, which is not rolled and so is not scaled. */
function rollsCoins(drops: Drops | null): boolean {
  return drops !== null && isDropTable(drops) && drops.coins !== null;
}
