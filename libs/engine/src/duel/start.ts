import type { Language, Random } from '@fragua/kernel';
import { HOMES } from '../board/hex';
import { type Deck, leaderOf, type UnitCard } from '../decks/deck';
import { Chain } from './chain';
import { bySeat, type Pair, rivalOf, type Seat } from './duel';
import type { DuelStarted } from './events';
import { emptyBoard } from './fold';
import { DUEL_RULES } from './rules';
import { Table } from './table';
import { startTurn } from './turns';

export interface DuelOptions {
  /** Drawn at random unless given. */
  readonly first?: Seat;
  /** Names the leader of a deck that has no legend. */
  readonly language?: Language;
}

const PLAIN_LEADER: Readonly<Record<Language, string>> = { es: 'Líder', en: 'Leader' };

/** Shuffles, places the leaders, deals, and starts the first turn. `decks[0]` is seat 0's. */
export function startDuel(chosen: Pair<Deck>, random: Random, options: DuelOptions = {}): DuelStarted {
  const first = options.first ?? (random.chance(0.5) ? 0 : 1);
  const leaders = bySeat((seat) => leaderOf(chosen[seat], PLAIN_LEADER[options.language ?? 'es']));
  const decks = bySeat((seat) => withLeader(chosen[seat], leaders[seat]));
  const piles = bySeat((seat) => random.shuffle(drawableCards(decks[seat], leaders[seat])));
  const table = new Table(emptyBoard({ decks, first, piles }), random);
  const { duel } = table;
  const order = [first, rivalOf(first)];

  for (const seat of order) {
    const cell = seat === first ? HOMES.first : HOMES.second;
    table.record({
      type: 'entered',
      unit: duel.nextId,
      seat,
      card: leaders[seat].id,
      cell,
      target: null,
      leader: true,
    });
  }
  const chain = new Chain(table);
  for (const leader of duel.units) chain.trigger(leader, 'on_play');
  chain.run();

  if (!duel.result) {
    for (const seat of order) table.draw(seat, DUEL_RULES.openingHand);
    startTurn(table, first);
  }
  return { type: 'DuelStarted', decks, first, piles, facts: table.facts };
}

function withLeader(deck: Deck, leader: UnitCard): Deck {
  return deck.cards.includes(leader) ? deck : { ...deck, cards: [leader, ...deck.cards] };
}

function drawableCards({ cards }: Deck, leader: UnitCard): number[] {
  return cards.flatMap((card) => Array<number>(card.copies - (card === leader ? 1 : 0)).fill(card.id));
}
