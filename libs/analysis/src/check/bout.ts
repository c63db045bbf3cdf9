import { attentiveMove, type Encounter, type Hero, maxHp, openFight, playMove, scaleMob } from '@fragua/combat';
import { droppedItemKeys, type Mob } from '@fragua/contracts';
import type { Goods, Random } from '@fragua/kernel';
import type { Lookup } from './lookup';
import type { Ground } from './places';

/** One fight, played to its end by the game's own rules. */
export interface Bout {
  readonly won: boolean;
  /** As the fight left them. */
  readonly hero: Hero;
  readonly rounds: number;
  /** Commands typed, the one that opened the fight included. */
  readonly commands: number;
  /** Two for a pack, and none for a mob that ran away. */
  readonly kills: number;
  readonly rewards: Goods;
}

/** Gives the HP that a potion restores, out of those missing: none if there is no potion. */
export type Drink = (missing: number) => number;

/** The share of full HP under which a player reaches for one. */
const DRINK_UNDER = 1 / 3;

export function encounterOf(
  { stage: { definition } }: Ground,
  mob: Mob,
  { settings, items, boost }: Lookup,
): Encounter {
  return {
    mob: scaleMob(mob, definition.level),
    maxRounds: mob.behavior.maxRounds ?? settings.maxRounds,
    areaCoins: definition.coins,
    unobtainable: droppedItemKeys(mob.drops).filter((key) => !items.has(key)),
    boost,
  };
}

/** The player never flees. An attentive one answers announcements and uses skills; another types `auto`. */
export function playBout(hero: Hero, encounter: Encounter, isAttentive: boolean, random: Random, drink?: Drink): Bout {
  let turn = openFight(hero, encounter, random);
  let [commands, kills] = [1, 0];
  const rewards: Goods = [];
  for (; !turn.ending; commands++) {
    const { fight, hero: self } = turn;
    const full = maxHp(self.level);
    const move = isAttentive ? attentiveMove(self, fight) : 'auto';
    const healed = drink && move !== 'defend' && self.hp < full * DRINK_UNDER ? drink(full - self.hp) : 0;
    turn = playMove(healed > 0 ? { ...self, hp: self.hp + healed } : self, fight, healed > 0 ? 'item' : move, random);
    rewards.push(...turn.rewards);
    kills += turn.kills.length;
  }
  return { won: turn.ending === 'won', hero: turn.hero, rounds: turn.fight.field.round, commands, kills, rewards };
}
