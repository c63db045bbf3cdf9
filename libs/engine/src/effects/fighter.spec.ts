import { Random } from '@fragua/kernel';
import { abilitySchema, BUILT_IN_ABILITIES, builtInAbility } from './ability';
import { statOf } from './body';
import { applyAbility, blowDamage, fighterSchema, newFighter, tickRound } from './fighter';

const { bite, howl, poison, regenerate } = BUILT_IN_ABILITIES;
const fighter = (health = 100) => newFighter({ health: 100, attack: 20, defense: 4, speed: 10 }, health);
const use = (ability, self = fighter(), foe = fighter()) => applyAbility(ability, self, foe, new Random(1));

/** What `look` sees now and after each of five rounds. */
function overRounds(start, look) {
  let current = start;
  return [look(start), ...Array.from({ length: 5 }, () => look((current = tickRound(current).fighter)))];
}

describe('a blow', () => {
  it('is attack × U(0.9, 1.1) × multiplier − defence, and at least 1', () => {
    const random = new Random(1);
    const blows = (multiplier) =>
      new Set(Array.from({ length: 300 }, () => blowDamage(fighter(), fighter(), multiplier, random)));
    expect(blows(1)).toEqual(new Set([14, 15, 16, 17, 18]));
    expect(blows(0.1)).toEqual(new Set([1]));
  });
});

describe('the built-in abilities', () => {
  it('bite strikes at 1.5', () => {
    const amount = blowDamage(fighter(), fighter(), 1.5, new Random(1));
    expect(use(bite)).toMatchObject({
      foe: { health: 100 - amount },
      outcomes: [{ type: 'struck', target: 'foe', amount }],
    });
  });

  it('howl adds a quarter of the attack for the next 3 rounds', () => {
    expect(overRounds(use(howl).self, (f) => statOf(f, 'attack'))).toEqual([25, 25, 25, 25, 20, 20]);
  });

  it('poison hits at once and at the end of the next 2 rounds', () => {
    expect(overRounds(use(poison).foe, (f) => f.health)).toEqual([97, 97, 94, 91, 91, 91]);
  });

  it('regenerate stops at full health', () => {
    expect(overRounds(use(regenerate, fighter(88)).self, (f) => f.health)).toEqual([93, 93, 98, 100, 100, 100]);
  });

  it('are renewed, not stacked', () => {
    expect(statOf(use(howl, use(howl).self).self, 'attack')).toBe(25);
    expect(use(poison, fighter(), use(poison).foe).foe.lingering).toHaveLength(1);
  });

  it('are found by name, and nothing else is', () => {
    expect([builtInAbility(' Howl'), builtInAbility('constructor')]).toEqual([howl, undefined]);
  });
});

describe("a mob's own ability", () => {
  const own = (...effects) => abilitySchema.parse({ name: 'Drenar', effects });
  const drain = own(
    { type: 'direct_damage', value: 10 },
    { type: 'heal', value: 5 },
    { type: 'attribute_modifier', attribute: 'defense', value: -9 },
  );

  it('harms the foe and helps its user, as plain JSON', () => {
    const { self, foe } = use(drain, fighter(50));
    expect([self.health, foe.health]).toEqual([55, 90]);
    expect(overRounds(foe, (f) => statOf(f, 'defense'))).toEqual([0, 0, 0, 0, 0, 0]);
    expect(fighterSchema.parse(JSON.parse(JSON.stringify(foe)))).toEqual(foe);
  });

  it('stops once a side falls', () => {
    expect(use(drain, fighter(50), fighter(10))).toMatchObject({ self: { health: 50 }, foe: { health: 0 } });
  });

  it('does not regenerate one whom poison has just killed', () => {
    const both = own(
      { type: 'direct_damage', target: 'self', value: 6, duration: 3 },
      { type: 'heal', value: 1, duration: 3 },
    );
    expect(overRounds(use(both, fighter(10)).self, (f) => f.health)).toEqual([5, 5, 0, 0, 0, 0]);
  });

  it('is refused field by field', () => {
    const effects = [{ type: 'strike', value: 3 }, { type: 'heal', value: -1 }, { type: 'attribute_modifier' }];
    const { issues } = abilitySchema.safeParse({ name: 'Mal', effects }).error;
    expect(issues.map(({ path }) => path.slice(1).join('.'))).toEqual(['0.value', '1.value', '2.value', '2.attribute']);
  });
});
