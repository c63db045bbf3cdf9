import { FULL_RECOVERY, type Hero, maxHp, maxMana, type Piece, repairCost } from '@fragua/combat';
import type { Mob } from '@fragua/contracts';
import { type Random, SECOND } from '@fragua/kernel';
import { type Bout, type Drink, encounterOf, playBout } from '../check/bout';
import type { Lookup } from '../check/lookup';
import type { Ground } from '../check/places';
import { SECONDS_PER_COMMAND } from './calendar';

/** A fight, and getting back to how the player was before it. */
export interface Outing extends Bout {
  readonly seconds: number;
  /** Coins to mend the wear. */
  readonly repairs: number;
}

/** A repair is rounded up, so a player mends seldom: each point pays its share of a full one. */
export function costOfWear(piece: Piece): number {
  const full = piece.maxDurability;
  return full === null ? 0 : (repairCost({ ...piece, wear: full }) * piece.wear) / full;
}

/** Only a boss is fought move by move, as getting mana back takes longer than an ordinary mob is worth. */
export function playOuting(
  hero: Hero,
  ground: Ground,
  mob: Mob,
  lookup: Lookup,
  random: Random,
  drink?: Drink,
): Outing {
  const bout = playBout(hero, encounterOf(ground, mob, lookup), ground.boss, random, drink);
  const { hp, mana, level, gear } = bout.hero;
  const lost = Math.max(0, (hero.hp - hp) / maxHp(level), (hero.mana - mana) / maxMana(level));
  const repairs = Object.values(gear).reduce((sum, piece) => sum + costOfWear(piece), 0);
  // An ordinary mob is hunted, which opens the fight and plays it in one command.
  const commands = Math.max(1, bout.commands - Number(!ground.boss));
  const busy = commands * SECONDS_PER_COMMAND + (lost * FULL_RECOVERY) / SECOND;
  return { ...bout, commands, seconds: Math.max(lookup.settings.exploreCooldown, busy), repairs };
}
