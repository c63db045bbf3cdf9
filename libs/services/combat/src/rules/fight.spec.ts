import { quantityOf } from '@fragua/kernel';
import { duel, expectRate, item, lastTurn, overSeeds } from './arena.fixture';
import { fleeChance } from './fight';
import { gearOf } from './gear';
import { newHero } from './hero';

const blows = (turn, by) => turn.log.filter((beat) => beat.type === 'blow' && beat.by === by);
const has = (turn, type) => turn.log.some((beat) => beat.type === type);
const attacks = (count) => Array(count).fill('attack');
const geared = (...pieces) => newHero(1, gearOf(pieces.map((metadata) => item('equipment', metadata))));

/** The turns of the first seeded fight in which the mob uses an ability in round 1 and never after. */
function withOneUse(ability, rounds, base = { hp: 1000, attack: 20 }, hero = newHero(50)) {
  for (let seed = 0; ; seed++) {
    const turns = duel({ base, behavior: { abilities: [ability] } }, attacks(rounds), { seed, hero }).slice(1);
    if (turns.every((turn, round) => has(turn, 'ability') === (round === 0))) return turns;
  }
}

describe('a round', () => {
  it.each([
    [9, 'player'],
    [10, 'player'],
    [11, 'mob'],
  ])('against speed %d starts with the %s', (speed, first) => {
    const { log } = lastTurn({ base: { hp: 99, attack: 1, speed } }, ['attack']);
    expect(log).toMatchObject([{ by: first }, { by: first === 'mob' ? 'player' : 'mob' }]);
  });

  it('deals attack ± 10% less defence', () => {
    const turns = overSeeds(
      (seed) => lastTurn({ base: { hp: 99, attack: 20, defense: 3 } }, ['attack'], { seed }),
      300,
    );
    const dealt = (by) => [...new Set(turns.map((turn) => blows(turn, by)[0].damage))].sort((a, b) => a - b);
    expect(dealt('player')).toEqual([6, 7, 8]);
    expect(dealt('mob')).toEqual([16, 17, 18, 19, 20]);
  });

  it('deals at least 1', () => {
    const turn = lastTurn({ base: { hp: 99, attack: 0, defense: 500 } }, ['attack']);
    expect([turn.hero.hp, turn.fight.field.foe.health]).toEqual([99, 98]);
  });

  it('gives a fallen mob no blow', () => {
    expect(lastTurn({ base: { hp: 5, attack: 500 } }, ['attack'])).toMatchObject({ ending: 'won', hero: { hp: 100 } });
  });

  it('leaves a beaten hero 1 HP, no reward, and the mana of a skill that never struck', () => {
    const turn = lastTurn({ base: { hp: 5, attack: 500, speed: 11 } }, ['skill']);
    expect(turn).toMatchObject({ ending: 'lost', hero: { hp: 1, mana: 20 }, rewards: [] });
  });

  it('doubles the force of a skill for 10 mana', () => {
    const turns = overSeeds((seed) => lastTurn({ base: { hp: 99, attack: 0, defense: 3 } }, ['skill'], { seed }), 200);
    expect(new Set(turns.map((turn) => blows(turn, 'player')[0].damage))).toEqual(new Set([15, 16, 17, 18, 19]));
    expect(turns[0].hero.mana).toBe(10);
  });

  it('ends the fight with no reward when it is the last', () => {
    const turns = duel({}, attacks(9), { maxRounds: 3 });
    expect(turns.map(({ ending }) => ending)).toEqual([null, null, null, 'out_of_rounds']);
    expect(turns[3].rewards).toEqual([]);
  });
});

describe('auto', () => {
  it('plays to the end', () => {
    expect(lastTurn({ base: { hp: 85, attack: 3 } }, ['auto']).ending).toBe('won');
  });

  it('stops as HP falls under a quarter, and from there plays one round at a time', () => {
    const [, first, second] = duel({ base: { hp: 9999, attack: 8 } }, ['auto', 'auto']);
    expect(first.ending).toBeNull();
    expect(first.hero.hp).toBeLessThan(25);
    expect(first.hero.hp + blows(first, 'mob').at(-1).damage).toBeGreaterThanOrEqual(25);
    expect(second.fight.field.round).toBe(first.fight.field.round + 1);
  });
});

