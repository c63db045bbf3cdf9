import type { combat } from '@fragua/contracts';
import { meanYield, statOf, type Yield } from '@fragua/engine';
import { announcedIn, type Fight, GUARD_MANA, heroFighter, mobGoesFirst, SKILL } from './clash';
import { meanRound, mobYield, PLAIN_BLOW } from './estimates';
import { canUseSkill, readySkills, type Tactic } from './fight';
import { type Hero, maxMana, whole } from './hero';

/** The move that answers an announcement, and what it is for. */
export interface Counter {
  readonly move: Tactic;
  readonly aim: combat.Aim;
}

interface Option extends Yield {
  readonly move: Tactic;
  readonly mana: number;
  /** The damage that it deals at once, on its worst roll. */
  readonly surely: number;
}

const WORST_ROLL = 0.9;

/** All that the hero can do to the mob now: the plain attack, and then the skills, the cheapest first. */
function optionsOf(hero: Hero, fight: Fight): [Option, ...Option[]] {
  const self = heroFighter(hero, fight.field);
  const option = (move: Tactic, mana: number, { effects }: typeof PLAIN_BLOW, force: number = 1): Option => {
    const atOnce = { effects: effects.map((effect) => ({ ...effect, duration: undefined })) };
    const surely = Math.floor(meanYield(atOnce, self, fight.field.foe, force * WORST_ROLL).harm);
    return { move, mana, surely, ...meanYield({ effects }, self, fight.field.foe, force) };
  };
  const skills = [
    ...(canUseSkill(hero) ? [option('skill', SKILL.mana, PLAIN_BLOW, SKILL.multiplier)] : []),
    ...readySkills(hero, fight).map((skill) => option({ skill: skill.name }, skill.mana, skill)),
  ];
  return [option('attack', 0, PLAIN_BLOW), ...skills.sort((a, b) => a.mana - b.mana)];
}

function hardest(first: Option, others: readonly Option[]): Option {
  return others.reduce((best, other) => (other.harm > best.harm ? other : best), first);
}

/** Null when nothing is announced. It reads only what the player is shown, and rolls no dice. */
export function answerTo(hero: Hero, fight: Fight): Counter | null {
  const ability = announcedIn(fight);
  if (!ability) return null;
  const { encounter, field } = fight;
  const options = optionsOf(hero, fight);
  const [attack, ...skills] = options;

  const finisher = !mobGoesFirst(hero, fight) && options.find(({ surely }) => surely >= field.foe.health);
  if (finisher) return { move: finisher.move, aim: 'finish' };
  const [breaker, ...others] = ability.interruptible ? skills.filter(({ harm }) => harm > 0) : [];
  if (breaker) return { move: hardest(breaker, others).move, aim: 'interrupt' };

  const self = heroFighter(hero, field);
  const { harm } = mobYield(ability, encounter.mob, field.foe, self);
  // A guard makes the fight a round longer, less the part of a blow that its mana buys back.
  const boughtBack = Math.min(GUARD_MANA, maxMana(hero.level) - hero.mana) / SKILL.mana;
  const pays = harm / 2 > meanRound(encounter.mob, field.foe, self).harm * (1 - boughtBack);
  const hasTime = (encounter.maxRounds - field.round - 1) * attack.harm >= field.foe.health;
  if (harm >= self.health || (pays && hasTime)) return { move: 'defend', aim: 'guard' };
  return { move: 'attack', aim: 'press' };
}

/**
 * The move of a player who answers every announcement. In between they heal when under half, and spend their mana on
 * the hardest blow, but for what an interruption would take. They use no item, and no skill that only changes stats.
 */
export function attentiveMove(hero: Hero, fight: Fight): Tactic {
  const answer = answerTo(hero, fight);
  if (answer && answer.aim !== 'press') return answer.move;
  const { encounter, field } = fight;
  const options = optionsOf(hero, fight);
  const [attack, ...skills] = options;
  const finisher = options.find(({ surely }) => surely >= field.foe.health);
  if (finisher) return finisher.move;

  const self = heroFighter(hero, field);
  const { harm } = meanRound(encounter.mob, field.foe, self);
  const cure = self.health < statOf(self, 'health') / 2 && skills.find(({ healing }) => healing > harm);
  if (cure) return cure.move;
  const kept = encounter.mob.behavior.abilities.some(({ interruptible }) => interruptible) ? SKILL.mana : 0;
  const spare = skills.filter(({ mana }) => mana === 0 || whole(hero.mana) - mana >= kept);
  return hardest(attack, spare).move;
}
