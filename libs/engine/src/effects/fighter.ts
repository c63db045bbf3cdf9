import type { Random } from '@fragua/kernel';
import { z } from 'zod';
import type { Ability, AbilityEffect } from './ability';
import { damage, ending, heal, lift, modifierSchema, modify, runsOut, statOf, STATS } from './body';

const lingeringSchema = z.object({
  ability: z.string(),
  type: z.enum(['direct_damage', 'heal']),
  amount: z.number(),
  /** The first and the last round at whose end it happens again. */
  from: z.int(),
  until: z.int(),
});
type Lingering = z.infer<typeof lingeringSchema>;

/** One side of an RPG fight, as plain JSON. Read its stats with `statOf`. */
export const fighterSchema = z.object({
  health: z.number(),
  base: z.object({ health: z.number(), attack: z.number(), defense: z.number(), speed: z.number() }),
  modifiers: z.array(modifierSchema).readonly(),
  lingering: z.array(lingeringSchema).readonly(),
  /** How many rounds have ended for it. */
  round: z.int(),
});
export type Fighter = z.infer<typeof fighterSchema>;

/** What one effect did to one fighter. `amount` is the damage dealt, the health restored or the change of a stat. */
export const fightOutcomeSchema = z.object({
  type: z.enum(['struck', 'damaged', 'healed', 'modified', 'expired']),
  /** Seen from the ability's user; always `self` in `tickRound`. */
  target: z.enum(['self', 'foe']),
  ability: z.string(),
  amount: z.number(),
  stat: z.enum(STATS).optional(),
  rounds: z.int().optional(),
});
export type FightOutcome = z.infer<typeof fightOutcomeSchema>;

export interface AbilityUsed {
  readonly self: Fighter;
  readonly foe: Fighter;
  readonly outcomes: readonly FightOutcome[];
}

export interface RoundTicked {
  readonly fighter: Fighter;
  readonly outcomes: readonly FightOutcome[];
}

export interface Yield {
  readonly harm: number;
  readonly healing: number;
}

export function newFighter(base: Fighter['base'], health: number = base.health): Fighter {
  return { health, base, modifiers: [], lingering: [], round: 0 };
}

/** max(1, round(attack × U(0.9, 1.1) × multiplier − defence)) */
export function blowDamage(attacker: Fighter, defender: Fighter, multiplier: number, random: Random): number {
  const force = statOf(attacker, 'attack') * random.between(0.9, 1.1) * multiplier;
  return Math.max(1, Math.round(force - statOf(defender, 'defense')));
}

/** What gets past a guard: half, rounded up. */
export function pastGuard(amount: number): number {
  return Math.ceil(amount / 2);
}

/** The mean damage to the foe and healing of the user, later doses included, at the stats that both have now. */
export function meanYield({ effects }: Pick<Ability, 'effects'>, self: Fighter, foe: Fighter, force = 1): Yield {
  let [harm, healing] = [0, 0];
  for (const effect of effects) {
    const doses = Math.max(1, effect.duration ?? 1);
    if (targetOf(effect) === 'self') {
      if (effect.type === 'heal') healing += doses * amountOf(effect, statOf(self, 'health'));
    } else if (effect.type === 'strike') {
      harm += Math.max(1, statOf(self, 'attack') * (effect.multiplier ?? 1) * force - statOf(foe, 'defense'));
    } else if (effect.type === 'direct_damage') {
      harm += doses * Math.max(1, amountOf(effect, statOf(foe, 'health')));
    }
  }
  return { harm, healing };
}

/**
 * Applies the effects in order, until either side falls. `force` multiplies the strikes, for a critical hit, and a foe
 * that is `guarded` takes half of all the damage, later doses included. Using an ability again renews what it left
 * behind and does not stack it.
 */
