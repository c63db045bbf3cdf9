import { canUseSkill, type Encounter, type Hero, openFight, playMove, scaleMob } from '@fragua/combat';
import { droppedItemKeys, type Mob } from '@fragua/contracts';
import type { Goods, Random } from '@fragua/kernel';
import type { Lookup } from './lookup';
import type { Ground } from './reach';

/** One fight, played to its end by the game's own rules. */
export interface Bout {
  readonly won: boolean;
  /** As the fight left them. */
  readonly hero: Hero;
  readonly rounds: number;
  /** Commands typed, the one that opened the fight included. */
  readonly commands: number;
  readonly rewards: Goods;
}

export function encounterOf({ stage: { definition } }: Ground, mob: Mob, { settings, items }: Lookup): Encounter {
  return {
    mob: scaleMob(mob, definition.level),
    maxRounds: mob.behavior.maxRounds ?? settings.maxRounds,
    areaCoins: definition.coins,
    unobtainable: droppedItemKeys(mob.drops).filter((key) => !items.has(key)),
  };
}

/** The player never flees and uses no item. With `skill` they spend all their mana first; then it is `auto`. */
export function playBout(hero: Hero, encounter: Encounter, skill: boolean, random: Random): Bout {
  let turn = openFight(hero, encounter, random);
  let commands = 1;
  const rewards: Goods = [];
  for (; !turn.ending; commands++) {
    turn = playMove(turn.hero, turn.fight, skill && canUseSkill(turn.hero) ? 'skill' : 'auto', random);
    rewards.push(...turn.rewards);
  }
  return { won: turn.ending === 'won', hero: turn.hero, rounds: turn.fight.field.round, commands, rewards };
}
