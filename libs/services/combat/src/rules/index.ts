export { drawMob, minLevelOf, type MobFinder, type Spawn, spawnsOf, type Stage, stagesOf, WINS_NEEDED } from './areas';
export { announcedIn, type Encounter, type Fight, GUARD_MANA, SKILL, type Turn } from './clash';
export { type Consumable, consumableOf, consume } from './consumables';
export {
  AUTO_STOPS_UNDER,
  canUseSkill,
  fleeChance,
  type Move,
  openFight,
  playMove,
  readySkills,
  type Tactic,
} from './fight';
export { type Gear, gearOf, type Piece, pieceOf, repairCost, slotOf } from './gear';
export { atLevel, FULL_RECOVERY, type Hero, heroStats, maxHp, maxMana, newHero, rested } from './hero';
export { levelOf, xpForLevel, xpToLeave } from './levels';
export { type ScaledMob, scaleMob } from './mobs';
export { killOdds, rollRewards } from './rewards';
export { answerTo, attentiveMove, type Counter } from './tactics';
