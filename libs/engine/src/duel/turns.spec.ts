import { Random } from '@fragua/kernel';
import { playOf } from './actions';
import { evolveDuel } from './fold';
import { legalMoves } from './legal';
import { deckOf, effect, legend, Scene, SEATINGS, spell, unit } from './scene.fixture';
import { startDuel } from './start';

const army = deckOf(legend(), ...Array(5).fill(unit({ copies: 3 })));
const opening = (deck, seed = 1, options = {}) =>
  evolveDuel(undefined, startDuel([deck, deck], new Random(seed), options));

describe('the opening', () => {
  it('draws the first player at random, at C7, and deals five cards each', () => {
    const duels = Array.from({ length: 20 }, (_, seed) => opening(army, seed));
    expect(new Set(duels.map(({ first }) => first))).toEqual(new Set([0, 1]));
    for (const { first, active, units, sides } of duels) {
      expect(active).toBe(first);
      expect(units).toMatchObject([
        { seat: first, cell: 'C7' },
        { seat: 1 - first, cell: 'C1' },
      ]);
      expect(sides.map(({ hand, pile }) => [hand.length, pile.length])).toEqual([
        [5, 10],
        [5, 10],
      ]);
    }
  });

  it('is led by the first legend; its other copies and other legends are drawn', () => {
    const { units, sides } = opening(deckOf(unit(), legend({ name: 'Una', copies: 2 }), legend({ name: 'Otra' })));
    expect(units[0].card.name).toBe('Una');
    expect(sides[0].hand.toSorted()).toEqual([1, 2, 3]);
  });

  it('gives a deck without a legend a plain leader that shares no id with a card', () => {
    const { units, sides } = opening({ name: 'Sin líder', cards: [unit({ id: 0 })] }, 1, { language: 'en' });
    expect(units[0]).toMatchObject({ card: { name: 'Leader' }, attack: 2, health: 15, speed: 1, range: 1 });
    expect(sides[0].hand).toEqual([0]);
  });

  it('refills mana to the round + 1, up to 10, with 1 more on the second turn', () => {
    const s = new Scene({ me: 0, goes: 'first' });
    const mana = s.overTurns(20, () => s.duel.sides[s.duel.active].mana);
    expect(mana).toEqual([2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 10, 10, 10]);
  });
});

it('reads typed cells as a place for a unit and a target for a spell', () => {
  expect(playOf(unit(), 'C6', 'C1')).toEqual({ type: 'play', card: 1, cell: 'C6', target: 'C1' });
  expect(playOf(spell(), 'C1')).toEqual({ type: 'play', card: 1, target: 'C1' });
});