describe('fleeing', () => {
  it.each([
    [10, 0.5],
    [15, 0.35],
    [0, 0.8],
    [90, 0.1],
  ])('from speed %d works at a rate of %d', (speed, chance) => {
    const turns = overSeeds((seed) => lastTurn({ base: { hp: 9, attack: 0, speed } }, ['flee'], { seed }));
    expectRate(
      turns.map(({ ending }) => ending === 'fled'),
      chance,
    );
    expect(new Set(turns.map(({ ending, hero }) => `${ending} ${hero.hp}`))).toEqual(new Set(['fled 100', 'null 99']));
  });

  it('is never certain', () => {
    const { hero, fight } = lastTurn({}, [], { hero: geared({ slot: 'accessory', speed: 500 }) });
    expect(fleeChance(hero, fight)).toBe(0.95);
  });
});

describe('behavior', () => {
  it('aggressive strikes once as the fight opens, outside the count of rounds', () => {
    expect(lastTurn({ behavior: { aggressive: true } }, [])).toMatchObject({
      hero: { hp: 99 },
      fight: { field: { round: 0 } },
    });
    expect(lastTurn({}, []).hero.hp).toBe(100);
  });

  it('aggressive can end a fight before it has begun', () => {
    const turn = lastTurn({ base: { hp: 9, attack: 900 }, behavior: { aggressive: true } }, []);
    expect(turn).toMatchObject({ ending: 'lost', hero: { hp: 1 } });
  });

  it('pack brings one more half the time, never a third, and pays for each', () => {
    const fields = { base: { hp: 1, attack: 0, exp: 7 }, behavior: { pack: true } };
    const turns = overSeeds((seed) => lastTurn(fields, ['auto'], { seed }));
    expectRate(
      turns.map(({ kills }) => kills.length === 2),
      1 / 2,
    );
    const outcomes = turns.map(({ ending, rewards, hero }) => `${ending} ${quantityOf(rewards, 'xp')} ${hero.hp}`);
    expect(new Set(outcomes)).toEqual(new Set(['won 7 100', 'won 14 100']));
  });

  it('pack brings nobody in the last round', () => {
    const fields = { base: { hp: 1, attack: 0 }, behavior: { pack: true } };
    const endings = overSeeds((seed) => lastTurn(fields, ['attack'], { seed, maxRounds: 1 }).ending, 50);
    expect(new Set(endings)).toEqual(new Set(['won']));
  });

  it('flee_threshold gives one chance in five, however long the mob stays under it', () => {
    const fields = { base: { hp: 100, attack: 0, exp: 30 }, behavior: { flee_threshold: 0.6 } };
    const turns = overSeeds((seed) => lastTurn(fields, ['auto'], { seed }), 2000);
    expectRate(
      turns.map(({ ending }) => ending === 'mob_fled'),
      1 / 5,
    );
    for (const { fight, rewards, kills } of turns.filter(({ ending }) => ending === 'mob_fled')) {
      expect(fight.field.foe.health).toBeLessThan(60);
      expect(fight.field.foe.health).toBeGreaterThanOrEqual(49);
      expect({ rewards, kills }).toEqual({ rewards: [{ asset: 'xp', quantity: 15 }], kills: [] });
    }
  });

  it.each([
    [undefined, 28, 31],
    [3, 52, 64],
  ])('critChance makes blows critical, with critMultiplier %s', (critMultiplier, least, most) => {
    const fields = { base: { hp: 99, attack: 20 }, behavior: { critChance: 0.3, critMultiplier } };
    const struck = overSeeds((seed) => blows(lastTurn(fields, ['attack'], { seed }), 'mob')[0]);
    expectRate(
      struck.map(({ critical }) => critical),
      0.3,
    );
    const critical = struck.filter((blow) => blow.critical).map(({ damage }) => damage);
    expect(critical).toContain(least);
    expect(Math.max(...critical)).toBe(most);
    expect(Math.max(...struck.filter((blow) => !blow.critical).map(({ damage }) => damage))).toBe(20);
  });
});

