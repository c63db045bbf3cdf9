import { match } from '@fragua/contracts';
import { aimsOf, legalMoves, type Seat, SEATS, viewDuel } from '@fragua/engine';
import type { PlayerId } from '@fragua/kernel';
import { levelOf, type Started, turnEndsAt } from './match';

export function seatOf({ terms }: Started, player: PlayerId): Seat {
  const seat = SEATS.find((candidate) => terms.players[candidate] === player);
  if (seat === undefined) throw new Error('the player is not in the match');
  return seat;
}

/** All that leaves the service of a match passes through here. A `viewer` of null is a spectator. */
export function seenBy(id: string, state: Started, viewer: Seat | null): match.SeenDuel {
  const { terms, position, ratings } = state;
  const { players, active, units, ...board } = viewDuel(position.duel, viewer);
  const { result } = board;
  const seat = (which: Seat): match.SeenDuel['seats'][Seat] => ({
    ...players[which],
    player: terms.players[which],
    computer: terms.players[which] === match.COMPUTER,
    rating: (result && ratings?.[which]) ?? null,
  });
  const moves = viewer === null ? [] : legalMoves(position.duel, viewer);
  const aims = aimsOf(position.duel, moves);
  return {
    match: id,
    version: position.step,
    status: result ? 'finished' : 'playing',
    active: result ? null : terms.players[active],
    activeSeat: active,
    winner: result && result.winner !== null ? terms.players[result.winner] : null,
    seats: [seat(0), seat(1)],
    ...levelOf(terms),
    stake: terms.stake,
    turnEndsAt: result ? null : turnEndsAt(state),
    ...(result && state.uncounted && { uncounted: state.uncounted }),
    mana: players[viewer ?? active].mana,
    ...board,
    units: units.map((unit) => ({ ...unit, owner: terms.players[unit.seat] })),
    moves,
    ...(aims.length > 0 && { aims }),
    steps: [...position.recent],
  };
}