export function applyAbility(
  ability: Ability,
  self: Fighter,
  foe: Fighter,
  random: Random,
  force = 1,
  guarded = false,
): AbilityUsed {
  const sides = { self, foe };
  for (const target of new Set(ability.effects.map(targetOf))) sides[target] = cleansed(sides[target], ability.name);

  const outcomes: FightOutcome[] = [];
  for (const effect of ability.effects) {
    if (sides.self.health <= 0 || sides.foe.health <= 0) break;
    const target = targetOf(effect);
    const about = { target, ability: ability.name };
    const before = sides[target];
    const rounds = effect.duration !== undefined && effect.duration > 0 ? effect.duration : undefined;
    const landed = (amount: number): number =>
      guarded && target === 'foe' && effect.type !== 'heal' ? pastGuard(amount) : amount;

    if (effect.type === 'strike') {
      const amount = landed(blowDamage(sides.self, before, (effect.multiplier ?? 1) * force, random));
      sides[target] = damage(before, amount);
      outcomes.push({ type: 'struck', ...about, amount });
    } else if (effect.type === 'attribute_modifier') {
      const stat = effect.attribute ?? 'attack';
      const exact = amountOf(effect, before.base[stat]);
      const amount = stat === 'health' ? Math.round(exact) : Math.round(exact * 100) / 100;
      // The round in which it is used is spent on using it, so it does not count.
      const term = rounds && { until: before.round + rounds };
      sides[target] = modify(before, { stat, amount, source: ability.name, ...term });
      outcomes.push({ type: 'modified', ...about, amount, stat, ...(rounds && { rounds }) });
    } else {
      const amount = landed(Math.max(1, Math.round(amountOf(effect, statOf(before, 'health')))));
      const until = before.round + (rounds ?? 1) - 1;
      const dose = { ability: ability.name, type: effect.type, amount, from: before.round + 1, until };
      const [after, outcome] = dosed(before, dose);
      sides[target] = dose.until >= dose.from ? { ...after, lingering: [...after.lingering, dose] } : after;
      outcomes.push({ ...outcome, target, ...(rounds && { rounds }) });
    }
  }
  return { ...sides, outcomes };
}

/** Ends a round for one fighter: poison and regeneration act, then what has run out ends. Call it for both sides. */
export function tickRound(before: Fighter): RoundTicked {
  const { round } = before;
  const outcomes: FightOutcome[] = [];
  let fighter = before;
  for (const dose of before.lingering) {
    if (dose.from > round || fighter.health <= 0) continue;
    const [after, outcome] = dosed(fighter, dose);
    fighter = after;
    if (outcome.amount > 0) outcomes.push(outcome);
  }
  for (const modifier of ending(fighter, (held) => runsOut(held, round))) {
    fighter = lift(fighter, modifier);
    const { stat, amount, source = '' } = modifier;
    outcomes.push({ type: 'expired', target: 'self', ability: String(source), amount, stat });
  }
  const lingering = fighter.lingering.filter((dose) => !runsOut(dose, round));
  return { fighter: { ...fighter, lingering, round: round + 1 }, outcomes };
}

function dosed(before: Fighter, { type, amount, ability }: Lingering): [Fighter, FightOutcome] {
  if (type === 'direct_damage') return [damage(before, amount), { type: 'damaged', target: 'self', ability, amount }];
  const after = heal(before, amount);
  return [after, { type: 'healed', target: 'self', ability, amount: after.health - before.health }];
}

function cleansed(fighter: Fighter, ability: string): Fighter {
  const lifted = ending(fighter, ({ source }) => source === ability).reduce(lift<Fighter>, fighter);
  return { ...lifted, lingering: lifted.lingering.filter((dose) => dose.ability !== ability) };
}

export function targetOf(effect: AbilityEffect): 'self' | 'foe' {
  if (effect.target) return effect.target;
  const helps = effect.type === 'heal' || (effect.type === 'attribute_modifier' && amountOf(effect, 100) > 0);
  return helps ? 'self' : 'foe';
}

function amountOf({ value = 0, percent = 0 }: AbilityEffect, whole: number): number {
  return value + (whole * percent) / 100;
}
