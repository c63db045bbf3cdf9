import { Random } from '@fragua/kernel';
import { duel, item, lastTurn, mob, overSeeds } from './arena.fixture';
import { announcedIn } from './clash';
import { canUseSkill, openFight, playMove, readySkills } from './fight';
import { gearOf } from './gear';
import { newHero } from './hero';
import { scaleMob } from './mobs';
import { answerTo, attentiveMove } from './tactics';

const types = (turn) => turn.log.map(({ type }) => type);
const play = ({ hero, fight }, move, seed = 1) => playMove(hero, fight, move, new Random(seed));
const wielding = (abilities, more = {}) =>
  newHero(1, gearOf([item('equipment', { slot: 'weapon', abilities, ...more })]));
const SLASH = { name: 'Tajo', mana: 4, cooldown: 2, effects: [{ type: 'strike', multiplier: 3 }] };
const BALM = { name: 'Bálsamo', mana: 4, effects: [{ type: 'heal', value: 30 }] };

/** The first seeded fight that opens with this ability announced. */
function facing(ability, base = { hp: 200, attack: 20 }, hero = newHero()) {
  for (let seed = 0; ; seed++) {
    const turn = lastTurn({ base, behavior: { abilities: [ability] } }, [], { seed, hero });
    if (announcedIn(turn.fight)) return turn;
  }
}

describe('an announcement', () => {
  it('comes a round before every ability, and is always kept', () => {
    const fields = { behavior: { abilities: ['bite', 'howl'] } };
    const turns = duel(fields, Array(60).fill('attack'), { maxRounds: 99, hero: newHero(50) });
    const used = turns.slice(1).map(({ log }) => log.find(({ type }) => type === 'ability')?.ability);
    expect(used).toEqual(turns.slice(0, -1).map(({ fight }) => announcedIn(fight)?.name));
    expect(new Set(used)).toEqual(new Set(['bite', 'howl', undefined]));
  });

  it('ends with the fight', () => {
    expect(announcedIn(play(facing('bite', { hp: 1, attack: 1 }), 'attack').fight)).toBeUndefined();
  });
});

describe('defending', () => {
  it.each([5, 15])('deals nothing and halves the blow of a mob of speed %d', (speed) => {
    const opened = lastTurn({ base: { hp: 99, attack: 42, speed } }, []);
    for (let seed = 0; seed < 20; seed++) {
      const [guarded, open] = ['defend', 'item'].map((move) => play(opened, move, seed));
      expect(100 - guarded.hero.hp).toBe(Math.ceil((100 - open.hero.hp) / 2));
      expect(guarded.fight.field.foe.health).toBe(99);
    }
  });

  it('halves an ability, and every dose of it', () => {
    const opened = facing({ name: 'Ácido', effects: [{ type: 'direct_damage', value: 20, duration: 3 }] });
    expect(play(opened, 'defend')).toMatchObject({
      hero: { hp: 90 },
      fight: { field: { marks: { lingering: [{ amount: 10 }] } } },
    });
  });

  it('returns 5 mana, up to the full', () => {
    const turns = duel({}, ['skill', 'defend', 'defend', 'defend']);
    expect(turns.map(({ hero }) => hero.mana)).toEqual([20, 10, 15, 20, 20]);
  });
});

describe('an interruptible ability', () => {
  const opened = () => facing('second_wind', { hp: 200, attack: 20, speed: 99 }, wielding([SLASH, BALM]));

  it.each(['skill', { skill: 'Tajo' }])('is lost to %j, however fast the mob', (move) => {
    const turn = play(opened(), move);
    expect(types(turn)).toContain('interrupted');
    expect(types(turn)).not.toContain('ability');
  });

  it.each(['attack', 'defend', { skill: 'Bálsamo' }])('survives %j', (move) => {
    expect(types(play(opened(), move))).toContain('ability');
  });

  it('is the only kind that a skill breaks', () => {
    expect(types(play(facing('howl'), 'skill'))).toContain('ability');
  });
});

describe("gear's skills", () => {
  const names = ({ hero, fight }) => readySkills(hero, fight).map(({ name }) => name);

  it('cost their mana, and sit out their cooldown', () => {
    const turns = duel({}, [{ skill: 'Tajo' }, 'attack', 'attack'], { hero: wielding([SLASH]) });
    expect(turns.map(names)).toEqual([['Tajo'], [], [], ['Tajo']]);
    expect(turns[1].hero.mana).toBe(16);
    expect(100_000 - turns[1].fight.field.foe.health).toBeGreaterThanOrEqual(27);
  });

  it('heal their user', () => {
    const hero = { ...wielding([BALM]), hp: 50 };
    expect(lastTurn({}, [{ skill: 'Bálsamo' }], { hero }).hero.hp).toBe(79);
  });

  it('wear the weapon, and go when it breaks', () => {
    const turns = duel({}, [{ skill: 'Tajo' }], { hero: wielding([SLASH, BALM], { durability: 1 }) });
    expect(turns.map(names)).toEqual([['Tajo', 'Bálsamo'], []]);
  });
});

describe('the answer', () => {
  const answer = ({ hero, fight }) => answerTo(hero, fight);

  it.each([
    ['crushing_blow', 200, { move: 'defend', aim: 'guard' }],
    ['crushing_blow', 9, { move: 'attack', aim: 'finish' }],
    ['crushing_blow', 18, { move: 'skill', aim: 'finish' }],
    ['second_wind', 200, { move: 'skill', aim: 'interrupt' }],
    ['howl', 200, { move: 'attack', aim: 'press' }],
  ])('to %s from a mob of %d HP is %j', (ability, hp, counter) => {
    expect(answer(facing(ability, { hp, attack: 20 }))).toEqual(counter);
  });

  it('does not race a faster mob, nor interrupt without mana', () => {
    expect(answer(facing('crushing_blow', { hp: 9, attack: 20, speed: 11 })).aim).toBe('guard');
    expect(answer(facing('second_wind', undefined, { ...newHero(), mana: 9 })).aim).toBe('press');
  });

  it('is none without an announcement', () => {
    expect(answer(lastTurn({}, []))).toBeNull();
  });

  it.each([
    [['crushing_blow'], { hp: 160, attack: 17, defense: 4 }],
    [['crushing_blow', 'second_wind'], { hp: 190, attack: 18, defense: 4 }],
    [['crushing_blow', 'rising_fury'], { hp: 190, attack: 18, defense: 4 }],
  ])('to %j wins 25 points more often than auto, and more than mana alone does', (abilities, base) => {
    const boss = scaleMob(mob({ base, behavior: { abilities } }), 1);
    const rate = (policy) =>
      overSeeds((seed) => {
        const random = new Random(seed);
        let turn = openFight(newHero(5), { mob: boss, maxRounds: 30, areaCoins: null, unobtainable: [] }, random);
        while (!turn.ending) turn = playMove(turn.hero, turn.fight, policy(turn.hero, turn.fight), random);
        return turn.ending;
      }, 300).filter((ending) => ending === 'won').length / 300;
    const [auto, heedless, attentive] = [
      () => 'auto',
      (hero) => (canUseSkill(hero) ? 'skill' : 'auto'),
      attentiveMove,
    ].map(rate);
    expect(attentive - auto).toBeGreaterThanOrEqual(0.25);
    expect(attentive - heedless).toBeGreaterThanOrEqual(0.1);
  });
});
