import { Random } from '@fragua/kernel';
import { effect, legend, Scene, SEATINGS, spell, unit } from '../duel/scene.fixture';
import { viewDuel } from '../duel/view';
import { chooseMove } from './opponent.fixture';

function takeTurn(s) {
  const random = new Random(1);
  while (!s.duel.result && s.duel.active === s.me) s.act(chooseMove(viewDuel(s.duel, s.me), random));
  return s;
}

describe.each(SEATINGS)('the bot, in seat $me going $goes', (seating) => {
  const scene = (...leaders) => new Scene(seating, ...leaders);

  it('gathers its units for the kill, past easier prey', () => {
    const s = scene()
      .wound('C1', 6)
      .ally('C4')
      .ally('A2')
      .ally('E2')
      .enemy('B3', unit({ attack: 9, health: 2 }));
    expect(takeTurn(s).duel.result?.winner).toBe(s.me);
  });

  it('casts a boost before it attacks', () => {
    const s = scene().wound('C1', 5).ally('C2');
    s.give(
      spell(effect('on_play', 'attribute_modifier', 'all_allies', { attribute: 'attack', value: 3, duration: 1 })),
      'hand',
    );
    expect(takeTurn(s).duel.result?.winner).toBe(s.me);
  });

  it('aims a spell at the best target', () => {
    const s = scene()
      .enemy('A1', unit({ health: 1 }))
      .enemy('E1', unit({ attack: 7 }));
    s.give(spell(effect('on_play', 'destroy', 'specific_position')), 'hand');
    expect(takeTurn(s).health('A1', 'E1')).toEqual([1, undefined]);
  });

  it('keeps a spell that would kill its own leader', () => {
    const s = scene()
      .wound('C7', 3)
      .enemy('A1', unit({ health: 3, speed: 1 }));
    const id = s.give(spell(effect('on_play', 'direct_damage', 'all_cards', { value: 3 })), 'hand');
    expect(takeTurn(s).mine.hand).toEqual([id]);
  });

  it('takes its leader out of mortal danger', () => {
    const s = takeTurn(scene(legend({ health: 3 })).enemy('B6', unit({ attack: 5, speed: 1 })));
    expect(s.at('E5')?.leader).toBe(true);
  });

  it("will not choose from another's view", () => {
    const s = scene();
    expect(() => chooseMove(viewDuel(s.duel, s.foe), new Random(1))).toThrow('whose turn it is');
  });
});
