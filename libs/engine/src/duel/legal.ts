import { bitOf, type Cell, CELLS, cellsOf, distance, neighboursOf, reach } from '../board/hex';
import { needsTarget } from '../decks/deck';
import type { IllegalMove, Move, Play } from './actions';
import { cardOf, type Duel, leaderUnit, type Seat, takenCells, type Unit, unitAt } from './duel';
import { DUEL_RULES } from './rules';

/** Every move that the seat may make now, each once; none out of turn. `pass` is the last. */
export function legalMoves(duel: Duel, seat: Seat = duel.active): Move[] {
  const moves: Move[] = [];
  if (duel.result || seat !== duel.active) return moves;
  if (duel.plays < DUEL_RULES.playsPerTurn) addPlays(duel, moves);

  const taken = takenCells(duel);
  for (const unit of duel.units) {
    if (!canAttack(duel, unit)) continue;
    const from = unit.cell;
    if (canMove(duel, unit))
      for (const to of cellsOf(reach(from, unit.speed, taken))) moves.push({ type: 'move', from, to });
    for (const other of duel.units) if (inRange(unit, other)) moves.push({ type: 'attack', from, to: other.cell });
  }
  moves.push({ type: 'pass' });
  return moves;
}

function addPlays(duel: Duel, moves: Move[]): void {
  const side = duel.sides[duel.active];
  let entries: Cell[] | undefined;
  side.hand.forEach((id, position) => {
    const card = cardOf(side, id);
    if (card.cost > side.mana || side.hand.indexOf(id) < position) return;
    const aimed = needsTarget(card);
    if (card.type === 'spell') {
      if (aimed) for (const target of CELLS) moves.push({ type: 'play', card: id, target });
      else moves.push({ type: 'play', card: id });
      return;
    }
    for (const cell of (entries ??= entryCells(duel))) {
      if (aimed) for (const target of CELLS) moves.push({ type: 'play', card: id, cell, target });
      else moves.push({ type: 'play', card: id, cell });
    }
  });
}

/** Whether the unit still has its attack in this turn, be there an enemy in range or not. */
export function canAttack(duel: Duel, unit: Unit): boolean {
  return !duel.result && unit.seat === duel.active && unit.enteredOn < duel.turn && unit.attackedOn < duel.turn;
}

export function canMove(duel: Duel, unit: Unit): boolean {
  return canAttack(duel, unit) && unit.movedOn < duel.turn && unit.speed > 0;
}

function inRange(unit: Unit, other: Unit): boolean {
  return other.seat !== unit.seat && distance(unit.cell, other.cell) <= unit.range;
}

function entryCells(duel: Duel): Cell[] {
  const leader = leaderUnit(duel, duel.active);
  return leader ? cellsOf(neighboursOf(leader.cell) & ~takenCells(duel)) : [];
}

/** Why the active seat may not make this move; nothing if it may. */
export function objection(duel: Duel, move: Move): IllegalMove | undefined {
  if (move.type === 'pass') return undefined;
  if (move.type === 'play') return playObjection(duel, move);

  const cell = move.from;
  const unit = unitAt(duel, cell);
  if (!unit) return { reason: 'no_unit', cell };
  if (unit.seat !== duel.active) return { reason: 'not_your_unit', cell };
  if (unit.enteredOn === duel.turn) return { reason: 'just_entered', cell };
  if (unit.attackedOn === duel.turn) return { reason: 'already_attacked', cell };
  return move.type === 'move' ? moveObjection(duel, unit, move.to) : attackObjection(duel, unit, move.to);
}

function playObjection(duel: Duel, { card: id, cell, target }: Play): IllegalMove | undefined {
  const side = duel.sides[duel.active];
  if (!side.hand.includes(id)) return { reason: 'card_not_in_hand' };
  const card = cardOf(side, id);
  if (duel.plays >= DUEL_RULES.playsPerTurn) return { reason: 'play_limit', have: DUEL_RULES.playsPerTurn };
  if (card.cost > side.mana) return { reason: 'not_enough_mana', need: card.cost, have: side.mana };

  if (card.type === 'spell') {
    if (cell) return { reason: 'cell_not_needed', cell };
  } else {
    const cells = entryCells(duel);
    if (cells.length === 0) return { reason: 'no_room' };
    if (!cell) return { reason: 'cell_required', cells };
    if (!cells.includes(cell)) return { reason: unitAt(duel, cell) ? 'cell_taken' : 'not_next_to_leader', cell, cells };
  }
  if (needsTarget(card)) return target ? undefined : { reason: 'target_required' };
  return target && { reason: 'target_not_needed', cell: target };
}

function moveObjection(duel: Duel, unit: Unit, cell: Cell): IllegalMove | undefined {
  if (unit.movedOn === duel.turn) return { reason: 'already_moved', cell: unit.cell };
  const taken = takenCells(duel);
  const reached = reach(unit.cell, unit.speed, taken);
  if (reached & bitOf(cell)) return undefined;

  const cells = cellsOf(reached);
  if (taken & bitOf(cell)) return { reason: 'cell_taken', cell, cells };
  const need = distance(unit.cell, cell);
  return need > unit.speed
    ? { reason: 'too_far', cell, cells, need, have: unit.speed }
    : { reason: 'path_blocked', cell, cells };
}

function attackObjection(duel: Duel, unit: Unit, cell: Cell): IllegalMove | undefined {
  const defender = unitAt(duel, cell);
  if (defender && inRange(unit, defender)) return undefined;

  const cells = duel.units.filter((other) => inRange(unit, other)).map((other) => other.cell);
  if (!defender) return { reason: 'no_target', cell, cells };
  if (defender.seat === unit.seat) return { reason: 'own_unit', cell, cells };
  return { reason: 'out_of_range', cell, cells, need: distance(unit.cell, cell), have: unit.range };
}
