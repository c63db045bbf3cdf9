import { effect, Scene, SEATINGS, spell, unit } from './scene.fixture';

const hit = (target, rest = {}) => effect('on_play', 'direct_damage', target, rest);

describe.each(SEATINGS)('targets, for seat $me going $goes', (seating) => {
  const scene = () => new Scene(seating);
  const hurt = (s) =>
    s.duel.units
      .filter((u) => u.health < u.maxHealth)
      .map((u) => s.cell(u.cell))
      .sort();
  const crowd = () => scene().ally('B5').enemy('C5').ally('A1').enemy('E1');

  it.each([
    ['adjacent', 'any', ['B5', 'C5', 'C7']],
    ['adjacent', 'allies_only', ['B5', 'C7']],
    ['adjacent', 'enemies_only', ['C5']],
    ['all_allies', 'any', ['A1', 'B5', 'C6', 'C7']],
    ['all_enemies', 'any', ['C1', 'C5', 'E1']],
    ['all_cards', 'any', ['A1', 'B5', 'C1', 'C5', 'C6', 'C7', 'E1']],
    ['all_cards', 'enemies_only', ['C1', 'C5', 'E1']],
    ['self', 'any', ['C6']],
    ['game_state', 'any', []],
    ['attacker', 'any', []],
    ['attack_target', 'any', []],
  ])('%s with %s, played at C6, reaches %j', (target, filter, cells) => {
    expect(hurt(crowd().play(unit({}, hit(target, { filter })), 'C6'))).toEqual(cells);
  });

  it.each([
    ['up', 'C3'],
    ['down', 'C5'],
    ['top_left', 'B3'],
    ['top_right', 'D3'],
    ['bottom_left', 'B4'],
    ['bottom_right', 'D4'],
  ])('takes %s of C4 to be %s, with up facing the enemy', (direction, cell) => {
    const s = scene().ally('C4', unit({}, hit('adjacent', { trigger: 'turn_end', directions: [direction] })));
    for (const near of ['C3', 'C5', 'B3', 'D3', 'B4', 'D4']) s.enemy(near);
    expect(hurt(s.pass())).toEqual([cell]);
  });

  it('reaches nothing in a direction that leaves the board', () => {
    const s = scene().ally('A5', unit({}, hit('adjacent', { trigger: 'turn_end', directions: ['down', 'top_left'] })));
    expect(hurt(s.enemy('B1').enemy('B6').pass())).toEqual([]);
  });

  it('reaches the two sides of an attack', () => {
    const s = scene()
      .ally('C5', unit({ range: 2 }, hit('attack_target', { trigger: 'on_attack', value: 3 })))
      .enemy('C3', unit({}, hit('attacker', { trigger: 'on_defend', value: 4 })))
      .enemy('C4');
    expect(s.attack('C5', 'C3').health('C3', 'C4', 'C5')).toEqual([5, 10, 6]);
  });

  it("takes an effect's own cell as printed on the board, for either player", () => {
    const s = scene()
      .enemy('A1')
      .enemy('A5')
      .cast(spell(hit('specific_position', { cell: 'A1' })));
    expect(s.duel.units.filter((u) => u.health === 9).map((u) => u.cell)).toEqual(['A1']);
  });

  it('reaches the picked cell, if its unit passes the filter', () => {
    const bolt = spell(hit('specific_position', { filter: 'enemies_only' }));
    expect(hurt(crowd().cast(bolt, 'E1').cast(bolt, 'A1').cast(bolt, 'C4'))).toEqual(['E1']);
  });

  it("remembers a unit's picked cell for its later triggers", () => {
    const s = scene()
      .enemy('C3')
      .play(unit({}, hit('specific_position', { trigger: 'turn_start' })), 'C6', 'C4');
    expect(hurt(s.pass().move('C3', 'C4').pass())).toEqual(['C4']);
  });

  it("takes a spell's adjacent to be around the picked cell, without it", () => {
    expect(hurt(crowd().cast(spell(hit('adjacent')), 'B5'))).toEqual(['C5']);
    expect(hurt(crowd().cast(spell(hit('adjacent', { directions: ['up'] })), 'C6'))).toEqual(['C5']);
    expect(
      hurt(
        crowd()
          .cast(spell(hit('adjacent', { trigger: 'turn_end' })), 'E2')
          .pass(),
      ),
    ).toEqual(['E1']);
  });

  it("takes a spell's self to be the caster's leader", () => {
    expect(hurt(crowd().cast(spell(hit('self'))))).toEqual(['C7']);
  });

  it('destroys any unit but a leader', () => {
    const s = crowd().cast(spell(effect('on_play', 'destroy', 'all_cards')));
    expect(s.duel.units.map((u) => [u.leader, u.health])).toEqual([
      [true, 20],
      [true, 20],
    ]);
  });

  it('draws for the owner, never past 7 cards and never the spell itself', () => {
    const s = scene();
    const study = (value) => spell(effect('on_play', 'draw_cards', 'game_state', { value }));
    expect(s.cast(study(1)).mine.hand).toEqual([]);
    for (let i = 0; i < 12; i++) s.give(unit(), 'pile');
    expect(s.cast(study(2)).mine.hand).toHaveLength(2);
    expect(s.cast(study(9)).mine.hand).toHaveLength(7);
    expect(s.duel.sides[s.foe].hand).toEqual([]);
  });

  it('heals up to full health', () => {
    const s = scene().ally('A1').wound('A1', 9).ally('A2').wound('A2', 2);
    expect(s.cast(spell(effect('on_play', 'heal', 'all_allies', { value: 3 }))).health('A1', 'A2')).toEqual([10, 5]);
  });
});
