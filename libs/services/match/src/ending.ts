import { economy, match } from '@fragua/contracts';
import { type DuelResult, type Pair, rivalOf, roundOf, type Seat, SEATS } from '@fragua/engine';
import { type ExchangeKind, goodsOf, release, type Stream, type Work } from '@fragua/kernel';
import { countDuel } from './counting';
import { duelists } from './duelist';
import { levelOf, type Match, type MatchEvent, started } from './match';
import { pointsOf, type Skill, skillsAfter } from './rating';

export const payout: ExchangeKind<{ match: string }> = { name: economy.PAYOUT };

/** A match's stream within one piece of work. */
export interface Sitting {
  readonly work: Work;
  readonly id: string;
  readonly stream: Stream<Match, MatchEvent>;
  /** Whether a turn that ran out of time brought the work about, so that no reply will tell of it. */
  readonly byTimer: boolean;
}

interface Rated {
  /** Null for a player for whom the duel does not count. */
  readonly skills: Pair<Skill | null>;
  readonly ratings: Pair<match.RatingChange>;
}

/** Pays, rates and frees the players. It commits with the step that ended the duel, so it happens exactly once. */
export async function endMatch(sitting: Sitting, result: DuelResult): Promise<void> {
  const { work, id, stream, byTimer } = sitting;
  const { terms, position } = started(stream.state);
  const { players, stake } = terms;
  const { winner, reason } = result;
  const rounds = roundOf(position.duel.turn);

  if (stake > 0) payPot(sitting, result);
  const isPractice = players.includes(match.COMPUTER);
  const uncounted = isPractice ? undefined : await countDuel(work, id, terms, result, rounds);
  const rated = isPractice || stream.state.isUnrated ? undefined : await rate(work, players, result, uncounted);
  const why = uncounted && { uncounted };
  if (rated) stream.append({ type: 'MatchRated', ratings: rated.ratings, ...why });

  for (const seat of SEATS.filter((each) => players[each] !== match.COMPUTER)) {
    const record: match.PastMatch = {
      match: id,
      rival: players[rivalOf(seat)],
      ...levelOf(terms),
      outcome: winner === null ? 'drew' : winner === seat ? 'won' : 'lost',
      reason,
      deck: position.duel.sides[seat].deck.name,
      rivalDeck: position.duel.sides[rivalOf(seat)].deck.name,
      rounds,
      stake,
      rating: rated?.ratings[seat] ?? null,
      ...why,
      endedAt: work.now,
    };
    (await work.load(duelists, players[seat])).append({
      type: 'MatchLeft',
      record,
      skill: rated?.skills[seat] ?? null,
    });
  }
  work.announce(match.matchEnded, {
    match: id,
    players: [...players],
    decks: [position.duel.sides[0].deck.name, position.duel.sides[1].deck.name],
    ...levelOf(terms),
    winner: winner === null ? null : players[winner],
    reason,
    rounds,
    stake,
    ratings: rated ? [...rated.ratings] : null,
    ...why,
    byTimer,
  });
}

function payPot({ work, id, stream }: Sitting, { winner }: DuelResult): void {
  const { players, stake, charge } = started(stream.state).terms;
  const refund = winner === null && charge && { charges: [charge] };
  const pays = SEATS.map((seat) => ({ player: players[winner ?? seat], goods: goodsOf({ coins: stake }), ...refund }));
  stream.append({ type: 'PotPaid', ...release(work, stream.state.pot, payout, { pays, terms: { match: id } }) });
}

async function rate(
  work: Work,
  players: Pair<string>,
  { winner }: DuelResult,
  uncounted?: match.Uncounted,
): Promise<Rated> {
  const [zero, one] = await Promise.all([work.read(duelists, players[0]), work.read(duelists, players[1])]);
  const after = skillsAfter([zero.skill, one.skill], winner);
  const skillOf = (seat: Seat): Skill | null =>
    uncounted && (uncounted.why === 'pair_limit' || seat === winner) ? null : after[seat];
  const skills = [skillOf(0), skillOf(1)] as const;
  return {
    skills,
    ratings: [
      { before: zero.rating, after: skills[0] ? pointsOf(skills[0]) : zero.rating },
      { before: one.rating, after: skills[1] ? pointsOf(skills[1]) : one.rating },
    ],
  };
}