describe('abilities', () => {
  it('take the place of the blow one round in four, evenly, and unknown names are never used', () => {
    const fields = { behavior: { abilities: ['bite', 'fly', 'howl'] } };
    const turns = overSeeds((seed) => lastTurn(fields, ['attack'], { seed }));
    const used = turns.map(({ log }) => log.find(({ type }) => type === 'ability')?.ability);
    for (const ability of ['bite', 'howl'])
      expectRate(
        used.map((name) => name === ability),
        1 / 8,
      );
    expect(new Set(used)).toEqual(new Set(['bite', 'howl', undefined]));
    expect(turns.filter((turn) => has(turn, 'ability') === blows(turn, 'mob').length > 0)).toEqual([]);
  });

  it('bite strikes half as hard again', () => {
    const [{ hero }] = withOneUse('bite', 1, { hp: 99, attack: 40 }, newHero());
    expect(100 - hero.hp).toBeGreaterThanOrEqual(52);
    expect(100 - hero.hp).toBeLessThanOrEqual(64);
  });

  it('howl adds a quarter to attack for three rounds', () => {
    const turns = withOneUse('howl', 5, { hp: 9999, attack: 200 }, newHero(100));
    // Against a defence of 101, a plain blow deals 79 to 119 and one after a howl 124 to 174.
    expect(turns.slice(1).map((turn) => blows(turn, 'mob')[0].damage > 120)).toEqual([true, true, true, false]);
  });

  it('poison hurts for three rounds, whatever the defence', () => {
    const turns = withOneUse('poison', 4, { hp: 9999, attack: 0 }, newHero());
    expect(turns.map(({ hero }) => hero.hp)).toEqual([97, 93, 89, 88]);
  });

  it('regenerate heals the mob for three rounds', () => {
    const turns = withOneUse('regenerate', 4, { hp: 1000, attack: 0 });
    const healed = turns.map(({ log }) => log.find(({ effect }) => effect === 'healed')?.amount);
    expect(healed).toEqual([50, 50, 50, undefined]);
  });

  it("a mob's own can weaken the hero for a while", () => {
    const curse = {
      name: 'Maldición',
      effects: [{ type: 'attribute_modifier', attribute: 'attack', percent: -100, duration: 1 }],
    };
    const turns = withOneUse(curse, 3, { hp: 999, attack: 0 }, newHero());
    expect(turns.map((turn) => blows(turn, 'player')[0].damage === 1)).toEqual([false, true, false]);
  });

  it('a mob that kills itself counts as a kill', () => {
    const burst = { name: 'Estallido', effects: [{ type: 'direct_damage', target: 'self', percent: 100 }] };
    expect(withOneUse(burst, 1)[0]).toMatchObject({ ending: 'won', kills: [expect.anything()] });
  });

  it('HP that an ability lends the hero does not outlast the fight', () => {
    const gift = {
      name: 'Don',
      effects: [{ type: 'attribute_modifier', target: 'foe', attribute: 'health', value: 50 }],
    };
    const turns = withOneUse(gift, 2, { hp: 15, attack: 0 }, newHero());
    expect(turns.map(({ hero, ending }) => [hero.hp, ending])).toEqual([
      [150, null],
      [100, 'won'],
    ]);
  });
});

describe('durability', () => {
  const sword = { slot: 'weapon', attack: 90, durability: 2 };

  it('a weapon loses 1 per blow dealt, and gives nothing from 0 on', () => {
    const turns = duel({}, attacks(3), { hero: geared(sword) }).slice(1);
    expect(turns.map((turn) => [blows(turn, 'player')[0].damage > 80, has(turn, 'gear_broke')])).toEqual([
      [true, false],
      [true, true],
      [false, false],
    ]);
    expect(turns[2].hero.gear.weapon.wear).toBe(2);
  });

  it('armour loses 1 per blow taken, a bite included, and none to poison', () => {
    const hero = geared(sword, { slot: 'armor', durability: 9 }, { slot: 'accessory', durability: 9 });
    const wear = ({ hero: { gear } }) => [gear.weapon.wear, gear.armor.wear, gear.accessory.wear];
    expect(wear(lastTurn({ behavior: { aggressive: true } }, ['item'], { hero }))).toEqual([0, 2, 0]);
    expect(wear(withOneUse('bite', 1, undefined, hero)[0])).toEqual([1, 1, 0]);
    expect(wear(withOneUse('poison', 1, undefined, hero)[0])).toEqual([1, 0, 0]);
  });

  it('gear without it never wears', () => {
    const turn = lastTurn({}, attacks(5), { hero: geared({ slot: 'weapon', attack: 1 }) });
    expect(turn.hero.gear.weapon.wear).toBe(0);
  });
});
