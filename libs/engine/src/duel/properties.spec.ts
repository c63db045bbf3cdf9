import { Random } from '@fragua/kernel';
import fc from 'fast-check';
import { CELLS, DIRECTIONS } from '../board/hex';
import { chooseMove } from '../bot/opponent.fixture';
import { EFFECT_KINDS, EFFECT_TYPES } from '../decks/effect-types';
import { readDecks } from '../decks/read-decks';
import { ATTRIBUTES, FILTERS, TARGETS, TRIGGERS } from '../decks/vocabulary';
import { boardSvg } from '../picture/board-picture';
import { playDuel } from '../simulation/self-play';
import { decideDuel } from './decide';
import { evolveDuel, replayDuel } from './fold';
import { legalMoves } from './legal';
import { duelLog, duelLogEntrySchema } from './log';
import { duelViewSchema, legalMovesIn, viewDuel } from './view';

const oneOf = (options) => fc.constantFrom(...options);
const between = (min, max) => fc.integer({ min, max });

const effects = fc
  .record({
    type: oneOf(EFFECT_TYPES),
    target_type: oneOf(TARGETS),
    filter: oneOf(FILTERS),
    trigger: oneOf(TRIGGERS),
    duration: between(-1, 3),
    value: between(-3, 4),
    attribute: oneOf(ATTRIBUTES),
    directions: fc.option(fc.subarray([...DIRECTIONS], { minLength: 1 }), { nil: undefined, freq: 2 }),
    cell: fc.option(oneOf(CELLS), { nil: undefined, freq: 2 }),
  })
  .map(({ value, attribute, directions, cell, filter, ...effect }) => ({
    ...effect,
    filter: ['adjacent', 'all_cards', 'specific_position'].includes(effect.target_type) ? filter : 'any',
    value: { change: value, amount: Math.abs(value) || 1, none: undefined }[EFFECT_KINDS[effect.type].value],
    attribute: EFFECT_KINDS[effect.type].needsAttribute && attribute,
    directions: effect.target_type === 'adjacent' ? directions : undefined,
    cell: effect.target_type === 'specific_position' ? cell : undefined,
  }));

const cards = fc
  .record({
    type: oneOf(['unit', 'unit', 'unit', 'spell', 'spell', 'legend']),
    cost: between(0, 6),
    copies: between(1, 3),
    effects: fc.array(effects, { maxLength: 3 }),
    stats: fc.record({ attack: between(1, 4), health: between(1, 12), speed: between(1, 3), range: between(1, 3) }),
  })
  .map(({ stats, ...card }) => (card.type === 'spell' ? card : { ...card, ...stats }));

const lists = fc.array(cards, { minLength: 1, maxLength: 14, size: 'max' });
const decks = fc.tuple(lists, lists).map((pair) => {
  const read = readDecks(
    pair.map((list, seat) => ({
      name: `Mazo ${seat}`,
      cards: list.map((card, index) => {
        const id = 7_000_000 + 100 * seat + index;
        return { ...card, id, name: `N${id}`, description: `D${id}` };
      }),
    })),
  );
  expect(read.errors).toEqual([]);
  return read.decks;
});

const json = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Checks something of many whole games of random legal play. */
function forAllGames(numRuns, check, strategies = ['random', 'random']) {
  const property = fc.property(decks, fc.nat(), (pair, seed) => {
    const played = playDuel(frozen(pair), strategies, new Random(seed));
    check({ ...played, pair, seed, states: replayDuel(played.events), random: new Random(`check ${seed}`) });
  });
  fc.assert(property, { numRuns, seed: 20_261_225, endOnFailure: true });
}

