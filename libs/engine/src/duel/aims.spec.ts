import { aimsOf } from './aims';
import { legalMoves } from './legal';
import { effect, Scene, SEATINGS, spell, unit } from './scene.fixture';

const aimed = (type, rest = {}) => effect('on_play', type, 'specific_position', rest);

describe.each(SEATINGS)('aims, for seat $me going $goes', (seating) => {
  const crowd = () => new Scene(seating).ally('B5').enemy('C3').wound('B5', 4);
  function aims(scene, card, entry = undefined) {
    scene.give(card, 'hand');
    const aim = aimsOf(scene.duel, legalMoves(scene.duel)).find(({ cell }) => cell === (entry && scene.cell(entry)));
    return aim?.targets.map((cell) => scene.cell(cell)).sort();
  }

  it.each([
    ['damage', aimed('direct_damage'), ['B5', 'C1', 'C3', 'C7']],
    ['damage to enemies', aimed('direct_damage', { filter: 'enemies_only' }), ['C1', 'C3']],
    ['destruction, which spares leaders', aimed('destroy', { filter: 'enemies_only' }), ['C3']],
    ['healing, which needs a wound', aimed('heal'), ['B5']],
    ['healing that repeats', aimed('heal', { filter: 'allies_only', duration: 2 }), ['B5', 'C7']],
    ['a bonus', aimed('attribute_modifier', { filter: 'allies_only', attribute: 'attack' }), ['B5', 'C7']],
    ['a later blow', aimed('direct_damage', { filter: 'enemies_only', trigger: 'turn_end' }), ['C1', 'C3']],
  ])('of %s', (_name, only, cells) => expect(aims(crowd(), spell(only))).toEqual(cells));

  it('of a blast are the cells around its victims', () => {
    const blast = spell(effect('on_play', 'direct_damage', 'adjacent', { filter: 'enemies_only' }));
    expect(aims(new Scene(seating), blast)).toEqual(['B1', 'C2', 'D1']);
  });

  it('count the unit that is entering, and leave the duel as it was', () => {
    const scene = crowd();
    const bonus = aimed('attribute_modifier', { filter: 'allies_only', attribute: 'attack' });
    expect(aims(scene, unit({}, bonus), 'C6')).toEqual(['B5', 'C6', 'C7']);
    expect(scene.at('C6')).toBeUndefined();
  });

  it('are empty where nothing can be done, and absent for a card with no target', () => {
    expect(aims(new Scene(seating), spell(aimed('heal')))).toEqual([]);
    expect(aims(crowd(), spell(effect('on_play', 'heal', 'all_allies')))).toBeUndefined();
  });
});
