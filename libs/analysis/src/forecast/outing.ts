import { FULL_RECOVERY, type Hero, maxHp, maxMana, repairCost } from '@fragua/combat';
import type { Mob } from '@fragua/contracts';
import { salePrice } from '@fragua/economy';
import { type Asset, isItem, itemKeyOf, quantityOf, type Random, SECOND } from '@fragua/kernel';
import { type Bout, encounterOf, playBout } from '../check/bout';
import type { Lookup } from '../check/lookup';
import type { Ground } from '../check/reach';

const SECONDS_PER_COMMAND = 3;

/** A fight, and getting back to how the player was before it. */
export interface Outing extends Bout {
  readonly seconds: number;
  /** Coins to mend the wear. */
  readonly repairs: number;
}

/** Mana is kept for bosses, as getting it back takes longer than an ordinary mob is worth. */
export function playOuting(hero: Hero, ground: Ground, mob: Mob, lookup: Lookup, random: Random): Outing {
  const bout = playBout(hero, encounterOf(ground, mob, lookup), ground.boss, random);
  const { hp, mana, level, gear } = bout.hero;
  const rest = (Math.max(1 - hp / maxHp(level), 1 - mana / maxMana(level)) * FULL_RECOVERY) / SECOND;
  // A repair is rounded up, so a player mends seldom: a fight pays its share of a full one.
  const repairs = Object.values(gear).reduce((sum, piece) => {
    const full = piece.maxDurability;
    return full === null ? sum : sum + (repairCost({ ...piece, wear: full }) * piece.wear) / full;
  }, 0);
  const seconds = Math.max(lookup.settings.exploreCooldown, bout.commands * SECONDS_PER_COMMAND + rest);
  return { ...bout, seconds, repairs };
}

/** The coins that one unit is, or sells for. */
export function worthOf(asset: Asset, { items, settings }: Lookup): number {
  const item = isItem(asset) ? items.get(itemKeyOf(asset)) : undefined;
  if (!item || item.type === 'key_item') return Number(asset === 'coins');
  return quantityOf(salePrice(item, settings.sellPercent), 'coins');
}
