import { withModifier, withoutModifier } from '../effects/body';
import { bySeat, cardOf, type Duel, type Side, type Unit, unitById } from './duel';
import type { DuelEvent, DuelStarted, Fact } from './events';

type Mutable<T> = { -readonly [K in keyof T]: T[K] };

/** A private copy of a duel that facts are written into. What it shares with the original is replaced, never changed. */
export interface Draft extends Mutable<Duel> {
  sides: [Mutable<Side>, Mutable<Side>];
  units: Unit[];
}

/** `duel` is undefined before `DuelStarted`. It runs no rule, so a past duel replays the same after the rules change. */
export function evolveDuel(duel: Duel | undefined, event: DuelEvent): Duel {
  const draft = draftBefore(duel, event);
  for (const fact of event.facts) applyFact(draft, fact);
  return draft;
}

/** The duel after each of its events. */
export function replayDuel(events: readonly DuelEvent[]): Duel[] {
  let duel: Duel | undefined;
  return events.map((event) => (duel = evolveDuel(duel, event)));
}

export function draftBefore(duel: Duel | undefined, event: DuelEvent): Draft {
  if (event.type === 'DuelStarted') return emptyBoard(event);
  if (!duel) throw new Error('A duel begins with DuelStarted');
  return draftOf(duel);
}

export function draftOf(duel: Duel): Draft {
  const { first, turn, active, plays, outcomes, sides, units, ongoing, nextId, lastMove, result } = duel;
  const copies: Draft['sides'] = [copyOfSide(sides[0]), copyOfSide(sides[1])];
  return {
    first,
    turn,
    active,
    plays,
    outcomes,
    sides: copies,
    units: units.slice(),
    ongoing,
    nextId,
    lastMove,
    result,
  };
}

export function emptyBoard({ decks, first, piles }: Pick<DuelStarted, 'decks' | 'first' | 'piles'>): Draft {
  const sides = bySeat((seat) => ({
    deck: decks[seat],
    hand: [],
    pile: piles[seat],
    discards: [],
    mana: 0,
    timeouts: 0,
  }));
  return {
    first,
    turn: 0,
    active: first,
    plays: 0,
    outcomes: 0,
    sides,
    units: [],
    ongoing: [],
    nextId: 1,
    lastMove: null,
    result: null,
  };
}

export function applyFact(duel: Draft, fact: Fact): void {
  duel.outcomes++;
  switch (fact.type) {
    case 'turn_started':
      duel.turn = fact.turn;
      duel.active = fact.seat;
      duel.plays = 0;
      duel.outcomes = 0;
      duel.sides[fact.seat].mana = fact.mana;
      return;
    case 'turn_ended':
      duel.sides[fact.seat].timeouts = fact.timeouts;
      return;
    case 'drew': {
      const side = duel.sides[fact.seat];
      side.pile = side.pile.slice(1);
      side.hand = [...side.hand, fact.card];
      return;
    }
    case 'reshuffled':
      duel.sides[fact.seat].pile = fact.pile;
      duel.sides[fact.seat].discards = [];
      return;
    case 'played': {
      const { seat, card, cell, target } = fact;
      const side = duel.sides[seat];
      side.hand = side.hand.toSpliced(side.hand.indexOf(card), 1);
      side.mana = fact.mana;
      duel.plays++;
      duel.lastMove = { seat, move: { type: 'play', card, ...(cell && { cell }), ...(target && { target }) } };
      return;
    }
    case 'discarded':
      duel.sides[fact.seat].discards = [...duel.sides[fact.seat].discards, fact.card];
      return;
    case 'entered':
      duel.units.push(newUnit(duel, fact));
      duel.nextId = fact.unit + 1;
      return;
    case 'moved': {
      const unit = rewrite(duel, fact.unit);
      duel.lastMove = { seat: unit.seat, move: { type: 'move', from: unit.cell, to: fact.to } };
      unit.cell = fact.to;
      unit.movedOn = duel.turn;
      return;
    }
    case 'attacked': {
      const unit = rewrite(duel, fact.unit);
      const to = standing(duel, fact.defender).cell;
      duel.lastMove = { seat: unit.seat, move: { type: 'attack', from: unit.cell, to } };
      unit.attackedOn = duel.turn;
      return;
    }
    case 'struck':
    case 'damaged':
    case 'healed':
      rewrite(duel, fact.unit).health = fact.health;
      return;
    case 'modified':
    case 'expired': {
      const unit = rewrite(duel, fact.unit);
      const { stat } = fact.modifier;
      unit.modifiers = (fact.type === 'modified' ? withModifier : withoutModifier)(unit.modifiers, fact.modifier);
      unit[stat === 'health' ? 'maxHealth' : stat] = fact.value;
      unit.health = fact.health;
      return;
    }
    case 'destroyed':
      rewrite(duel, fact.unit).health = 0;
      return;
    case 'died':
      duel.units.splice(duel.units.indexOf(standing(duel, fact.unit)), 1);
      return;
    case 'began':
      duel.ongoing = [...duel.ongoing, fact.ongoing];
      duel.nextId = fact.ongoing.id + 1;
      return;
    case 'faded':
      duel.ongoing = duel.ongoing.filter(({ id }) => id !== fact.id);
      return;
    case 'ended':
      duel.result = fact.result;
      return;
    case 'triggered':
    case 'chain_stopped':
      return;
  }
}

export function standing(duel: Duel, id: number): Unit {
  const unit = unitById(duel, id);
  if (!unit) throw new Error(`Unit ${id} is not on the board`);
  return unit;
}

/** Puts a copy of the unit in its place, and hands out that copy to be changed. */
function rewrite(duel: Draft, id: number): Mutable<Unit> {
  const unit = standing(duel, id);
  const copy = copyOfUnit(unit);
  duel.units[duel.units.indexOf(unit)] = copy;
  return copy;
}

// Spelled out because most facts copy a unit, and a spread takes several times as long.
// prettier-ignore
export function copyOfUnit(unit: Unit): Mutable<Unit> {
  return {
    id: unit.id, seat: unit.seat, cell: unit.cell, card: unit.card, leader: unit.leader, target: unit.target,
    attack: unit.attack, health: unit.health, maxHealth: unit.maxHealth, speed: unit.speed, range: unit.range,
    modifiers: unit.modifiers, enteredOn: unit.enteredOn, movedOn: unit.movedOn, attackedOn: unit.attackedOn,
  };
}

function copyOfSide({ deck, hand, pile, discards, mana, timeouts }: Side): Mutable<Side> {
  return { deck, hand, pile, discards, mana, timeouts };
}

function newUnit(
  duel: Duel,
  { unit: id, seat, card: cardId, cell, target, leader }: Extract<Fact, { type: 'entered' }>,
): Unit {
  const card = cardOf(duel.sides[seat], cardId);
  if (card.type === 'spell') throw new Error(`Card ${cardId} is a spell`);
  const { attack, health, speed, range } = card;
  return {
    id,
    seat,
    cell,
    card,
    leader,
    target,
    attack,
    health,
    maxHealth: health,
    speed,
    range,
    modifiers: [],
    enteredOn: duel.turn,
    movedOn: 0,
    attackedOn: 0,
  };
}
