import { Random } from '@fragua/kernel';
import { computerTurn } from '../bot/opponent';
import { chooseMove } from '../bot/opponent.fixture';
import { effect, Scene, SEATINGS, spell, unit } from './scene.fixture';
import { viewDuel } from './view';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const boost = (target, duration) => effect('on_play', 'attribute_modifier', target, { attribute: 'attack', duration });
const crowded = () =>
  ['A1', 'A2', 'A3', 'A4', 'E1', 'E2', 'E3', 'E4'].reduce((s, cell) => s.ally(cell), new Scene(SEATINGS[0]));

describe('the limits of a duel', () => {
  it("ends a side's oldest lasting effect for its 41st, and leaves the rival's", () => {
    const wards = (name, count) => ({
      ...spell(...times(count, () => effect('on_defend', 'heal', 'self', { duration: -1 }))),
      name,
    });
    const s = new Scene(SEATINGS[0]).cast(wards('Mía', 1)).pass().cast(wards('Vieja', 1));
    for (let cast = 0; cast < 4; cast++) s.cast(wards('Nueva', 10));
    expect(s.log.filter(({ type }) => type === 'faded')).toMatchObject([{ name: 'Vieja' }]);
    expect(s.duel.ongoing.map(({ name }) => name)).toEqual(['Mía', ...times(40, () => 'Nueva')]);
  });

  it("ends a unit's oldest passing modifier for its 41st, and keeps what is for good", () => {
    const s = new Scene(SEATINGS[0]).cast(spell(boost('self', 0)));
    for (let cast = 0; cast < 4; cast++) s.cast(spell(...times(10, (n) => boost('self', 1 + 10 * cast + n))));
    expect(s.at('C7').attack).toBe(2 + 1 + 40);
    s.cast(spell({ ...boost('self', 99), value: 5 }));
    expect(s.log.at(-1)).toMatchObject({ type: 'expired', amount: 1, value: 2 + 1 + 39 + 5 });
    expect(
      s
        .at('C7')
        .modifiers.map(({ until }) => until)
        .slice(0, 2),
    ).toEqual([undefined, 4]);
  });

  it('resolves no effect once a turn has had 1,000 outcomes, though blows land, and starts afresh on the next', () => {
    const storm = spell(...times(12, () => boost('all_cards', 0)));
    const s = crowded().enemy('C6', unit({ health: 500 }));
    for (let cast = 0; cast < 9; cast++) s.cast(storm);
    expect(s.log.map(({ type }) => type)).toEqual(['played', 'chain_stopped']);
    const { attack } = s.at('C7');
    // A cast is 12 effects on 11 units, so the limit falls within the eighth.
    expect(attack).toBe(2 + 7 * 12 + 4);
    expect(s.attack('C7', 'C6').health('C6')).toEqual([500 - attack]);
    expect(s.pass().cast(storm).at('C7').attack).toBe(attack + 12);
  });

  it('lets the computer stop for breath in a long thought, which changes no move', () => {
    const s = crowded();
    s.give(spell(effect('on_play', 'heal', 'specific_position'), ...times(11, () => boost('all_cards', 0))), 'hand');
    const view = viewDuel(s.duel, s.me);
    const thought = computerTurn('normal')(view, new Random(1));
    const slices = [thought.next()];
    while (!slices.at(-1).done) slices.push(thought.next());
    expect(slices.length).toBeGreaterThan(3);
    expect(slices.at(-1).value).toEqual(chooseMove(view, new Random(1)));
  });
});
