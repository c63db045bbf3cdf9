import { decideDuel, readDecks, rivalOf, startDuel } from '@fragua/engine';
import { Random, replay } from '@fragua/kernel';
import { matches, turnEndsAt } from './match';
import { seenBy } from './sight';

const card = (id, name) => ({
  id,
  name,
  description: '',
  type: 'unit',
  cost: 1,
  attack: 1,
  health: 1,
  speed: 1,
  range: 1,
  effects: [],
});
const deckOf = (name) =>
  readDecks([{ name, cards: Array.from({ length: 20 }, (_, n) => card(n + 1, `${name} ${n + 1}`)) }], [], 'en')
    .decks[0];
const coins = [{ asset: 'coins', quantity: 20 }];
const begun = replay(matches, [
  { type: 'MatchAgreed', players: ['ana', 'bea'], stake: 10, turnSeconds: 60 },
  { type: 'PotFilled', gained: coins },
  { ...startDuel([deckOf('Oak'), deckOf('Ash')], new Random(1), { language: 'en' }), at: 1000 },
]);

function acted(state, type, at) {
  const { duel } = state.position;
  return replay(
    matches,
    decideDuel(duel, duel.active, { type }, new Random(2)).events.map((event) => ({ ...event, at })),
    state,
  );
}

describe('a match', () => {
  it('holds its pot until that is paid', () => {
    expect(begun.pot).toEqual(coins);
    expect(replay(matches, [{ type: 'PotPaid', lost: coins }], begun).pot).toEqual([]);
  });

  it('gives each turn its own time', () =>
    expect([begun, acted(begun, 'pass', 9000)].map(turnEndsAt)).toEqual([61_000, 69_000]));

  it('shows each player their own hand alone, and a spectator neither', () => {
    const decksIn = (viewer) => [
      ...new Set((seenBy('m', begun, viewer).hand ?? []).map(({ name }) => name.split(' ')[0])),
    ];
    expect([0, 1, null].map(decksIn)).toEqual([['Oak'], ['Ash'], []]);
    expect(JSON.stringify(seenBy('m', begun, null))).not.toMatch(/(Oak|Ash) \d/);
  });

  it('names the rival of whoever gives up as its winner', () =>
    expect(seenBy('m', acted(begun, 'surrender', 2000), null)).toMatchObject({
      status: 'finished',
      active: null,
      winner: begun.terms.players[rivalOf(begun.position.duel.active)],
    }));
});