describe.each(SEATINGS)('turns, for seat $me going $goes', (seating) => {
  const scene = (...leaders) => new Scene(seating, ...leaders);

  it('draws one card a turn until the hand holds 7', () => {
    const s = scene();
    for (let i = 0; i < 9; i++) s.give(unit(), 'pile');
    expect([s.pass(2).mine.hand.length, s.pass(16).mine.hand.length]).toEqual([1, 7]);
  });

  it('discards spells and dead units, and shuffles them into an empty pile', () => {
    const s = scene()
      .ally('A1')
      .cast(spell(effect('on_play', 'destroy', 'all_allies')));
    expect(s.mine.discards).toEqual([2, 3]);
    s.pass(2);
    expect([[...s.mine.hand, ...s.mine.pile].sort(), s.mine.hand.length, s.mine.discards]).toEqual([[2, 3], 1, []]);
  });

  it('pays the cost', () => {
    const s = scene();
    const { mana } = s.mine;
    expect(s.play(unit({ cost: 2 }), 'C6').mine.mana).toBe(mana - 2);
  });

  it('lets a unit move and then attack over others, with no counter-attack', () => {
    const s = scene()
      .ally('A5', unit({ range: 2, attack: 4 }))
      .enemy('C4')
      .enemy('C3');
    expect(s.move('A5', 'C5').attack('C5', 'C3').health('C5', 'C4', 'C3')).toEqual([10, 10, 6]);
  });

  describe('refuses', () => {
    const step = (type) => (s, from, to) => s.attempt({ type, from: s.cell(from), to: s.cell(to) });
    const [move, attack] = [step('move'), step('attack')];
    const play = (s, card, cell?, target?) =>
      s.attempt({
        type: 'play',
        card: s.give(card, 'hand'),
        cell: cell && s.cell(cell),
        target: target && s.cell(target),
      });
    const aimed = spell(effect('on_play', 'heal', 'specific_position'));
    const tenSpells = (s) => Array.from({ length: 10 }).reduce((played) => played.cast(spell()), s);

    it.each([
      [{ reason: 'card_not_in_hand' }, (s) => s.attempt({ type: 'play', card: s.give(spell(), 'pile') })],
      [{ reason: 'not_enough_mana', need: 4 }, (s) => play(s, unit({ cost: 4 }), 'C6')],
      [{ reason: 'play_limit', have: 10 }, (s) => play(tenSpells(s), spell())],
      [{ reason: 'no_room' }, (s) => play(s.ally('B6').ally('C6').enemy('D6'), unit(), 'C6')],
      [{ reason: 'cell_required' }, (s) => play(s, unit())],
      [{ reason: 'cell_not_needed' }, (s) => play(s, spell(), 'C6')],
      [{ reason: 'not_next_to_leader' }, (s) => play(s, unit(), 'C5')],
      [{ reason: 'cell_taken' }, (s) => play(s.ally('C6'), unit(), 'C6')],
      [{ reason: 'target_required' }, (s) => play(s, aimed)],
      [{ reason: 'target_not_needed' }, (s) => play(s, unit(), 'C6', 'C1')],
      [{ reason: 'no_unit' }, (s) => move(s, 'C4', 'C3')],
      [{ reason: 'not_your_unit' }, (s) => move(s, 'C1', 'C2')],
      [{ reason: 'just_entered' }, (s) => move(s.play(unit(), 'C6'), 'C6', 'C5')],
      [{ reason: 'just_entered' }, (s) => attack(s.enemy('C5').play(unit(), 'C6'), 'C6', 'C5')],
      [{ reason: 'already_moved' }, (s) => move(s.move('C7', 'C6'), 'C6', 'C5')],
      [{ reason: 'already_attacked' }, (s) => move(s.enemy('C6').attack('C7', 'C6'), 'C7', 'B6')],
      [{ reason: 'already_attacked' }, (s) => attack(s.enemy('C6').attack('C7', 'C6'), 'C7', 'C6')],
      [{ reason: 'cell_taken' }, (s) => move(s, 'C7', 'C7')],
      [{ reason: 'too_far', need: 3, have: 2 }, (s) => move(s, 'C7', 'C4')],
      [{ reason: 'path_blocked' }, (s) => move(s.ally('C6'), 'C7', 'C5')],
      [{ reason: 'no_target', cells: [] }, (s) => attack(s, 'C7', 'C6')],
      [{ reason: 'own_unit' }, (s) => attack(s.ally('C6'), 'C7', 'C6')],
      [{ reason: 'out_of_range', need: 6, have: 1 }, (s) => attack(s, 'C7', 'C1')],
      [{ reason: 'duel_over' }, (s) => s.act({ type: 'surrender' }).attempt({ type: 'surrender' })],
    ])('with %j', (details, attempt) => {
      expect(attempt(scene())).toMatchObject({ status: 'refused', code: 'illegal_move', details });
    });

    it.each(['pass', 'timeout'])('a %s out of turn', (type) => {
      const s = scene();
      expect(s.attempt({ type }, s.foe)).toMatchObject({ code: 'not_your_turn' });
      expect(legalMoves(s.duel, s.foe)).toEqual([]);
    });
  });

  describe('ends', () => {
    it('at once when a leader dies', () => {
      const spiteful = legend({ health: 2 }, effect('on_death', 'direct_damage', 'all_enemies', { value: 99 }));
      const s = scene(legend(), spiteful).ally('C2').attack('C2', 'C1');
      expect(s.duel.result).toEqual({ winner: s.me, reason: 'leader_fell' });
      expect(legalMoves(s.duel)).toEqual([]);
    });

    it('in a draw when both die together', () => {
      const s = scene().cast(spell(effect('on_play', 'direct_damage', 'all_cards', { value: 20 })));
      expect(s.duel.result).toEqual({ winner: null, reason: 'leader_fell' });
    });

    it('after 50 rounds, by the health of the leaders', () => {
      const lastTurn = (s) => s.pass(100 - s.duel.turn);
      expect(lastTurn(scene()).duel.result).toBeNull();
      expect(lastTurn(scene()).pass().duel.result).toEqual({ winner: null, reason: 'round_limit' });
      expect(lastTurn(scene().wound('C1', 19)).pass().duel.result.winner).toBe(seating.me);
    });

    it.each(['surrender', 'forfeit'])('by %s, even out of turn', (type) => {
      const s = scene();
      expect(s.act({ type }, s.foe).duel.result).toEqual({ winner: s.me, reason: type });
    });

    it('after two timed-out turns in a row, and not two apart', () => {
      const timeout = { type: 'timeout' };
      const s = scene().act(timeout).pass(3).act(timeout).pass();
      expect(s.duel.result).toBeNull();
      expect(s.act(timeout).duel.result).toEqual({ winner: s.foe, reason: 'timeouts' });
    });
  });
});
