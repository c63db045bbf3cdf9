import { statOf } from '@fragua/engine';
import type { Random } from '@fragua/kernel';
import { Clash, type Encounter, type Fight, fighterOf, heroFighter, mobGoesFirst, SKILL, type Turn } from './clash';
import { type Hero, whole } from './hero';
import { type GearSkill, lendsSkills, skillsOf } from './skills';

/** `item` is the round in which a consumable, already applied, takes the place of the blow. */
export type Move = Tactic | 'auto' | 'flee' | 'item' | 'teleport';

/** The ways to fight one round. `skill` is the plain one, which everyone has; gear's go by their exact names. */
export type Tactic = 'attack' | 'skill' | 'defend' | { readonly skill: string };

/** `auto` hands the fight back under this share of full HP. */
export const AUTO_STOPS_UNDER = 1 / 4;
/** And after this many beats, which only a mob with dozens of lingering effects reaches. */
const AUTO_BEATS = 15_000;

export function openFight(hero: Hero, encounter: Encounter, random: Random): Turn {
  const field = {
    round: 0,
    foe: fighterOf(encounter.mob.stats),
    marks: { modifiers: [], lingering: [], round: 0 },
    shaken: false,
    reinforced: false,
  };
  const skills = skillsOf(hero.gear);
  const clash = new Clash(hero, { encounter: { ...encounter, ...(skills.length > 0 && { skills }) }, field }, random);
  if (encounter.mob.behavior.aggressive) clash.mobStrikes();
  clash.mobPlans();
  return clash.finish();
}

export function canUseSkill(hero: Hero): boolean {
  return whole(hero.mana) >= SKILL.mana;
}

/** The fight's skills whose gear has not broken since it opened. */
export function skillsIn({ gear }: Hero, { encounter }: Fight): GearSkill[] {
  return (encounter.skills ?? []).filter(({ slot }) => lendsSkills(gear, slot));
}

/** How many more rounds must be played before this skill can be used. */
export function roundsToWait({ name }: GearSkill, { field }: Fight): number {
  return Math.max(0, (field.cooling?.find(({ skill }) => skill === name)?.until ?? 0) - field.round);
}

export function readySkills(hero: Hero, fight: Fight): GearSkill[] {
  return skillsIn(hero, fight).filter((skill) => whole(hero.mana) >= skill.mana && roundsToWait(skill, fight) === 0);
}

export function isTooHurtForAuto(hero: Hero, { field }: Fight): boolean {
  return hero.hp < statOf(heroFighter(hero, field), 'health') * AUTO_STOPS_UNDER;
}

export function fleeChance(hero: Hero, { field }: Fight): number {
  const lead = statOf(heroFighter(hero, field), 'speed') - statOf(field.foe, 'speed');
  return Math.min(0.95, Math.max(0.1, 0.5 + 0.03 * lead));
}

/** A skill that cannot be used is a plain attack; ask `canUseSkill` or `readySkills` first. */
export function playMove(hero: Hero, fight: Fight, move: Move, random: Random): Turn {
  const clash = new Clash(hero, fight, random);
  const mobActs = (): void => clash.mobActs();
  const strike = (): void => clash.heroStrikes(move === 'skill' && canUseSkill(hero));
  switch (move) {
    case 'attack':
    case 'skill':
      tradeBlows(clash, strike);
      break;
    case 'defend':
      clash.round(() => clash.heroGuards(), mobActs);
      break;
    case 'auto':
      do tradeBlows(clash, strike);
      while (!clash.ending && clash.beats < AUTO_BEATS && !isTooHurtForAuto(clash.hero, clash.fight));
      break;
    case 'flee':
      if (random.chance(fleeChance(hero, fight))) clash.ending = 'fled';
      else clash.round(() => clash.note('flee_failed'), mobActs);
      break;
    case 'item':
      clash.round(mobActs);
      break;
    case 'teleport':
      clash.ending = 'teleported';
      break;
    default: {
      const skill = readySkills(hero, fight).find(({ name }) => name === move.skill);
      tradeBlows(clash, skill ? () => clash.heroUses(skill) : strike);
    }
  }
  return clash.finish();
}

function tradeBlows(clash: Clash, heroActs: () => void): void {
  const steps = [heroActs, (): void => clash.mobActs()];
  clash.round(...(mobGoesFirst(clash.hero, clash.fight) ? steps.reverse() : steps));
}
