import { match } from '@fragua/contracts';
import { type Aggregate, type EventOf, type Instant, type PlayerId, projection, storedEvent } from '@fragua/kernel';
import { z } from 'zod';
import { NEWCOMER, NEWCOMER_POINTS, type Skill, skillSchema } from './rating';

const answered = z.enum(['accepted', 'declined', 'withdrawn']);
export type Answered = z.infer<typeof answered>;

/** A challenge, and a match's start and end, are appended to both duelists: that keeps each in one duel at a time. */
const duelistEvents = [
  storedEvent('DeckChosen', { deck: z.string() }),
  storedEvent('DeckBuilt', { slot: z.int(), cards: z.array(match.pickSchema) }),
  storedEvent('BuiltDeckChosen', { slot: z.int() }),
  storedEvent('BuiltDeckDeleted', { slot: z.int() }),
  storedEvent('ChallengeSent', { challenge: match.challengeSchema }),
  storedEvent('ChallengeReceived', { challenge: match.challengeSchema, at: z.number() }),
  storedEvent('ChallengeClosed', { match: z.string(), how: answered }),
  storedEvent('RatingReset', {}),
  storedEvent('MatchJoined', { match: z.string() }),
  storedEvent('MatchLeft', { record: match.pastMatchSchema, skill: skillSchema.nullable() }),
];

export interface Duelist {
  /** The key of the chosen deck. */
  readonly deck?: string;
  readonly built?: readonly { readonly slot: number; readonly cards: match.CardPick[] }[];
  /** The chosen built deck, which comes before `deck`. */
  readonly slot?: number;
  /** Any of these challenges may have lapsed. */
  readonly sent?: match.Challenge;
  readonly received: readonly match.Challenge[];
  /** Taken back by whoever made them, so possibly the ones that this player has read. */
  readonly withdrawn: readonly match.Challenge[];
  readonly playing?: string;
  readonly finished?: string;
  readonly skill: Skill;
  readonly rating: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export const leaderboard = projection<match.DuelistRecord>('best_duelists');
export const pastMatches = projection<match.PastMatch>('past_matches');

export const duelists: Aggregate<Duelist, EventOf<typeof duelistEvents>> = {
  name: 'duelist',
  events: duelistEvents,
  initial: { received: [], withdrawn: [], skill: NEWCOMER, rating: NEWCOMER_POINTS, wins: 0, losses: 0, draws: 0 },
  evolve(state, event) {
    switch (event.type) {
      case 'DeckChosen':
        return { ...state, deck: event.deck, slot: undefined };
      case 'DeckBuilt':
        return { ...state, built: [...builtBut(state, event.slot), { slot: event.slot, cards: event.cards }] };
      case 'BuiltDeckChosen':
        return { ...state, slot: event.slot };
      case 'BuiltDeckDeleted':
        return {
          ...state,
          built: builtBut(state, event.slot),
          slot: state.slot === event.slot ? undefined : state.slot,
        };
      case 'ChallengeSent':
        return { ...state, sent: event.challenge };
      case 'ChallengeReceived':
        return {
          ...state,
          received: [...unlapsed(state.received, event.at), event.challenge],
          withdrawn: unlapsed(state.withdrawn, event.at),
        };
      case 'ChallengeClosed':
        return closed(state, event.match, event.how);
      case 'RatingReset':
        return { ...state, skill: NEWCOMER, rating: NEWCOMER_POINTS, wins: 0, losses: 0, draws: 0 };
      case 'MatchJoined':
        return { ...state, playing: event.match };
      case 'MatchLeft':
        return { ...rated(state, event.record, event.skill), playing: undefined, finished: event.record.match };
    }
  },
  project({ id, version, event, state }) {
    if (event.type === 'RatingReset') return [leaderboard.remove(id)];
    if (event.type !== 'MatchLeft') return [];
    const past = pastMatches.put({ key: `${id}/${event.record.match}`, group: id, rank: version, data: event.record });
    return event.skill ? [past, leaderboard.put({ key: id, rank: state.rating, data: recordOf(id, state) })] : [past];
  },
};

function builtBut({ built = [] }: Duelist, slot: number): NonNullable<Duelist['built']> {
  return built.filter((deck) => deck.slot !== slot);
}

function closed(state: Duelist, id: string, how: Answered): Duelist {
  const gone = state.received.find(({ match }) => match === id);
  const earlier = state.withdrawn.find(({ from }) => from === gone?.from);
  // One entry for each challenger, with the lowest of their stakes.
  const remembered =
    gone && how === 'withdrawn' ? [{ ...gone, stake: Math.min(gone.stake, earlier?.stake ?? Infinity) }] : [];
  return {
    ...state,
    sent: state.sent?.match === id ? undefined : state.sent,
    received: state.received.filter((challenge) => challenge !== gone),
    withdrawn: [...state.withdrawn.filter((challenge) => challenge !== earlier), ...remembered],
  };
}

function rated(state: Duelist, { outcome, rating }: match.PastMatch, skill: Skill | null): Duelist {
  if (!skill || !rating) return state;
  const tally = ({ won: 'wins', lost: 'losses', drew: 'draws' } as const)[outcome];
  return { ...state, skill, rating: rating.after, [tally]: state[tally] + 1 };
}

export function recordOf(player: PlayerId, { rating, wins, losses, draws }: Duelist): match.DuelistRecord {
  return { player, rating, wins, losses, draws };
}

export function unlapsed(challenges: readonly (match.Challenge | undefined)[], now: Instant): match.Challenge[] {
  return challenges.flatMap((challenge) => (challenge && now < challenge.lapsesAt ? [challenge] : []));
}
