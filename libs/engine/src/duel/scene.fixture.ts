import { type Decision, Random } from '@fragua/kernel';
import { type Cell, cellAt, CELLS, placeOf } from '../board/hex';
import type { Card, Deck, Effect, UnitCard } from '../decks/deck';
import type { DuelAction } from './actions';
import { decideDuel } from './decide';
import { type Duel, rivalOf, type Seat, type Side, type Unit, unitAt } from './duel';
import type { DuelAdvanced } from './events';
import { applyFact, draftOf, evolveDuel } from './fold';
import { duelLog, type DuelLogEntry } from './log';
import { startDuel } from './start';

export function effect(
  trigger: Effect['trigger'],
  type: Effect['type'],
  target_type: Effect['target_type'],
  rest: Partial<Effect> = {},
): Effect {
  return { type, target_type, trigger, filter: 'any', duration: 0, value: 1, ...rest };
}

/** Unless told otherwise: free, 2 attack, 10 health, speed 2, range 1. */
export function unit(fields: Partial<UnitCard> = {}, ...effects: Effect[]): UnitCard {
  const stats = { attack: 2, health: 10, speed: 2, range: 1 };
  return { id: 1, name: 'Peón', description: '', cost: 0, copies: 1, type: 'unit', ...stats, effects, ...fields };
}

export function legend(fields: Partial<UnitCard> = {}, ...effects: Effect[]): UnitCard {
  return unit({ name: 'Reina', type: 'legend', health: 20, ...fields }, ...effects);
}

export function spell(...effects: Effect[]): Card {
  return { id: 1, name: 'Conjuro', description: '', cost: 0, copies: 1, type: 'spell', effects };
}

export function deckOf(...cards: Card[]): Deck {
  return { name: 'Prueba', cards: cards.map((card, index) => ({ ...card, id: index + 1 })) };
}

export interface Seating {
  readonly me: Seat;
  readonly goes: 'first' | 'second';
}

export const SEATINGS: readonly Seating[] = [
  { me: 0, goes: 'first' },
  { me: 1, goes: 'second' },
  { me: 1, goes: 'first' },
  { me: 0, goes: 'second' },
];

/**
 * A duel set up by hand, beginning on my first turn with empty hands. Cells are named as if I had started at C7, and are
 * flipped when I go second, so that one script tests both sides of the board.
 */
export class Scene {
  duel: Duel;
  /** Of the latest action. */
  log: DuelLogEntry[];
  readonly me: Seat;
  readonly foe: Seat;
  private readonly random = new Random('scene');

  constructor(
    private readonly seating: Seating,
    mine: UnitCard = legend(),
    theirs: UnitCard = legend(),
  ) {
    this.me = seating.me;
    this.foe = rivalOf(this.me);
    const decks = this.me === 0 ? ([deckOf(mine), deckOf(theirs)] as const) : ([deckOf(theirs), deckOf(mine)] as const);
    const started = startDuel(decks, this.random, { first: seating.goes === 'first' ? this.me : this.foe });
    this.duel = evolveDuel(undefined, started);
    this.log = duelLog(undefined, started);
    if (this.duel.active !== this.me && !this.duel.result) this.pass();
  }

  cell(cell: Cell): Cell {
    if (this.seating.goes === 'first') return cell;
    const { column } = placeOf(cell);
    return cellAt(column, CELLS.filter((other) => other[0] === cell[0]).length - Number(cell[1])) ?? cell;
  }

  at(cell: Cell): Unit | undefined {
    return unitAt(this.duel, this.cell(cell));
  }

  health(...cells: Cell[]): (number | undefined)[] {
    return cells.map((cell) => this.at(cell)?.health);
  }

  /** Puts a unit on the board, ready to act, without playing it. */
  ally(cell: Cell, card: UnitCard = unit()): this {
    return this.place(this.me, cell, card);
  }

  enemy(cell: Cell, card: UnitCard = unit()): this {
    return this.place(this.foe, cell, card);
  }

  wound(cell: Cell, health: number): this {
    const units = this.duel.units.map((other) => (other === this.at(cell) ? { ...other, health } : other));
    this.duel = { ...this.duel, units };
    return this;
  }

  /** Adds a card to a deck, and gives its id. */
  give(card: Card, where?: 'hand' | 'pile' | 'discards', seat: Seat = this.duel.active): number {
    const draft = draftOf(this.duel);
    const side = draft.sides[seat];
    const id = side.deck.cards.length + 1;
    side.deck = deckOf(...side.deck.cards, card);
    if (where) side[where] = [...side[where], id];
    this.duel = draft;
    return id;
  }

  get mine(): Side {
    return this.duel.sides[this.me];
  }

  play(card: Card, cell?: Cell, target?: Cell): this {
    const id = this.give(card, 'hand');
    return this.act({ type: 'play', card: id, cell: cell && this.cell(cell), target: target && this.cell(target) });
  }

  cast(card: Card, target?: Cell): this {
    return this.play(card, undefined, target);
  }

  move(from: Cell, to: Cell): this {
    return this.act({ type: 'move', from: this.cell(from), to: this.cell(to) });
  }

  attack(from: Cell, to: Cell): this {
    return this.act({ type: 'attack', from: this.cell(from), to: this.cell(to) });
  }

  pass(times = 1): this {
    for (let passed = 0; passed < times; passed++) this.act({ type: 'pass' });
    return this;
  }

  /** What `look` sees now and after each of so many passes. */
  overTurns<T>(passes: number, look: () => T): T[] {
    return [look(), ...Array.from({ length: passes }, () => (this.pass(), look()))];
  }

  /** The names of the cards that fired in the latest action, in order. */
  get fired(): string[] {
    return this.log.flatMap((entry) => (entry.type === 'triggered' ? [entry.name] : []));
  }

  attempt(action: DuelAction, seat: Seat = this.duel.active): Decision<DuelAdvanced> {
    return decideDuel(this.duel, seat, action, this.random);
  }

  act(action: DuelAction, seat: Seat = this.duel.active): this {
    const decision = this.attempt(action, seat);
    if (decision.status === 'refused') throw new Error(`Refused: ${JSON.stringify(decision)}`);
    for (const event of decision.events) {
      this.log = duelLog(this.duel, event);
      this.duel = evolveDuel(this.duel, event);
    }
    return this;
  }

  private place(seat: Seat, cell: Cell, card: UnitCard): this {
    const id = this.give(card, undefined, seat);
    const draft = { ...draftOf(this.duel), turn: 0 };
    applyFact(draft, {
      type: 'entered',
      unit: draft.nextId,
      seat,
      card: id,
      cell: this.cell(cell),
      target: null,
      leader: false,
    });
    this.duel = { ...draft, turn: this.duel.turn };
    return this;
  }
}
