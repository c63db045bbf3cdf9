import { match } from '@fragua/contracts';
import {
  type ComputerLevel,
  computerLevelSchema,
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
  chargeSchema,
  type EventOf,
  fields,
  type Goods,
  holdSchema,
  type Instant,
  type Packings,
  releaseSchema,
  SECOND,
  sinceStored,
  stillHeld,
  storedEvent,
} from '@fragua/kernel';
import { z } from 'zod';
import { abridged, latest } from './steps';

const RECENT_TURNS = 2;

/** Seat 0 made the challenge. Only seat 1 can be the computer. */
const termsSchema = z.object({
  players: pairOf(z.string()),
  stake: z.int(),
  turnSeconds: z.int(),
  level: computerLevelSchema.optional(),
  /** The built deck that was tried against the computer without being chosen. */
  built: z.int().optional(),
  /** By seat, whose transfers were locked when it began. Absent if nobody's were. */
  locked: pairOf(z.boolean()).optional(),
  /** What the stake was charged to each player's daily allowance, if there was one. */
  charge: chargeSchema.optional(),
});
export type Terms = z.infer<typeof termsSchema>;

export type Played = DuelEvent & { readonly at: Instant };

/** `DuelStarted` holds both decks as they were, so a match never depends on today's content. */
const matchEvents = [
  storedEvent('MatchAgreed', termsSchema.shape),
  storedEvent('PotFilled', holdSchema.shape),
  storedEvent('PotPaid', releaseSchema.shape),
  /** By a reset or a season's end. The duel goes on. */
  storedEvent('PotReturned', releaseSchema.shape),
  storedEvent('MatchUnrated', {}),
  duelStartedSchema.extend({ at: z.number() }),
  duelAdvancedSchema.extend({ at: z.number() }),
  storedEvent('MatchRated', { ratings: pairOf(match.ratingChangeSchema), uncounted: match.uncountedSchema.optional() }),
];
export type MatchEvent = EventOf<typeof matchEvents>;

/** The duel after one of its steps. */
export interface Position {
  readonly duel: Duel;
  readonly step: number;
  readonly turnStartedAt: Instant;
  /** The steps of this turn and the two before it; fewer if they are very long. */
  readonly recent: readonly match.Step[];
}

export interface Match {
  readonly terms?: Terms;
  readonly position?: Position;
  /** The step with which each turn began. */
  readonly turns: readonly number[];
  /** The stakes, in escrow. */
  readonly pot: Goods;
  /** It began under ratings that have since been reset. */
  readonly isUnrated?: true;
  readonly ratings?: Pair<match.RatingChange>;
  readonly uncounted?: match.Uncounted;
}

export type Started = Match & { readonly terms: Terms; readonly position: Position };

export const matches: Aggregate<Match, MatchEvent> = {
  name: 'match',
  events: matchEvents,
  packings: { DuelAdvanced: fields({ at: sinceStored() }) } satisfies Packings<MatchEvent>,
  initial: { turns: [], pot: [] },
  snapshotVersion: 4,
  evolve(state, event) {
    switch (event.type) {
      case 'MatchAgreed': {
        const { type: _type, ...terms } = event;
        return { ...state, terms };
      }
      case 'DuelStarted':
      case 'DuelAdvanced': {
        const position = positionAfter(state.position, event);
        const sameTurn = position.duel.turn === (state.position?.duel.turn ?? 0);
        return { ...state, position, turns: sameTurn ? state.turns : [...state.turns, position.step] };
      }
      case 'MatchRated':
        return { ...state, ratings: event.ratings, uncounted: event.uncounted };
      case 'PotFilled':
        return { ...state, pot: event.gained };
      case 'PotReturned':
        return { ...state, pot: stillHeld(state.pot, event.lost), terms: state.terms && { ...state.terms, stake: 0 } };
      case 'MatchUnrated':
        return { ...state, isUnrated: true };
      case 'PotPaid':
        return { ...state, pot: stillHeld(state.pot, event.lost) };
    }
  },
};

export function positionAfter(before: Position | undefined, event: Played): Position {
  const duel = evolveDuel(before?.duel, event);
  const step = (before?.step ?? 0) + 1;
  const log = duelLog(before?.duel, event);
  const seat = event.type === 'DuelAdvanced' ? event.seat : null;
  const earlier = before?.recent.filter(({ turn }) => turn >= duel.turn - RECENT_TURNS) ?? [];
  return {
    duel,
    step,
    turnStartedAt: before?.duel.turn === duel.turn ? before.turnStartedAt : event.at,
    recent: latest([...earlier, { step, turn: before?.duel.turn ?? 0, seat, ...abridged(log) }]),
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

/** Nothing between people. A duel that was stored without a level is at the normal one. */
export function levelOf({ players, level = 'normal' }: Terms): { level?: ComputerLevel } {
  return players.includes(match.COMPUTER) ? { level } : {};
}

export function turnEndsAt({ terms, position }: Started): Instant {
  return position.turnStartedAt + terms.turnSeconds * SECOND;
}
