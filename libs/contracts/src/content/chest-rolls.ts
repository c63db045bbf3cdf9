import { type Goods, isItem, itemKeyOf, type Random, sumGoods } from '@fragua/kernel';
import type { Guarantee } from './chest';
import { type DropOdds, dropOdds, rollDrops } from './drop-rolls';
import { type Drops, isDropTable } from './drops';
import type { Item } from './item';
import { lateMetadata } from './late-metadata';
import { RARITIES, type Rarity } from './rarity';

export interface Chest {
  readonly drops: Drops;
  readonly rolls?: number;
  readonly guarantee?: Guarantee;
}

export function chestOf(item: Item): Chest | null {
  const drops = item.metadata.loot;
  const [rolls, guarantee] = [lateMetadata(item, 'rolls'), lateMetadata(item, 'guarantee')];
  return drops && { drops, ...(rolls !== null && { rolls }), ...(guarantee && { guarantee }) };
}

/** A chest among a guild's items. `rarityOf` gives nothing for an item that cannot be had. */
export class ChestRolls {
  private readonly perRoll: DropOdds[];
  /** What meets the guarantee. With none, the chest has no guarantee. */
  readonly prizes: readonly DropOdds[];
  readonly rolls: number;

  constructor(
    private readonly chest: Chest,
    private readonly rarityOf: (itemKey: string) => Rarity | undefined,
  ) {
    const enough: readonly unknown[] = chest.guarantee ? RARITIES.slice(RARITIES.indexOf(chest.guarantee.rarity)) : [];
    this.rolls = chest.rolls ?? 1;
    this.perRoll = dropOdds(chest.drops, (key) => rarityOf(key) !== undefined);
    this.prizes = this.perRoll.filter(({ asset }) => isItem(asset) && enough.includes(rarityOf(itemKeyOf(asset))));
  }

  /** One opening, after `misses` in a row without a prize. A forced prize is added to a table's loot, and replaces a list's last pick. */
  open(random: Random, misses: number): { loot: Goods; misses: number } {
    const { drops, guarantee } = this.chest;
    const rolled = Array.from({ length: this.rolls }, () =>
      rollDrops(drops, random, (key) => this.rarityOf(key) !== undefined),
    );
    const loot = sumGoods(...rolled);
    if (!guarantee || this.prizes.length === 0) return { loot, misses };
    if (this.prizes.some((prize) => loot.some(({ asset }) => asset === prize.asset))) return { loot, misses: 0 };
    const prize = misses + 1 >= guarantee.every ? random.weighted(this.prizes, ({ chance }) => chance) : undefined;
    if (!prize) return { loot, misses: misses + 1 };
    const kept = isDropTable(drops) ? rolled : rolled.slice(0, -1);
    return { loot: sumGoods(...kept, [{ asset: prize.asset, quantity: prize.min }]), misses: 0 };
  }

  /** What one opening gives in the long run, with all its rolls and the guarantee. */
  odds(): DropOdds[] {
    const { rolls, prizes } = this;
    if (rolls === 1 && prizes.length === 0) return this.perRoll;
    const isTable = isDropTable(this.chest.drops);
    const weight = prizes.reduce((sum, { chance }) => sum + chance, 0);
    const rollMisses = isTable ? prizes.reduce((all, { chance }) => all * (1 - chance), 1) : Math.max(0, 1 - weight);
    const forced = prizes.length === 0 ? 0 : forcedShare(rollMisses ** rolls, this.chest.guarantee?.every ?? 1);
    return this.perRoll
      .map((one) => {
        const plain = { ...one, chance: 1 - (1 - one.chance) ** rolls, max: one.max * rolls, mean: one.mean * rolls };
        if (prizes.includes(one)) {
          const extra = (forced * one.chance) / weight;
          return { ...plain, chance: Math.min(1, plain.chance + extra), mean: plain.mean + extra * one.min };
        }
        if (isTable || forced === 0) return plain;
        // It is lost when it was the replaced pick, and no earlier one.
        const amongMisses = Math.min(1, one.chance / rollMisses);
        const lost = forced * amongMisses * (1 - amongMisses) ** (rolls - 1);
        return { ...plain, chance: plain.chance - lost, mean: plain.mean - (forced * one.mean) / rollMisses };
      })
      .filter(({ chance }) => chance > ROUNDING);
  }
}

const ROUNDING = 1e-14;

/** The share of openings whose prize is forced: the chance that a run ends so, over a run's mean length. */
function forcedShare(miss: number, every: number): number {
  return miss >= 1 ? 1 / every : (miss ** every * (1 - miss)) / (1 - miss ** every);
}
