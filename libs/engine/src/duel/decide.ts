import { accept, type Decision, type Random, refusal } from '@fragua/kernel';
import type { Cell } from '../board/hex';
import type { Effect } from '../decks/deck';
import type { DuelAction, Play } from './actions';
import { Chain, lastTurnOf } from './chain';
import { cardOf, type Duel, rivalOf, type Seat, type Unit, unitAt, unitById } from './duel';
import type { DuelAdvanced } from './events';
import { castFiring } from './firing';
import { draftOf, standing } from './fold';
import { objection } from './legal';
import { Table } from './table';
import { endTurn } from './turns';

/** One `DuelAdvanced`, or `not_your_turn`, or `illegal_move` with the details of `illegalMoveSchema`. */
export function decideDuel(duel: Duel, seat: Seat, action: DuelAction, random: Random): Decision<DuelAdvanced> {
  if (duel.result) return refusal('illegal_move', { reason: 'duel_over' });
  if (action.type !== 'surrender' && action.type !== 'forfeit') {
    if (seat !== duel.active) return refusal('not_your_turn');
    const illegal = action.type === 'timeout' ? undefined : objection(duel, action);
    if (illegal) return refusal('illegal_move', illegal);
  }
  return accept({ type: 'DuelAdvanced', seat, action, facts: playOut(duel, seat, action, random).facts });
}

/** Plays out an action that is known to be legal. The table holds the facts and the duel that follows. */
export function playOut(duel: Duel, seat: Seat, action: DuelAction, random: Random): Table {
  const table = new Table(draftOf(duel), random);
  switch (action.type) {
    case 'play':
      play(table, action);
      break;
    case 'move':
      table.record({ type: 'moved', unit: occupant(duel, action.from).id, to: action.to });
      break;
    case 'attack':
      attack(table, occupant(duel, action.from), occupant(duel, action.to));
      break;
    case 'pass':
      endTurn(table, 0);
      break;
    case 'timeout':
      endTurn(table, duel.sides[seat].timeouts + 1);
      break;
    case 'surrender':
    case 'forfeit':
      table.end(rivalOf(seat), action.type);
      break;
  }
  return table;
}

function play(table: Table, move: Play): void {
  const { duel } = table;
  const seat = duel.active;
  const card = cardOf(duel.sides[seat], move.card);
  const { cell = null, target = null } = move;
  const chain = new Chain(table);
  table.record({ type: 'played', seat, card: card.id, mana: duel.sides[seat].mana - card.cost, cell, target });

  if (cell) {
    const unit = duel.nextId;
    table.record({ type: 'entered', unit, seat, card: card.id, cell, target, leader: false });
    chain.trigger(standing(duel, unit), 'on_play');
    return chain.run();
  }
  for (const effect of card.effects) {
    if (effect.trigger === 'on_play') continue;
    const until = attachedUntil(duel, effect);
    table.begin({ kind: 'attached', seat, name: card.name, effect, until, target, source: null, units: [] });
  }
  chain.add(castFiring(seat, card, 'on_play', target));
  chain.run();
  // Only now, so that a spell that draws cannot draw itself.
  if (!duel.result) table.record({ type: 'discarded', seat, card: card.id });
}

function attachedUntil(duel: Duel, { trigger, duration }: Effect): number | null {
  if (duration <= 0) return duration === 0 ? duel.turn : null;
  // This turn's start has gone by, so N rounds reach one turn further to hold N of them.
  return lastTurnOf(duel, duration) + (trigger === 'turn_start' ? 1 : 0);
}

function attack(table: Table, attacker: Unit, defender: Unit): void {
  const clash = { attacker: attacker.id, defender: defender.id };
  const chain = new Chain(table);
  table.record({ type: 'attacked', unit: attacker.id, defender: defender.id });
  chain.trigger(attacker, 'on_attack', clash);
  chain.trigger(defender, 'on_defend', clash);
  chain.run();

  const striker = unitById(table.duel, attacker.id);
  const struck = unitById(table.duel, defender.id);
  if (!striker || !struck || table.duel.result) return;
  chain.strike(striker, struck);
  chain.run();
}

function occupant(duel: Duel, cell: Cell): Unit {
  const unit = unitAt(duel, cell);
  if (!unit) throw new Error(`No unit stands on ${cell}`);
  return unit;
}
