import { match } from '@fragua/contracts';
import { CELLS, decideDuel, DECK_LIMITS, DUEL_RULES, legalMoves, readDecks, startDuel, TRIGGERS } from '@fragua/engine';
import { Random, replay } from '@fragua/kernel';
import fc from 'fast-check';
import { matches } from './match';
import { seenBy } from './sight';

/** Less than the bus takes, by more than a reply's wrapping. */
const ROOM = 1_000_000;
/** JSON spends six bytes on it, which is the most for any character. */
const WIDEST = '\u0001';

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const oneOf = (...options) => fc.constantFrom(...options);

const effects = fc
  .tuple(
    oneOf(
      { type: 'heal', value: 9999 },
      { type: 'direct_damage', value: 1 },
      { type: 'draw_cards', value: 7 },
      ...['attack', 'health', 'speed', 'range'].map((attribute) => ({
        type: 'attribute_modifier',
        attribute,
        value: 2,
      })),
    ),
    fc.record({
      target_type: oneOf('all_cards', 'all_cards', 'all_allies', 'adjacent'),
      trigger: oneOf(...TRIGGERS),
      duration: fc.oneof(oneOf(-1, 9999), fc.integer({ min: 0, max: 60 })),
    }),
  )
  .map(([what, how]) => ({ ...what, ...how, filter: 'any' }));
const cards = fc.tuple(
  oneOf('unit', 'unit', 'spell'),
  fc.array(effects, { minLength: DECK_LIMITS.effects, maxLength: DECK_LIMITS.effects }),
);

/** Free cards with every text, number and list at its limit, whose units outlive what they do to each other. */
const heavyDecks = fc.array(cards, { minLength: 20, maxLength: 20 }).map((list) => {
  const name = WIDEST.repeat(DECK_LIMITS.nameLength);
  const { decks, errors } = readDecks([
    {
      name,
      cards: list.map(([type, own], n) => ({
        id: Number.MIN_SAFE_INTEGER + n,
        name,
        description: WIDEST.repeat(DECK_LIMITS.descriptionLength),
        cost: 0,
        copies: 3,
        effects: own,
        type: n === 0 ? 'legend' : type,
        ...((n === 0 || type === 'unit') && { attack: 1, health: 9999, speed: 9999, range: 9999 }),
      })),
    },
  ]);
  expect(errors).toEqual([]);
  return decks[0];
});

function begun(decks, random) {
  return replay(matches, [
    { type: 'MatchAgreed', players: ['ana', 'bea'], stake: 0, turnSeconds: 60 },
    { ...startDuel(decks, random), at: 0 },
  ]);
}

describe('what is seen of a match', () => {
  it('fits in a message, and its state stays small, at every step of any legal decks', () => {
    const most = { units: 0, ongoing: 0, modifiers: 0, omitted: 0 };
    const property = fc.property(heavyDecks, heavyDecks, fc.nat(), (zero, one, seed) => {
      const random = new Random(seed);
      let state = begun([zero, one], random);
      while (!state.position.duel.result && state.position.duel.turn <= 16) {
        const { duel } = state.position;
        const moves = legalMoves(duel);
        const plays = moves.filter(({ type }) => type === 'play');
        const move = random.pick(plays) ?? (random.chance(0.1) ? moves.at(-1) : random.pick(moves));
        const { events } = decideDuel(duel, duel.active, move, random);
        state = replay(matches, [{ ...events[0], at: 0 }], state);

        const seen = seenBy('m', state, state.position.duel.active);
        expect(bytesOf(seen)).toBeLessThan(ROOM);
        expect(seen.ongoing).toHaveLength(state.position.duel.ongoing.length);
        most.units = Math.max(most.units, seen.units.length);
        most.ongoing = Math.max(most.ongoing, seen.ongoing.length);
        most.modifiers = Math.max(most.modifiers, ...state.position.duel.units.map((unit) => unit.modifiers.length));
        most.omitted = Math.max(most.omitted, seen.steps.at(-1).omitted);
      }
      expect(bytesOf(state)).toBeLessThan(ROOM);
    });
    fc.assert(property, { numRuns: 6, seed: 20_261_229, endOnFailure: true });

    expect(most.units).toBeGreaterThan(20);
    expect(most.ongoing).toBe(2 * DUEL_RULES.maxOngoing);
    expect(most.modifiers).toBeGreaterThanOrEqual(DUEL_RULES.maxModifiers);
    expect(most.modifiers).toBeLessThanOrEqual(DUEL_RULES.maxModifiers + 4);
    expect(most.omitted).toBeGreaterThan(0);
  });

  it('fits even were every part of it at its largest at once', () => {
    const [deck] = fc.sample(heavyDecks, { numRuns: 1, seed: 1 });
    const state = begun([deck, deck], new Random(1));
    const { duel } = state.position;
    const effect = {
      type: 'attribute_modifier',
      attribute: 'health',
      value: -9999,
      target_type: 'specific_position',
      filter: 'enemies_only',
      trigger: 'turn_start',
      duration: 9999,
      directions: ['up', 'down', 'top_left', 'top_right', 'bottom_left', 'bottom_right'],
    };
    const card = { ...deck.cards[0], effects: times(DECK_LIMITS.effects, () => effect) };
    const modifiers = times(500, (n) => ({ stat: 'attack', amount: -1e9, until: 20_000 + n }));
    const units = CELLS.map((cell, n) => ({ ...duel.units[0], id: 100_000 + n, cell, card, modifiers }));
    const lingering = { kind: 'lingering', seat: 0, name: card.name, effect, until: 20_000, target: 'A1', source: 1e5 };
    const ongoing = times(5000, (n) => ({ ...lingering, id: 200_000 + n, units: units.map(({ id }) => id) }));
    const full = { ...state, position: { ...state.position, duel: { ...duel, units, ongoing } } };

    const play = { type: 'play', card: card.id, cell: 'A1', target: 'A1' };
    const seen = {
      ...seenBy('m', full, null),
      hand: times(DUEL_RULES.maxHand, () => card),
      moves: times((6 * DUEL_RULES.maxHand + CELLS.length) * CELLS.length, () => play),
    };
    const mostOfSteps = 3 * 40_000;
    expect(bytesOf(match.duelSchema.parse(seen)) + mostOfSteps).toBeLessThan(ROOM);
  });
});
