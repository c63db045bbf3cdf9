import { match, refuse } from '@fragua/contracts';
import {
  type Cell,
  decideDuel,
  type Duel,
  type DuelAction,
  evolveDuel,
  type Play,
  playOf,
  type Seat,
} from '@fragua/engine';
import { type Answer, done, handle, Random, type Refusal, type Work } from '@fragua/kernel';
import { findInDeck } from './cards';
import { duelists } from './duelist';
import { hasStarted, matches, started } from './match';
import { act } from './referee';
import { seatOf, seenBy } from './sight';

interface MadeFor {
  readonly match?: string;
  readonly version?: number;
}

interface TypedPlay {
  readonly card: number | string;
  readonly cell?: Cell;
  readonly target?: Cell;
}

async function take(
  work: Work,
  madeFor: MadeFor,
  meant: DuelAction | ((duel: Duel, seat: Seat) => Answer<DuelAction>),
  next?: DuelAction,
): Promise<Answer<match.SeenDuel>> {
  const { playing: id } = await work.read(duelists, work.player);
  if (madeFor.match !== undefined && madeFor.match !== id) return refuse('stale', {});
  if (id === undefined) return refuse('no_duel', {});
  const stream = await work.load(matches, id);
  const { state } = stream;
  if (!hasStarted(state) || state.position.duel.result) return refuse('no_duel', {});
  const { duel, step } = state.position;
  if (madeFor.version !== undefined && madeFor.version !== step) return refuse('stale', {});

  const seat = seatOf(state, work.player);
  const anyTime = typeof meant === 'object' && meant.type === 'surrender';
  if (seat !== duel.active && !anyTime) return refuse('not_your_turn', { active: state.terms.players[duel.active] });
  const action = typeof meant === 'function' ? meant(duel, seat) : done(meant);
  if (action.status === 'refused') return action;
  const sitting = { work, id, stream, byTimer: false };
  const refusal =
    (next && objectionToBoth(duel, seat, action.data, next)) ??
    (await act(sitting, seat, action.data)) ??
    (next && (await act(sitting, seat, next)));
  return refusal ?? done(seenBy(id, started(stream.state), seat));
}

/** A move sets off no effect and rolls nothing, so what may follow it is known before it is made. */
function objectionToBoth(duel: Duel, seat: Seat, move: DuelAction, next: DuelAction): Refusal | undefined {
  const moved = decideDuel(duel, seat, move, new Random(0));
  if (moved.status === 'refused') return moved;
  const after = moved.events.reduce((before, event) => evolveDuel(before, event), duel);
  const followed = decideDuel(after, seat, next, new Random(0));
  return followed.status === 'refused' ? followed : undefined;
}

function playMeant(duel: Duel, seat: Seat, { card: typed, cell, target }: TypedPlay): Answer<Play> {
  const { deck, hand } = duel.sides[seat];
  const found = findInDeck(deck, typeof typed === 'number' ? `#${typed}` : typed);
  if (found.status === 'refused') {
    if (found.code === 'ambiguous') return found;
    const notHeld = refuse('illegal_move', { reason: 'card_not_in_hand' });
    return typeof typed === 'number' ? notHeld : { ...notHeld, details: { ...notHeld.details, ...found.details } };
  }
  const play = playOf(found.data.card, cell, target);
  return (hand.includes(play.card) ? undefined : objectionIfHeld(duel, seat, play)) ?? done(play);
}

/**
 * The rival reads a refusal in the channel too. A card that is not in the hand gets the same objections as one that is,
 * or "it costs 5 and you have 2" would give away that the player holds it.
 */
function objectionIfHeld(duel: Duel, seat: Seat, play: Play): Refusal | undefined {
  const [zero, one] = duel.sides;
  const holding = { ...duel.sides[seat], hand: [play.card] };
  const sides = seat === 0 ? ([holding, one] as const) : ([zero, holding] as const);
  const decision = decideDuel({ ...duel, sides }, seat, play, new Random(0));
  return decision.status === 'refused' ? decision : undefined;
}

export const moveHandlers = [
  handle(match.playCard, (work, input) => take(work, input, (duel, seat) => playMeant(duel, seat, input))),
  handle(match.moveUnit, (work, { from, to, attack, ...madeFor }) =>
    take(work, madeFor, { type: 'move', from, to }, attack && { type: 'attack', from: to, to: attack }),
  ),
  handle(match.attackUnit, (work, { from, to, ...madeFor }) => take(work, madeFor, { type: 'attack', from, to })),
  handle(match.passTurn, (work, madeFor) => take(work, madeFor, { type: 'pass' })),
  handle(match.surrender, (work, madeFor) => take(work, madeFor, { type: 'surrender' })),
];
