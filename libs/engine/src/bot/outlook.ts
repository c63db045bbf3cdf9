import { bitOf, cellsOf, distance, neighboursOf, spread } from '../board/hex';
import { cardOf, type Duel, leaderUnit, rivalOf, type Seat, takenCells } from '../duel/duel';
import { DUEL_RULES } from '../duel/rules';
import { advantage, promise, worth } from './worth';

// In the points of `worth`.
/** The shares of its menace that count for the seat about to play, and for the one that must wait. */
const OWN_MENACE = 0.6;
const RIVAL_MENACE = 0.2;
const RIVAL_CARD = 1;
/** What a spell in the hand is worth over any other card, for each point of its cost. */
const KEPT_SPELL = 0.3;
/** A leader within reach of enough attack to fall. */
const LETHAL = 40;

/** How well the duel stands for a seat whose turn has just begun. */
export function outlook(duel: Duel, seat: Seat): number {
  if (duel.result) return advantage(duel, seat);
  const rival = rivalOf(seat);
  const side = duel.sides[seat];
  let points = advantage(duel, seat) - RIVAL_CARD * duel.sides[rival].hand.length;
  for (const id of side.hand) {
    const { type, cost } = cardOf(side, id);
    if (type === 'spell' && cost <= DUEL_RULES.maxMana) points += KEPT_SPELL * cost;
  }
  points += OWN_MENACE * menace(duel, seat) - RIVAL_MENACE * menace(duel, rival);
  return points + footing(duel, seat) - footing(duel, rival);
}

/** Its effects to come, its leader's room for new units, and how near its units are to the enemy leader. */
function footing(duel: Duel, seat: Seat): number {
  const [leader, prey] = [leaderUnit(duel, seat), leaderUnit(duel, rivalOf(seat))];
  if (!leader || !prey) return 0;
  // With `nextId` at 0, every unit and lasting effect counts as just played.
  let points = 0.5 * promise({ ...duel, active: seat, nextId: 0 }, duel);
  points += 0.3 * Math.min(3, cellsOf(neighboursOf(leader.cell) & ~takenCells(duel)).length);
  for (const unit of duel.units)
    if (unit.seat === seat && !unit.leader) points -= 0.15 * Math.max(0, distance(unit.cell, prey.cell) - unit.range);
  return points;
}

/** What the seat's units could kill and wound in one turn, the prey that is dearest for its health first. */
function menace(duel: Duel, seat: Seat): number {
  const taken = takenCells(duel);
  let hunters = duel.units
    .filter((unit) => unit.seat === seat && unit.attack > 0)
    .map((unit) => ({ attack: unit.attack, cells: spread(spread(bitOf(unit.cell), unit.speed, taken), unit.range) }))
    .sort((a, b) => b.attack - a.attack);
  const preys = duel.units
    .filter((unit) => unit.seat !== seat)
    .map((unit) => ({ bit: bitOf(unit.cell), health: unit.health, prize: unit.leader ? LETHAL : worth(unit) }))
    .sort((a, b) => b.prize / b.health - a.prize / a.health);
  let points = 0;
  let alive = 0;
  for (const { bit, health, prize } of preys) {
    let left = health;
    const spare = hunters.filter(({ attack, cells }) => {
      if (left <= 0 || !(cells & bit)) return true;
      left -= attack;
      return false;
    });
    if (left > 0) alive |= bit;
    else [points, hunters] = [points + prize, spare];
  }
  for (const { attack, cells } of hunters) if (cells & alive) points += 0.8 * attack;
  return points;
}
