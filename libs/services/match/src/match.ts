import { match } from '@fragua/contracts';
import {
  type Duel,
  duelAdvancedSchema,
  type DuelEvent,
  duelLog,
  duelStartedSchema,
  evolveDuel,
  type Pair,
  pairOf,
} from '@fragua/engine';
import {
  type Aggregate,
  type EventOf,
  type Goods,
  holdSchema,
  type Instant,
  releaseSchema,
  SECOND,
  stillHeld,
  storedEvent,
} from '@fragua/kernel';
import { z } from 'zod';

/** One step's effects can fill more than a message on the bus. */
const LOG_HEAD = 400;
const LOG_TAIL = 100;
const RECENT_TURNS = 2;

/** Seat 0 made the challenge. Only seat 1 can be the computer. */
const termsSchema = z.object({ players: pairOf(z.string()), stake: z.int(), turnSeconds: z.int() });
export type Terms = z.infer<typeof termsSchema>;

export type Played = DuelEvent & { readonly at: Instant };

/** `DuelStarted` holds both decks as they were, so a match never depends on today's content. */
const matchEvents = [
  storedEvent('MatchAgreed', termsSchema.shape),
  storedEvent('PotFilled', holdSchema.shape),
  storedEvent('PotPaid', releaseSchema.shape),
  duelStartedSchema.extend({ at: z.number() }),
  duelAdvancedSchema.extend({ at: z.number() }),
  storedEvent('MatchRated', { ratings: pairOf(match.ratingChangeSchema) }),
];
export type MatchEvent = EventOf<typeof matchEvents>;

/** The duel after one of its steps. */
export interface Position {
  readonly duel: Duel;
  readonly step: number;
  readonly turnStartedAt: Instant;
  /** The steps of this turn and the two before it. */
  readonly recent: readonly match.Step[];
}

export interface Match {
  readonly terms?: Terms;
  readonly position?: Position;
  /** The duel's own events, for the replay. */
  readonly played: readonly Played[];
  /** The stakes, in escrow. */
  readonly pot: Goods;
  readonly ratings?: Pair<match.RatingChange>;
}

export type Started = Match & { readonly terms: Terms; readonly position: Position };

export const matches: Aggregate<Match, MatchEvent> = {
  name: 'match',
  events: matchEvents,
  initial: { played: [], pot: [] },
  snapshotVersion: 2,
  evolve(state, event) {
    switch (event.type) {
      case 'MatchAgreed':
        return { ...state, terms: { players: event.players, stake: event.stake, turnSeconds: event.turnSeconds } };
      case 'DuelStarted':
      case 'DuelAdvanced':
        return { ...state, position: positionAfter(state.position, event), played: [...state.played, event] };
      case 'MatchRated':
        return { ...state, ratings: event.ratings };
      case 'PotFilled':
        return { ...state, pot: event.gained };
      case 'PotPaid':
        return { ...state, pot: stillHeld(state.pot, event.lost) };
    }
  },
};

export function positionAfter(before: Position | undefined, event: Played): Position {
  const duel = evolveDuel(before?.duel, event);
  const step = (before?.step ?? 0) + 1;
  const log = duelLog(before?.duel, event);
  const omitted = log.splice(LOG_HEAD, Math.max(0, log.length - LOG_HEAD - LOG_TAIL)).length;
  const seat = event.type === 'DuelAdvanced' ? event.seat : null;
  const earlier = before?.recent.filter(({ turn }) => turn >= duel.turn - RECENT_TURNS) ?? [];
  return {
    duel,
    step,
    turnStartedAt: before?.duel.turn === duel.turn ? before.turnStartedAt : event.at,
    recent: [...earlier, { step, turn: before?.duel.turn ?? 0, seat, log, omitted }],
  };
}

export function hasStarted(state: Match): state is Started {
  return state.terms !== undefined && state.position !== undefined;
}

/** For a match that this work has seen started, or that a duelist or a timer points to. */
export function started(state: Match): Started {
  if (!hasStarted(state)) throw new Error('the match has not started');
  return state;
}

export function turnEndsAt({ terms, position }: Started): Instant {
  return position.turnStartedAt + terms.turnSeconds * SECOND;
}
