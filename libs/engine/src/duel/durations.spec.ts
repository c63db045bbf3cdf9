import { effect, legend, Scene, SEATINGS, spell, unit } from './scene.fixture';

const change = (attribute, value, duration, target = 'all_allies', trigger = 'on_play') =>
  effect(trigger, 'attribute_modifier', target, { attribute, value, duration });
const burn = (trigger, duration) => effect(trigger, 'direct_damage', 'all_enemies', { duration });
const slay = spell(effect('on_play', 'destroy', 'specific_position'));
const zap = (value) => spell(effect('on_play', 'direct_damage', 'specific_position', { value }));

describe.each(SEATINGS)('durations, for seat $me going $goes', (seating) => {
  const scene = (...leaders) => new Scene(seating, ...leaders);

  describe('of a modifier', () => {
    it('0 outlives its source', () => {
      const s = scene()
        .play(unit({}, change('attack', 3, 0)), 'C6')
        .cast(slay, 'C6');
      expect(s.pass(6).at('C7').attack).toBe(5);
    });

    it('-1 lasts while its source is on the board, and reaches no later arrival', () => {
      const s = scene()
        .play(unit({}, change('attack', 3, -1)), 'C6')
        .pass(6)
        .play(unit(), 'B6');
      expect([s.at('C7').attack, s.at('B6').attack]).toEqual([5, 2]);
      expect(s.cast(slay, 'C6').at('C7').attack).toBe(2);
    });

    it('-1 is for good from a spell or an on_death', () => {
      const s = scene().ally('C4', unit({}, change('speed', 1, -1, 'all_allies', 'on_death')));
      s.cast(slay, 'C4').cast(spell(change('attack', 3, -1)));
      expect(s.pass(6).at('C7')).toMatchObject({ attack: 5, speed: 3 });
    });

    it.each([
      [1, [5, 5, 2, 2, 2, 2]],
      [2, [5, 5, 5, 5, 2, 2]],
    ])('%i lasts this turn and the next 2N − 1', (rounds, attacks) => {
      const s = scene().cast(spell(change('attack', 3, rounds)));
      expect(s.overTurns(5, () => s.at('C7').attack)).toEqual(attacks);
    });

    it("1, gained on the rival's turn, lasts through its owner's", () => {
      const s = scene()
        .ally('C4', unit({}, change('attack', 1, 1, 'self', 'on_defend')))
        .enemy('C3');
      s.pass().attack('C3', 'C4');
      expect(s.overTurns(2, () => s.at('C4').attack)).toEqual([3, 3, 2]);
    });

    it("1, from a leader's on_play, covers its first turn", () => {
      const s = scene(legend({}, change('speed', 1, 1)));
      expect([s.at('C7').speed, s.pass(2).at('C7').speed]).toEqual([3, 2]);
    });

    it('changes full and current health, and its end never kills', () => {
      const s = scene()
        .ally('A1')
        .ally('A2')
        .cast(spell(change('health', 4, 1)));
      expect(s.at('A1')).toMatchObject({ health: 14, maxHealth: 14 });
      s.cast(zap(2), 'A1').cast(zap(12), 'A2').pass(2);
      expect([s.at('A1'), s.at('A2')]).toMatchObject([
        { health: 8, maxHealth: 10 },
        { health: 1, maxHealth: 10 },
      ]);
    });

    it('kills when it takes all health away', () => {
      const s = scene()
        .enemy('A1')
        .enemy('A2')
        .wound('A2', 3)
        .cast(spell(change('health', -3, 1, 'all_enemies')));
      expect(s.health('A1', 'A2')).toEqual([7, undefined]);
      expect(s.pass(2).at('A1')).toMatchObject({ health: 10, maxHealth: 10 });
    });

    it('stops attack and speed at 0 and range at 1, and gives back only what it took', () => {
      const s = scene().cast(spell(change('attack', -9, 1), change('speed', -9, 1), change('range', -9, 1)));
      expect(s.at('C7')).toMatchObject({ attack: 0, speed: 0, range: 1 });
      expect(s.pass(2).at('C7')).toMatchObject({ attack: 2, speed: 2, range: 1 });
    });
  });

  describe('of damage and healing', () => {
    it.each([0, -1, 1])('%i hits once', (duration) => {
      const s = scene().cast(spell(burn('on_play', duration)));
      expect(s.overTurns(4, () => s.at('C1').health)).toEqual([19, 19, 19, 19, 19]);
    });

    it("3 hits now and at the start of its owner's next 2 turns", () => {
      const s = scene().cast(spell(burn('on_play', 3)));
      expect(s.overTurns(6, () => s.at('C1').health)).toEqual([19, 19, 18, 18, 17, 17, 17]);
      expect(s.duel.ongoing).toEqual([]);
    });

    it('2 heals twice', () => {
      const s = scene()
        .wound('C7', 5)
        .cast(spell(effect('on_play', 'heal', 'self', { duration: 2, value: 2 })));
      expect(s.overTurns(4, () => s.at('C7').health)).toEqual([7, 7, 9, 9, 9]);
    });

    it("2, set off on the rival's turn, follows the unit that it hit and outlives its source", () => {
      const s = scene()
        .ally('C4', unit({ health: 1 }, effect('on_defend', 'direct_damage', 'attacker', { duration: 2 })))
        .enemy('C3');
      s.pass().attack('C3', 'C4');
      expect(s.overTurns(3, () => s.at('C3').health)).toEqual([9, 8, 8, 8]);
    });

    it('credits a lingering kill to its source', () => {
      const s = scene().enemy('A1', unit({ health: 2 }));
      s.play(unit({}, burn('on_play', 2), change('attack', 1, 0, 'self', 'on_kill')), 'C6').pass(2);
      expect([s.at('A1'), s.at('C6').attack]).toEqual([undefined, 3]);
    });

    const timelines = [
      ['turn_start', 2, [20, 20, 19, 19, 18, 18, 18, 18]],
      ['turn_end', 2, [20, 19, 19, 18, 18, 18, 18, 18]],
      ['turn_start', -1, [20, 20, 19, 19, 18, 18, 17, 17]],
      ['turn_end', -1, [20, 19, 19, 18, 18, 17, 17, 16]],
    ];

    it.each(timelines)("a unit's %s with %i fires on that many turns", (trigger, duration, healths) => {
      const s = scene().play(unit({}, burn(trigger, duration)), 'C6');
      expect(s.overTurns(7, () => s.at('C1').health)).toEqual(healths);
    });

    it.each([...timelines, ['turn_end', 0, [20, 19, 19, 19, 19, 19, 19, 19]]])(
      "a spell's %s with %i fires on that many turns",
      (trigger, duration, healths) => {
        const s = scene().cast(spell(burn(trigger, duration)));
        expect(s.overTurns(7, () => s.at('C1').health)).toEqual(healths);
      },
    );

    it.each(['turn_start', 'turn_end', 'on_play'])("a leader's %s with 2 fires twice", (trigger) => {
      expect(
        scene(legend({}, burn(trigger, 2)))
          .pass(8)
          .at('C1').health,
      ).toBe(18);
    });
  });
});