describe('with random decks and random legal play', () => {
  it('every game ends within 50 rounds, and no state breaks a rule', () => {
    const broken = ({ units, sides, result }, pair) =>
      [
        new Set(units.map(({ cell }) => cell)).size < units.length && 'two units share a cell',
        units.some((u) => u.health < 1 || u.health > u.maxHealth || u.attack < 0 || u.speed < 0 || u.range < 1) &&
          'stats',
        sides.some(({ hand, mana }) => hand.length > 7 || mana < 0 || mana > 10) && 'hand or mana',
        !result && units.filter(({ leader }) => leader).length !== 2 && 'a leader is missing',
        !result &&
          sides.some(({ hand, pile, discards }, seat) => {
            const fielded = units.filter((u) => u.seat === seat).map(({ card }) => card.id);
            const all = [...hand, ...pile, ...discards, ...fielded];
            return pair[seat].cards.some(({ id, copies }) => all.filter((held) => held === id).length !== copies);
          }) &&
          'a card was lost or duplicated',
      ].filter(Boolean);

    forAllGames(200, ({ states, duel, pair }) => {
      expect(duel.turn).toBeLessThanOrEqual(100);
      expect(states.flatMap((state) => broken(state, pair))).toEqual([]);
    });
  });

  it('the stored events replay to the live state, changing no earlier one, and a seed repeats its game', () => {
    forAllGames(60, ({ events, duel, pair, seed }) => {
      const replayed = json(events).reduce((state, event) => frozen(evolveDuel(state, frozen(event))), undefined);
      expect(json(replayed)).toEqual(json(duel));
      expect(JSON.stringify(playDuel(pair, ['random', 'random'], new Random(seed)).events)).toBe(
        JSON.stringify(events),
      );
    });
  });

  it('every listed move is accepted, and no other', () => {
    const key = ({ type, card, cell, target, from, to }) => [type, card, cell, target, from, to].join();
    forAllGames(25, ({ states, random }) => {
      for (const state of random.shuffle(states).slice(0, 3)) {
        const duel = frozen(json(state));
        const { hand, pile } = duel.sides[duel.active];
        const ids = [...new Set([...hand, ...pile.slice(0, 1), -5])];
        const places = [undefined, ...CELLS];
        const conceivable = [
          { type: 'pass' },
          ...CELLS.flatMap((from) => CELLS.flatMap((to) => ['move', 'attack'].map((type) => ({ type, from, to })))),
          ...ids.flatMap((card) =>
            places.flatMap((cell) => places.map((target) => ({ type: 'play', card, cell, target }))),
          ),
        ];
        const accepted = (seat) =>
          conceivable
            .filter((move) => decideDuel(duel, seat, move, random).status === 'accepted')
            .map(key)
            .sort();
        for (const seat of [0, 1]) {
          expect(legalMoves(duel, seat).map(key).sort()).toEqual(accepted(seat));
          expect(legalMovesIn(viewDuel(duel, seat))).toEqual(legalMoves(duel, seat));
        }
      }
    });
  });

  it('no view, log or picture holds a card that has not been played', () => {
    forAllGames(40, ({ events, states }) => {
      const shown = new Set();
      const leaks = (seen, own = []) =>
        (JSON.stringify(seen).match(/7000\d{3}/g) ?? [])
          .map(Number)
          .filter((id) => !shown.has(id) && !own.includes(id));
      const leaked = states.slice(0, 60).flatMap((duel, step) => {
        for (const fact of events[step].facts)
          if (fact.type === 'played' || fact.type === 'entered') shown.add(fact.card);
        return [
          ...leaks([viewDuel(duel, null), duelLog(states[step - 1], events[step])]),
          ...[0, 1].flatMap((seat) => leaks(viewDuel(duel, seat), duel.sides[seat].hand)),
          ...(step === 0 ? leaks(boardSvg(viewDuel(duel, 0), { language: 'es' })) : []),
        ];
      });
      expect(leaked).toEqual([]);
    });
  });

  it("a view is the same however the rival's cards and the piles are dealt", () => {
    forAllGames(40, ({ states, random }) => {
      const duel = random.pick(states);
      for (const viewer of [0, 1, null]) {
        const sides = duel.sides.map((side, seat) => {
          if (seat === viewer) return { ...side, pile: random.shuffle(side.pile) };
          const pile = random.shuffle([...side.hand, ...side.pile]);
          return { ...side, hand: pile.splice(0, side.hand.length), pile };
        });
        expect(viewDuel({ ...duel, sides }, viewer)).toEqual(viewDuel(duel, viewer));
      }
    });
  });

  it('views and logs pass their schemas unchanged', () => {
    forAllGames(30, ({ events, states, random }) => {
      const log = events.flatMap((event, step) => duelLog(states[step - 1], event));
      const view = viewDuel(random.pick(states), 0);
      expect(duelLogEntrySchema.array().parse(json(log))).toEqual(log);
      expect(duelViewSchema.parse(json(view))).toEqual(view);
    });
  });

  it('the bot plays any deck to the end, and decides alike from a view that came as JSON', () => {
    forAllGames(
      40,
      ({ states, random }) => {
        const duel = random.pick(states.filter(({ result }) => !result));
        if (!duel) return;
        const view = viewDuel(duel, duel.active);
        expect(chooseMove(json(view), new Random(1))).toEqual(chooseMove(view, new Random(1)));
      },
      ['bot', 'bot'],
    );
  });
});
