import { effect, legend, Scene, SEATINGS, spell, unit } from './scene.fixture';

const hitAllEnemies = (trigger, rest = {}) => effect(trigger, 'direct_damage', 'all_enemies', rest);
const grow = (trigger) => effect(trigger, 'attribute_modifier', 'self', { attribute: 'attack' });
const zap = (value) => effect('on_play', 'direct_damage', 'specific_position', { value });

describe.each(SEATINGS)('triggers, for seat $me going $goes', (seating) => {
  const scene = (...leaders) => new Scene(seating, ...leaders);

  it('fires on_play once, as the unit enters', () => {
    const s = scene().play(unit({}, hitAllEnemies('on_play')), 'C6');
    expect(s.overTurns(2, () => s.at('C1').health)).toEqual([19, 19, 19]);
  });

  it("fires the leaders' on_play when both are placed", () => {
    const s = scene(legend({}, hitAllEnemies('on_play', { value: 3 })), legend({}, hitAllEnemies('on_play')));
    expect(s.health('C7', 'C1')).toEqual([19, 17]);
  });

  it("fires turn_start once a round, on its owner's turn", () => {
    const s = scene().play(unit({}, hitAllEnemies('turn_start')), 'C6');
    expect(s.overTurns(4, () => s.at('C1').health)).toEqual([20, 20, 19, 19, 18]);
  });

  it("fires turn_end once a round, on its owner's turn", () => {
    const s = scene().play(unit({}, hitAllEnemies('turn_end')), 'C6');
    expect(s.overTurns(4, () => s.at('C1').health)).toEqual([20, 19, 19, 18, 18]);
  });

  it('runs on_attack, then on_defend, then the blow with the stats as they then are', () => {
    const s = scene()
      .ally('C4', unit({ name: 'Atacante' }, grow('on_attack'), grow('on_defend')))
      .enemy('C3', unit({ name: 'Defensor' }, effect('on_defend', 'reflect_damage', 'attacker'), grow('on_attack')))
      .attack('C4', 'C3');
    expect(s.log.map(({ type }) => type)).toEqual([
      'attacked',
      'triggered',
      'modified',
      'triggered',
      'damaged',
      'struck',
    ]);
    expect(s.fired).toEqual(['Atacante', 'Defensor']);
    expect(s.health('C4', 'C3')).toEqual([9, 7]);
  });

  it('deals no blow if the attacker falls to on_defend', () => {
    const thorns = unit({}, effect('on_defend', 'reflect_damage', 'attacker', { value: 10 }));
    expect(scene().ally('C4').enemy('C3', thorns).attack('C4', 'C3').health('C4', 'C3')).toEqual([undefined, 10]);
  });

  it('does not fire the on_defend of a unit that fell to on_attack', () => {
    const s = scene()
      .ally('C4', unit({}, effect('on_attack', 'destroy', 'attack_target')))
      .enemy('C3', unit({}, effect('on_defend', 'reflect_damage', 'attacker')));
    expect(s.attack('C4', 'C3').health('C4', 'C3')).toEqual([10, undefined]);
  });

  it('does not take damage from an effect for an attack', () => {
    const s = scene().enemy('C3', unit({}, grow('on_defend')));
    expect(s.cast(spell(zap(1)), 'C3').at('C3')).toMatchObject({ attack: 2, health: 9 });
  });

  it("fires on_death from the cell where the unit stood, and then the killer's on_kill", () => {
    const s = scene()
      .ally('C4', unit({ name: 'Verdugo' }, grow('on_kill')))
      .enemy('C3', unit({ name: 'Bomba', health: 2 }, effect('on_death', 'direct_damage', 'adjacent', { value: 3 })))
      .enemy('C2')
      .ally('C5')
      .attack('C4', 'C3');
    expect(s.fired).toEqual(['Bomba', 'Verdugo']);
    expect(s.health('C2', 'C3', 'C4', 'C5')).toEqual([7, undefined, 7, 10]);
    expect(s.at('C4').attack).toBe(3);
  });

  it('fires on_kill for each unit killed by an effect', () => {
    const s = scene()
      .enemy('A1', unit({ health: 1 }))
      .enemy('E1', unit({ health: 1 }));
    expect(s.play(unit({}, hitAllEnemies('on_play'), grow('on_kill')), 'C6').at('C6').attack).toBe(4);
  });

  it('does not fire the on_kill of a killer that its victim took along', () => {
    const s = scene()
      .ally('C4', unit({ health: 1 }, hitAllEnemies('on_kill')))
      .enemy('C3', unit({ health: 1 }, effect('on_death', 'direct_damage', 'attacker')));
    expect(s.attack('C4', 'C3').health('C4', 'C3', 'C1')).toEqual([undefined, undefined, 20]);
  });

  it('lets the units that one effect kills die together, so that none saves another', () => {
    const martyr = unit({ health: 1 }, effect('on_death', 'attribute_modifier', 'all_allies', { attribute: 'health' }));
    const s = scene()
      .enemy('B3', martyr)
      .enemy('C3', martyr)
      .cast(spell(hitAllEnemies('on_play')));
    expect(s.health('B3', 'C3', 'C1')).toEqual([undefined, undefined, 21]);
  });

  it("queues the active player's units first, older first, and what they set off last", () => {
    const mourner = (name, health = 1) => unit({ name, health }, effect('on_death', 'direct_damage', 'all_cards'));
    const s = scene()
      .enemy('A1', mourner('su vieja'))
      .ally('A2', mourner('la tardía', 2))
      .ally('E5', mourner('mi vieja'))
      .enemy('A3', mourner('su joven'))
      .ally('A4', mourner('mi joven'))
      .cast(spell(effect('on_play', 'direct_damage', 'all_cards')));
    expect(s.fired).toEqual(['Conjuro', 'mi vieja', 'mi joven', 'su vieja', 'su joven', 'la tardía']);
  });

  it('finishes all the effects of one trigger, even if the first kills their unit', () => {
    const bomb = unit(
      {},
      effect('on_attack', 'destroy', 'self'),
      effect('on_attack', 'direct_damage', 'adjacent', { value: 5 }),
    );
    expect(scene().ally('C4', bomb).enemy('C3').attack('C4', 'C3').health('C4', 'C3')).toEqual([undefined, 5]);
  });

  it('stops a chain at 200 effects, and plays on', () => {
    const s = scene();
    const busy = unit({}, ...Array(12).fill(grow('turn_end')));
    for (const column of 'ABDE') for (const row of '12345') s.ally(`${column}${row}`, busy);
    s.pass();
    expect(s.log.filter(({ type }) => type === 'modified')).toHaveLength(200);
    expect(s.log.map(({ type }) => type).slice(-2)).toEqual(['chain_stopped', 'turn_started']);
  });

  describe('of a spell', () => {
    it('attaches on_attack and on_defend to the leader alone', () => {
      const s = scene().ally('B6').enemy('C6');
      s.cast(
        spell(
          effect('on_attack', 'direct_damage', 'attack_target', { duration: 1, value: 3 }),
          effect('on_defend', 'reflect_damage', 'attacker', { duration: 1 }),
        ),
      );
      expect(s.attack('B6', 'C6').health('C6')).toEqual([8]);
      expect(s.attack('C7', 'C6').health('C6')).toEqual([3]);
      expect(s.pass().attack('C6', 'C7').health('C6')).toEqual([2]);
      expect(s.pass(2).attack('C6', 'C7').health('C6')).toEqual([2]);
    });

    it("fires its on_kill for its own kill and its leader's, and not the leader's own for its kill", () => {
      const s = scene(legend({}, grow('on_kill')))
        .enemy('C3', unit({ health: 1 }))
        .enemy('C6', unit({ health: 1 }));
      s.cast(
        spell(
          zap(1),
          hitAllEnemies('on_kill', { filter: 'enemies_only', type: 'attribute_modifier', attribute: 'speed' }),
        ),
        'C3',
      );
      expect([s.at('C1').speed, s.at('C7').attack]).toEqual([3, 2]);
      s.attack('C7', 'C6');
      expect([s.at('C1').speed, s.at('C7').attack]).toEqual([4, 3]);
    });
  });
});
