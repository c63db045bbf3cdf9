import { replay } from '@fragua/kernel';
import { duelists } from './duelist';
import { NEWCOMER } from './rating';

const challenge = (match, from, stake = 0, lapsesAt = 300) => ({ match, from, to: 'ana', stake, lapsesAt });
const received = (one, at = 0) => ({ type: 'ChallengeReceived', challenge: one, at });
const closed = (match, how) => ({ type: 'ChallengeClosed', match, how });
const left = (outcome, skill) => ({
  type: 'MatchLeft',
  record: { match: 'm', outcome, rating: skill && { before: 1000, after: 1100 } },
  skill,
});
const after = (...events) => replay(duelists, events);
const rowsOf = (event) =>
  duelists.project({ id: 'ana', version: 1, event, state: after(event) }).map(({ view }) => view);

describe('a duelist', () => {
  it('drops the challenges that have lapsed when another comes', () =>
    expect(after(received(challenge('a', 'bea')), received(challenge('b', 'cy', 0, 600), 300)).received).toMatchObject([
      { match: 'b' },
    ]));

  it('remembers the lowest stake that a challenger has withdrawn, and none that was declined', () => {
    const withdrawn = [5, 50].flatMap((stake) => [
      received(challenge(`m${stake}`, 'bea', stake)),
      closed(`m${stake}`, 'withdrawn'),
    ]);
    expect(after(...withdrawn, received(challenge('x', 'cy')), closed('x', 'declined'))).toMatchObject({
      received: [],
      withdrawn: [{ from: 'bea', stake: 5 }],
    });
  });

  it.each([
    ['won', 'wins'],
    ['lost', 'losses'],
    ['drew', 'draws'],
  ])('is free, rated and ranked once a match is %s', (outcome, tally) => {
    expect(after({ type: 'MatchJoined', match: 'm' }, left(outcome, NEWCOMER))).toMatchObject({
      playing: undefined,
      finished: 'm',
      rating: 1100,
      wins: 0,
      losses: 0,
      draws: 0,
      [tally]: 1,
    });
    expect(rowsOf(left(outcome, NEWCOMER))).toEqual(['past_matches', 'best_duelists']);
  });

  it('keeps a match against the computer on record, and off the board', () => {
    expect(after(left('won', null))).toMatchObject({ rating: 1000, wins: 0 });
    expect(rowsOf(left('won', null))).toEqual(['past_matches']);
  });
});
