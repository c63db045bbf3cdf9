import { SECOND } from '@fragua/kernel';
import { item } from './arena.fixture';
import { consumableOf, consume } from './consumables';
import { gearOf, pieceOf, repairCost } from './gear';
import { heroStats, newHero, rested, vitalsOf, withBoonsRun } from './hero';
import { levelOf, xpForLevel } from './levels';

const hurt = { ...newHero(), hp: 10, mana: 0 };
const drink = (hero, metadata, { now = 0, marks = null, key = 'cosa' } = {}) =>
  consume(hero, consumableOf(item('consumable', metadata, { key })).data, now * SECOND, marks);
const later = (hero, from, to) => withBoonsRun(hero, from * SECOND, to * SECOND);

describe('levels', () => {
  it.each([
    [0, 1],
    [49, 1],
    [50, 2],
    [190, 2],
    [191, 3],
    [451, 4],
  ])('%d XP is level %d', (xp, level) => expect(levelOf(xp)).toBe(level));

  it('begin where xpForLevel says, however high', () => {
    expect([levelOf(xpForLevel(5000) - 1), levelOf(xpForLevel(5000))]).toEqual([4999, 5000]);
  });

  it('set the stats', () => {
    expect(heroStats(newHero())).toEqual({ hp: 100, attack: 10, defense: 2, speed: 10 });
    expect(heroStats(newHero(7))).toEqual({ hp: 160, attack: 22, defense: 8, speed: 10 });
    expect(vitalsOf(newHero(7))).toEqual({ hp: 160, maxHp: 160, mana: 32, maxMana: 32 });
  });
});

describe('gear', () => {
  it('adds up over the slots, and takes no stat under 0', () => {
    const gear = gearOf([
      item('equipment', { slot: 'weapon', attack: 7, speed: 2 }),
      item('equipment', { slot: 'armor', defense: 4, speed: -50 }),
      item('equipment', { slot: 'accessory', attack: 0.1 }),
    ]);
    expect(heroStats(newHero(1, gear))).toEqual({ hp: 100, attack: 17.1, defense: 6, speed: 0 });
  });

  it.each([
    [400, 100, 0, 0],
    [400, 100, 25, 50],
    [400, 100, 100, 200],
    [400, 100, 130, 200],
    [30, 100, 1, 1],
    [0, 100, 21, 3],
    [400, null, 25, 0],
  ])('worth %d with durability %s and wear %d costs %d to repair', (coins, durability, wear, cost) => {
    const piece = pieceOf(item('equipment', { slot: 'weapon', durability }, { value: { coins } }), wear);
    expect(repairCost(piece)).toBe(cost);
  });
});

describe('rest', () => {
  it('returns 1% every 6 s, up to full', () => {
    expect(vitalsOf(rested(hurt, 5.9 * SECOND))).toMatchObject({ hp: 10, mana: 0 });
    expect(vitalsOf(rested(hurt, 60 * SECOND))).toMatchObject({ hp: 20, mana: 2 });
    expect(vitalsOf(rested(hurt, 9000 * SECOND))).toMatchObject({ hp: 100, mana: 20 });
  });

  it('loses nothing for being counted in small steps', () => {
    const hero = Array.from({ length: 60 }).reduce((state) => rested(state, SECOND), hurt);
    expect(vitalsOf(hero)).toMatchObject({ hp: 20, mana: 2 });
  });
});

describe('consumables', () => {
  it.each([
    ['heal', 35, { hp: 45 }, 35],
    ['heal_hp', 500, { hp: 100 }, 90],
    ['heal_mana', 15, { hp: 10, mana: 15 }, 15],
  ])('%s of %d restores at once, up to full', (effect, amount, hero, gained) => {
    expect(drink(hurt, { effect, amount }).data).toMatchObject({ hero, outcome: { type: 'restored', amount: gained } });
  });

  it.each([
    ['heal', 'hp', [10, 13, 20, 20]],
    ['heal_mana', 'mana', [0, 3, 10, 10]],
  ])('%s is spread over a duration', (effect, stat, expected) => {
    const { hero } = drink(hurt, { effect, amount: 10, duration: 30 }).data;
    const soon = later(hero, 0, 10);
    expect([hero, soon, later(soon, 10, 30), later(soon, 10, 900)].map((state) => state[stat])).toEqual(expected);
  });

  it('a second dose of healing keeps what the first had yet to give', () => {
    const broth = { effect: 'heal', amount: 20, duration: 20 };
    const again = drink(later(drink(hurt, broth).data.hero, 0, 5), broth, { now: 5 }).data.hero;
    expect(later(again, 5, 25).hp).toBe(50);
  });

  it.each([
    ['buff_attack', 'attack', 10],
    ['buff_defense', 'defense', 2],
    ['buff_speed', 'speed', 10],
  ])('%s lasts its duration', (effect, stat, base) => {
    const { hero } = drink(newHero(), { effect, amount: 4, duration: 60 }).data;
    expect([59, 60].map((at) => heroStats(later(hero, 0, at))[stat])).toEqual([base + 4, base]);
  });

  it('the same buff is renewed, and another adds to it', () => {
    const tonic = { effect: 'buff_attack', amount: 4, duration: 60 };
    const { hero } = drink(newHero(), tonic).data;
    expect(drink(hero, tonic)).toMatchObject({ code: 'no_effect', details: { reason: 'already_active' } });
    expect(heroStats(later(drink(hero, tonic, { now: 30 }).data.hero, 30, 80)).attack).toBe(14);
    expect(heroStats(drink(hero, tonic, { key: 'otra' }).data.hero).attack).toBe(18);
  });

  it.each([
    [{ effect: 'heal', amount: 5 }, 'full_hp'],
    [{ effect: 'heal', amount: 5, duration: 9 }, 'full_hp'],
    [{ effect: 'heal_mana', amount: 5 }, 'full_mana'],
    [{ effect: 'teleport' }, 'not_in_fight'],
    [{ effect: 'heal' }, 'incomplete'],
    [{ effect: 'buff_speed', amount: 5 }, 'incomplete'],
    [{ effect: 'role' }, 'incomplete'],
  ])('%j does nothing for a rested hero: %s', (metadata, reason) => {
    expect(drink(newHero(), metadata)).toMatchObject({ code: 'no_effect', details: { reason } });
  });

  it('healing over time may be taken at full HP in a fight', () => {
    expect(drink(newHero(), { effect: 'heal', amount: 5, duration: 9 }, { marks: [] }).status).toBe('done');
  });
});
