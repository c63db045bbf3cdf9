import { distance } from '../board/hex';
import { EFFECT_KINDS, type Stage, termsOf } from '../decks/effect-types';
import type { Duel, Seat, Unit } from '../duel/duel';
import { addFirings, type Firing, lingeringFiring, NO_CLASH, targetsOf } from '../duel/firing';
import { standing } from '../duel/fold';
import { canAttack, canMove } from '../duel/legal';

// Everything is priced in points of about one attack or one health on an ordinary unit.
export const VICTORY = 1e9;
const CARD_IN_HAND = 1.2;
/** A modifier that will run out counts for this share of one that will not. */
const PASSING = 0.35;

/** How much better the duel stands for the seat than for its rival, leaving aside where the units are. */
export function advantage(duel: Duel, seat: Seat): number {
  if (duel.result) return duel.result.winner === null ? 0 : duel.result.winner === seat ? VICTORY : -VICTORY;
  let points = duel.sides[seat].hand.length * CARD_IN_HAND;
  for (const unit of duel.units) points += unit.seat === seat ? worth(unit) : -worth(unit);
  return points;
}

export function worth(unit: Unit): number {
  let { attack, health } = unit;
  let mobility = Math.min(unit.speed, 4) + 2 * Math.min(unit.range, 4);
  for (const { stat, amount, until } of unit.modifiers) {
    if (until === undefined) continue;
    const fleeting = amount * (1 - PASSING);
    if (stat === 'attack') attack = Math.min(Math.max(attack, unit.card.attack), Math.max(0, attack - fleeting));
    else if (stat === 'health') health = Math.max(1, health - fleeting);
    else mobility -= Math.sign(amount) * (1 - PASSING);
  }
  // The lower a leader's health, the dearer each point of it.
  const life = unit.leader ? 0.4 * health + 5 * Math.sqrt(health) : 1.5 + 0.8 * health;
  return life + 1.1 * attack + 0.4 * mobility + 0.6 * unit.card.effects.length;
}

/** The attack that the active seat can still bring to bear in this turn, were no path blocked. */
export function strikingPower(duel: Duel): number {
  let power = 0;
  for (const unit of duel.units) {
    if (!canAttack(duel, unit)) continue;
    const span = unit.range + (canMove(duel, unit) ? unit.speed : 0);
    if (duel.units.some(({ seat, cell }) => seat !== unit.seat && distance(unit.cell, cell) <= span))
      power += unit.attack;
  }
  return power;
}

/** What the last card played will do on later turns, if the units stay where they are. */
export function promise(before: Duel, after: Duel): number {
  const seat = before.active;
  const begun = after.ongoing.filter(({ id }) => id >= before.nextId);
  const scene = { ...after, ongoing: begun };
  const firings: Firing[] = begun.filter(({ kind }) => kind === 'lingering').map(lingeringFiring);
  for (const unit of after.units) {
    if (unit.seat !== seat || (unit.id < before.nextId && !unit.leader)) continue;
    const own = unit.leader ? { ...unit, card: { ...unit.card, effects: [] } } : unit;
    addFirings(firings, scene, own, 'turn_start', NO_CLASH);
    addFirings(firings, scene, own, 'turn_end', NO_CLASH);
  }

  // An attached trigger may reach nobody yet, and is taken on trust.
  let points = 2 * begun.filter(({ kind }) => kind === 'attached').length;
  const side = (id: number): number => (standing(after, id).seat === seat ? 1 : -1);
  const appraiser: Stage = {
    damage: (id, amount) => void (points -= 0.8 * side(id) * Math.min(amount, standing(after, id).health)),
    heal: (id, amount) => void (points += 0.3 * side(id) * Math.min(amount, standing(after, id).maxHealth)),
    modify: (id, _attribute, amount) => void (points += 0.4 * side(id) * amount),
    destroy: (id) => void (points -= 0.5 * side(id) * worth(standing(after, id))),
    draw: (count) => void (points += CARD_IN_HAND * Math.min(count, 3)),
  };
  for (const firing of firings) {
    for (const effect of firing.effects)
      EFFECT_KINDS[effect.type].apply(appraiser, targetsOf(after, firing, effect), termsOf(effect));
  }
  return points;
}
