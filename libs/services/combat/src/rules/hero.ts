import { combat, GEAR_SLOTS } from '@fragua/contracts';
import { type Body, heal, type Modifier, statOf } from '@fragua/engine';
import { type Instant, SECOND } from '@fragua/kernel';
import { z } from 'zod';
import { type Gear, isBroken } from './gear';

/** Outside a fight, HP and mana go from nothing to full in this long: 1% every 6 s. */
export const FULL_RECOVERY = 600 * SECOND;

const GEAR_STATS = ['attack', 'defense', 'speed'] as const;

/** A consumable that is still at work: a buff, or HP or mana that arrives bit by bit. An item has one at a time. */
const boonSchema = z.object({
  item: z.string(),
  stat: combat.boonSchema.shape.stat,
  amount: z.number(),
  from: z.number(),
  until: z.number(),
});
export type Boon = Readonly<z.infer<typeof boonSchema>>;

/** What time alone changes. HP and mana keep the fractions that rest has added, so that looking often loses none. */
export const conditionSchema = z.object({ hp: z.number(), mana: z.number(), boons: z.array(boonSchema).readonly() });
export type Condition = Readonly<z.infer<typeof conditionSchema>>;

/** All of a character that bears on a fight, at one moment. */
export interface Hero extends Condition {
  readonly level: number;
  readonly gear: Gear;
}

export function maxHp(level: number): number {
  return 100 + 10 * (level - 1);
}

export function maxMana(level: number): number {
  return 20 + 2 * (level - 1);
}

/** Fully rested. */
export function newHero(level: number = 1, gear: Gear = {}): Hero {
  return { level, gear, hp: maxHp(level), mana: maxMana(level), boons: [] };
}

/** The level's stats plus unbroken gear and buffs. `hp` is full HP. */
export function heroStats({ level, gear, boons }: Pick<Hero, 'level' | 'gear' | 'boons'>): combat.Stats {
  // Loops, as a fight asks several times a round and a forecast plays very many.
  const modifiers: Modifier[] = [];
  for (const slot of GEAR_SLOTS) {
    const piece = gear[slot];
    if (piece && !isBroken(piece)) for (const stat of GEAR_STATS) modifiers.push({ stat, amount: piece[stat] });
  }
  for (const { stat, amount } of boons) if (stat !== 'hp' && stat !== 'mana') modifiers.push({ stat, amount });
  const body: Body = {
    health: maxHp(level),
    base: { attack: 10 + 2 * (level - 1), defense: 2 + (level - 1), speed: 10 },
    modifiers,
  };
  const [attack = 0, defense = 0, speed = 0] = GEAR_STATS.map((stat) => twoDecimals(statOf(body, stat)));
  return { hp: body.health, attack, defense, speed };
}

export function twoDecimals(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Sums of fractions land a hair under the whole number that they should make. */
export function whole(points: number): number {
  return Math.floor(points + 1e-6);
}

/** @param modifiers what a mob's abilities have left on the hero, which may change full HP */
export function vitalsOf(hero: Hero, modifiers: readonly Modifier[] = []): combat.Vitals {
  return {
    hp: whole(hero.hp),
    maxHp: statOf(bodyOf(hero, modifiers), 'health'),
    mana: whole(hero.mana),
    maxMana: maxMana(hero.level),
  };
}

export function restore(hero: Hero, stat: 'hp' | 'mana', amount: number, modifiers: readonly Modifier[] = []): Hero {
  return stat === 'hp'
    ? { ...hero, hp: heal(bodyOf(hero, modifiers), amount).health }
    : { ...hero, mana: Math.min(maxMana(hero.level), hero.mana + amount) };
}

/** The hero after this many milliseconds outside a fight. */
export function rested(hero: Hero, time: number): Hero {
  const share = Math.max(0, time) / FULL_RECOVERY;
  const full = maxHp(hero.level);
  return restore(
    restore({ ...hero, hp: Math.min(hero.hp, full) }, 'hp', full * share),
    'mana',
    maxMana(hero.level) * share,
  );
}

/** Lets boons work from one instant to another. They follow the clock, in a fight too. */
export function withBoonsRun(hero: Hero, from: Instant, to: Instant, modifiers: readonly Modifier[] = []): Hero {
  const left = { ...hero, boons: hero.boons.filter(({ until }) => until > to) };
  return hero.boons.reduce<Hero>(
    (healed, boon) =>
      boon.stat === 'hp' || boon.stat === 'mana'
        ? restore(healed, boon.stat, delivered(boon, to) - delivered(boon, from), modifiers)
        : healed,
    left,
  );
}

/** A new level adds as much to current HP and mana as to their maximums. */
export function atLevel(hero: Hero, level: number): Hero {
  return {
    ...hero,
    level,
    hp: hero.hp + maxHp(level) - maxHp(hero.level),
    mana: hero.mana + maxMana(level) - maxMana(hero.level),
  };
}

export function delivered({ amount, from, until }: Boon, at: Instant): number {
  return whole(amount * Math.min(1, Math.max(0, at - from) / (until - from)));
}

function bodyOf({ hp, level }: Hero, modifiers: readonly Modifier[]): Body {
  return { health: hp, base: { health: maxHp(level) }, modifiers };
}
