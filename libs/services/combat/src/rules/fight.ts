import { statOf } from '@fragua/engine';
import type { Random } from '@fragua/kernel';
import { Clash, type Encounter, type Fight, fighterOf, heroFighter, SKILL, type Turn } from './clash';
import { type Hero, whole } from './hero';

/** `item` is the round in which a consumable, already applied, takes the place of the blow. */
export type Move = 'attack' | 'skill' | 'auto' | 'flee' | 'item' | 'teleport';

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
  const clash = new Clash(hero, { encounter, field }, random);
  if (encounter.mob.behavior.aggressive) clash.mobStrikes();
  return clash.finish();
}

export function canUseSkill(hero: Hero): boolean {
  return whole(hero.mana) >= SKILL.mana;
}

export function fleeChance(hero: Hero, { field }: Fight): number {
  const lead = statOf(heroFighter(hero, field), 'speed') - statOf(field.foe, 'speed');
  return Math.min(0.95, Math.max(0.1, 0.5 + 0.03 * lead));
}

/** A `skill` without the mana for it is a plain attack; ask `canUseSkill` first. */
export function playMove(hero: Hero, fight: Fight, move: Move, random: Random): Turn {
  const clash = new Clash(hero, fight, random);
  const mobActs = (): void => clash.mobActs();
  switch (move) {
    case 'attack':
    case 'skill':
      tradeBlows(clash, move === 'skill' && canUseSkill(hero));
      break;
    case 'auto':
      do tradeBlows(clash, false);
      while (
        !clash.ending &&
        clash.beats < AUTO_BEATS &&
        clash.hero.hp >= statOf(clash.self, 'health') * AUTO_STOPS_UNDER
      );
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
  }
  return clash.finish();
}

function tradeBlows(clash: Clash, skill: boolean): void {
  const steps = [(): void => clash.heroStrikes(skill), (): void => clash.mobActs()];
  const mobIsFaster = statOf(clash.field.foe, 'speed') > statOf(clash.self, 'speed');
  clash.round(...(mobIsFaster ? steps.reverse() : steps));
}
