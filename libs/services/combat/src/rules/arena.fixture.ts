import { type Item, type ItemInput, itemSchema, type Mob, type MobInput, mobSchema } from '@fragua/contracts';
import { Random } from '@fragua/kernel';
import type { Encounter, Turn } from './clash';
import { type Move, openFight, playMove } from './fight';
import { type Hero, newHero } from './hero';
import { scaleMob } from './mobs';

export const TRIALS = 4000;

/** By default a sack of straw: it never falls, and hits for 1. */
export function mob(fields: Partial<MobInput> = {}): Mob {
  return mobSchema.parse({ key: 'saco', name: 'Saco', tier: 1, base: { hp: 100_000, attack: 0 }, ...fields });
}

export function item(type: Item['type'], metadata: ItemInput['metadata'], fields: Partial<ItemInput> = {}): Item {
  return itemSchema.parse({ key: 'cosa', name: 'Cosa', type, metadata, ...fields });
}

interface Setting extends Partial<Omit<Encounter, 'mob'>> {
  readonly hero?: Hero;
  readonly seed?: number;
}

/** Opens a fight, plays the moves until it ends, and returns every turn. */
export function duel(fields: Partial<MobInput>, moves: readonly Move[], setting: Setting = {}): Turn[] {
  const { hero = newHero(), seed = 1, ...terms } = setting;
  const random = new Random(seed);
  const encounter = { mob: scaleMob(mob(fields), 1), maxRounds: 30, areaCoins: null, unobtainable: [], ...terms };
  let turn = openFight(hero, encounter, random);
  const turns = [turn];
  for (const move of moves) if (!turn.ending) turns.push((turn = playMove(turn.hero, turn.fight, move, random)));
  return turns;
}

export function lastTurn(fields: Partial<MobInput>, moves: readonly Move[], setting: Setting = {}): Turn {
  return duel(fields, moves, setting).reduce((_, turn) => turn);
}

export function overSeeds<T>(trial: (seed: number) => T, trials: number = TRIALS): T[] {
  return Array.from({ length: trials }, (_, seed) => trial(seed));
}

/** Passes within four standard deviations of the chance. */
export function expectRate(hits: readonly boolean[], chance: number): void {
  const rate = hits.filter(Boolean).length / hits.length;
  expect(Math.abs(rate - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / hits.length) + 1e-9);
}
