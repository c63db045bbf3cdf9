import { z } from 'zod';
import { type Card, cardSchema, titleOf } from '../decks/deck';
import { ATTRIBUTES } from '../decks/vocabulary';
import type { Move } from './actions';
import {
  bySeat,
  cardOf,
  type Duel,
  duelResultSchema,
  lastMoveSchema,
  ongoingSchema,
  roundOf,
  type Seat,
  seatSchema,
  type Side,
  unitSchema,
} from './duel';
import { copyOfUnit } from './fold';
import { canAttack, canMove, legalMoves } from './legal';
import { DUEL_RULES } from './rules';

// The rules never pass these. A duel that was stored before they had limits may, and then its newest are shown.
const MOST_ONGOING = 2 * DUEL_RULES.maxOngoing;
const MOST_MODIFIERS = DUEL_RULES.maxModifiers + ATTRIBUTES.length;

const playerSchema = z.object({
  /** The deck's name. */
  deck: z.string(),
  mana: z.int(),
  handSize: z.int(),
  pileSize: z.int(),
  discardSize: z.int(),
  timeouts: z.int(),
});

export const duelViewSchema = z.object({
  /** Null for a spectator. */
  viewer: seatSchema.nullable(),
  /** The seat that went first, and started at the bottom of the board. */
  first: seatSchema,
  turn: z.int(),
  round: z.int(),
  active: seatSchema,
  plays: z.int(),
  players: z.tuple([playerSchema, playerSchema]),
  /** The viewer's own; empty for a spectator. */
  hand: z.array(cardSchema),
  units: z.array(unitSchema.extend({ name: z.string(), canMove: z.boolean(), canAttack: z.boolean() })),
  ongoing: z.array(ongoingSchema).readonly(),
  lastMove: lastMoveSchema.nullable(),
  result: duelResultSchema.nullable(),
});
export type DuelView = z.infer<typeof duelViewSchema>;

/** The one function that decides what a player, or with `null` a spectator, may see. */
export function viewDuel(duel: Duel, viewer: Seat | null): DuelView {
  const { first, turn, active, plays, sides, lastMove, result } = duel;
  const ongoing = newest(duel.ongoing, MOST_ONGOING);
  const players = bySeat((seat) => {
    const { deck, mana, hand, pile, discards, timeouts } = sides[seat];
    return {
      deck: titleOf(deck),
      mana,
      handSize: hand.length,
      pileSize: pile.length,
      discardSize: discards.length,
      timeouts,
    };
  });
  const hand = viewer === null ? [] : sides[viewer].hand.map((id) => cardOf(sides[viewer], id));
  const units = duel.units.map((unit) =>
    Object.assign(copyOfUnit(unit), {
      name: unit.card.name,
      modifiers: newest(unit.modifiers, MOST_MODIFIERS),
      canMove: canMove(duel, unit),
      canAttack: canAttack(duel, unit),
    }),
  );
  return { viewer, first, turn, round: roundOf(turn), active, plays, players, hand, units, ongoing, lastMove, result };
}

function newest<T>(all: readonly T[], most: number): readonly T[] {
  return all.length > most ? all.slice(-most) : all;
}

/** The viewer's legal moves, for buttons and bots: the same list that `legalMoves` gives from the whole duel. */
export function legalMovesIn(view: DuelView): Move[] {
  return view.viewer === null ? [] : legalMoves(imagine(view), view.viewer);
}

/** Stands for any card that the viewer cannot see. It cannot be paid for, and no real card has its id. */
const FACE_DOWN: Card = { id: 0.5, name: '?', description: '', type: 'spell', cost: Infinity, copies: 1, effects: [] };

/** A duel that looks like the view, with every hidden card face down. */
export function imagine(view: DuelView): Duel {
  const { first, turn, active, plays, ongoing, lastMove, result } = view;
  const units = view.units.map(copyOfUnit);
  const faceDown = (count: number): number[] => Array<number>(count).fill(FACE_DOWN.id);
  const sides = bySeat((seat): Side => {
    const { deck: name, mana, handSize, pileSize, discardSize, timeouts } = view.players[seat];
    const held = seat === view.viewer ? view.hand : undefined;
    const fielded = units.filter((unit) => unit.seat === seat).map(({ card }) => card);
    const deck = { name, cards: [...(held ?? []), FACE_DOWN, ...fielded] };
    const hand = held?.map(({ id }) => id) ?? faceDown(handSize);
    return { deck, hand, pile: faceDown(pileSize), discards: faceDown(discardSize), mana, timeouts };
  });
  const nextId = 1 + [...units, ...ongoing].reduce((highest, { id }) => Math.max(highest, id), 0);
  return { first, turn, active, plays, outcomes: 0, sides, units, ongoing, nextId, lastMove, result };
}
