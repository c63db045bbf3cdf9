import { combat, dropRangeSchema } from '@fragua/contracts';
import {
  type Ability,
  applyAbility,
  blowDamage,
  damage,
  type Fighter,
  fighterSchema,
  type FightOutcome,
  newFighter,
  pastGuard,
  type Skill,
  statOf,
  tickRound,
} from '@fragua/engine';
import { type Goods, itemAsset, type Random, sumGoods } from '@fragua/kernel';
import { z } from 'zod';
import { afterBlow, isBroken } from './gear';
import { type Hero, heroStats, maxHp, restore, whole } from './hero';
import { scaledMobSchema } from './mobs';
import { fledRewards, rollRewards } from './rewards';
import { gearSkillSchema } from './skills';

export const SKILL = { mana: 10, multiplier: 2 } as const;
/** Half of what the plain skill costs, so that guarding at the wrong time is worse than attacking. */
export const GUARD_MANA = 5;
export const ABILITY_CHANCE = 1 / 4;
export const PACK_CHANCE = 1 / 2;
export const MOB_FLEE_CHANCE = 1 / 5;

/** What is frozen as a fight opens, so that no later edit of the world changes it. */
export const encounterSchema = z.object({
  mob: scaledMobSchema,
  maxRounds: z.int(),
  areaCoins: dropRangeSchema.nullable(),
  /** Items in the mob's drops that are undefined or retired. */
  unobtainable: z.array(z.string()).readonly(),
  /** Those of the hero's gear, which `openFight` fills in. Absent when there are none. */
  skills: z.array(gearSkillSchema).readonly().optional(),
  /** Absent when none was on. */
  boost: combat.boostInForceSchema.optional(),
});
export type Encounter = Readonly<z.infer<typeof encounterSchema>>;

/** What changes from round to round, apart from the hero. */
export const fieldSchema = z.object({
  round: z.int(),
  foe: fighterSchema,
  /** What the mob's abilities have left on the hero. */
  marks: fighterSchema.pick({ modifiers: true, lingering: true, round: true }),
  /** Whether this mob has already had its one chance to flee. */
  shaken: z.boolean(),
  /** Whether it is the second of a pack. */
  reinforced: z.boolean(),
  /** The ability that the mob uses in the next round, by its place in the mob's list. Absent for a plain blow. */
  announced: z.int().optional(),
  /** The skills that are cooling down, each with the last round in which it cannot be used. */
  cooling: z
    .array(z.object({ skill: z.string(), until: z.int() }))
    .readonly()
    .optional(),
});
export type Field = Readonly<z.infer<typeof fieldSchema>>;

export interface Fight {
  readonly encounter: Encounter;
  readonly field: Field;
}

/** What came of opening a fight, or of a move. */
export interface Turn {
  readonly hero: Hero;
  readonly fight: Fight;
  readonly ending: combat.Ending | null;
  readonly log: readonly combat.Beat[];
  /** What each kill gave. */
  readonly kills: readonly Goods[];
  /** All that the turn earned, what a fleeing mob left included. */
  readonly rewards: Goods;
}

export function fighterOf({ hp, ...stats }: combat.Stats): Fighter {
  return newFighter({ health: hp, ...stats });
}

export function heroFighter(hero: Hero, { marks }: Field): Fighter {
  return { ...fighterOf(heroStats(hero)), ...marks, health: whole(hero.hp) };
}

export function announcedIn({ encounter, field }: Fight): Ability | undefined {
  return field.announced === undefined ? undefined : encounter.mob.behavior.abilities[field.announced];
}

/** An ability that can be interrupted takes its time, however fast the mob is. */
export function mobGoesFirst(hero: Hero, fight: Fight): boolean {
  const isFaster = statOf(fight.field.foe, 'speed') > statOf(heroFighter(hero, fight.field), 'speed');
  return isFaster && !announcedIn(fight)?.interruptible;
}

/** The blows of one command, as they are dealt. It lives only while the command is decided. */
export class Clash {
  hero: Hero;
  field: Field;
  ending: combat.Ending | null = null;
  private readonly encounter: Encounter;
  private readonly log: combat.Beat[] = [];
  private readonly kills: Goods[] = [];
  /** What the hero has done in this round that bears on the mob's share of it. */
  private stance: 'guarding' | 'interrupting' | null = null;

  constructor(
    hero: Hero,
    { encounter, field }: Fight,
    private readonly random: Random,
  ) {
    this.hero = hero;
    this.encounter = encounter;
    this.field = field;
  }

  get self(): Fighter {
    return heroFighter(this.hero, this.field);
  }

  get fight(): Fight {
    return { encounter: this.encounter, field: this.field };
  }

  /** How many things have happened so far. */
  get beats(): number {
    return this.log.length;
  }

  /** Plays a round of these steps. It is cut short when the fight ends, or a fresh mob steps in. */
  round(...steps: readonly (() => void)[]): void {
    this.field = { ...this.field, round: this.field.round + 1 };
    this.stance = null;
    const fallen = this.kills.length;
    for (const step of steps) if (!this.ending && this.kills.length === fallen) step();
    if (!this.ending) this.tickFoe();
    if (!this.ending) this.tickHero();
    if (this.field.round >= this.encounter.maxRounds) this.ending ??= 'out_of_rounds';
    this.mobPlans();
  }

  /** Settles what the mob does in the next round, for the player to see: now and then, an ability. */
  mobPlans(): void {
    const { announced: _spent, ...field } = this.field;
    const { length } = this.encounter.mob.behavior.abilities;
    const plans = !this.ending && length > 0 && this.random.chance(ABILITY_CHANCE);
    this.field = plans ? { ...field, announced: this.random.int(0, length - 1) } : field;
  }

  heroStrikes(skill: boolean): void {
    const { foe, round } = this.field;
    const amount = blowDamage(this.self, foe, skill ? SKILL.multiplier : 1, this.random);
    if (skill) {
      this.spend(SKILL.mana);
      this.stance = 'interrupting';
    }
    this.log.push({ type: 'blow', round, by: 'player', damage: amount, skill, critical: false });
    this.wearOut('weapon');
    this.setFoe(damage(foe, amount));
  }

  heroGuards(): void {
    const before = whole(this.hero.mana);
    this.hero = restore(this.hero, 'mana', GUARD_MANA);
    this.stance = 'guarding';
    this.log.push({ type: 'guard', round: this.field.round, mana: whole(this.hero.mana) - before });
  }

  heroUses(skill: Skill): void {
    const { foe, round, cooling = [] } = this.field;
    const used = applyAbility(skill, this.self, foe, this.random);
    this.spend(skill.mana);
    if (skill.cooldown > 0) {
      const others = cooling.filter(({ until }) => until > round);
      this.field = { ...this.field, cooling: [...others, { skill: skill.name, until: round + skill.cooldown }] };
    }
    this.log.push({ type: 'skill', round, ability: skill.name });
    for (const outcome of used.outcomes) {
      this.noteOutcome(outcome, outcome.target === 'self' ? 'player' : 'mob');
      if (outcome.target === 'self') continue;
      if (outcome.type === 'struck') this.wearOut('weapon');
      if (outcome.type === 'struck' || outcome.type === 'damaged') this.stance = 'interrupting';
    }
    this.setHero(used.self);
    this.setFoe(used.foe);
  }

  /** The mob's share of a round: what it announced, or else a blow. */
  mobActs(): void {
    const ability = announcedIn(this.fight);
    if (!ability) this.mobStrikes();
    else if (ability.interruptible && this.stance === 'interrupting')
      this.log.push({ type: 'interrupted', round: this.field.round, ability: ability.name });
    else this.mobUses(ability);
  }

  mobStrikes(): void {
    const { self } = this;
    const { critical, force } = this.rollCritical();
    const full = blowDamage(this.field.foe, self, force, this.random);
    const amount = this.stance === 'guarding' ? pastGuard(full) : full;
    this.log.push({ type: 'blow', round: this.field.round, by: 'mob', damage: amount, skill: false, critical });
    this.wearOut('armor');
    this.setHero(damage(self, amount));
  }

  note(type: 'flee_failed' | 'mob_fell' | 'mob_joined'): void {
    this.log.push({ type, round: this.field.round });
  }

  finish(): Turn {
    const { encounter, field, ending, log, kills } = this;
    // Defeat leaves 1 HP, and HP that an ability lent goes with the fight.
    const hp = ending ? Math.min(Math.max(1, this.hero.hp), maxHp(this.hero.level)) : this.hero.hp;
    const rewards = sumGoods(...kills, ending === 'mob_fled' ? fledRewards(encounter.mob, encounter.boost) : []);
    return { hero: { ...this.hero, hp }, fight: { encounter, field }, ending, log, kills, rewards };
  }

  private mobUses(ability: Ability): void {
    const strikes = ability.effects.some(({ type }) => type === 'strike');
    const { critical, force } = strikes ? this.rollCritical() : { critical: false, force: 1 };
    const used = applyAbility(ability, this.field.foe, this.self, this.random, force, this.stance === 'guarding');
    this.log.push({ type: 'ability', round: this.field.round, ability: ability.name, critical });
    for (const outcome of used.outcomes) {
      this.noteOutcome(outcome, outcome.target === 'self' ? 'mob' : 'player');
      if (outcome.type === 'struck' && outcome.target === 'foe') this.wearOut('armor');
    }
    this.setHero(used.foe);
    this.setFoe(used.self);
  }

  private spend(mana: number): void {
    this.hero = { ...this.hero, mana: Math.max(0, this.hero.mana - mana) };
  }

  private rollCritical(): { critical: boolean; force: number } {
    const { critChance, critMultiplier } = this.encounter.mob.behavior;
    const critical = this.random.chance(critChance);
    return { critical, force: critical ? critMultiplier : 1 };
  }

  private tickFoe(): void {
    const { fighter, outcomes } = tickRound(this.field.foe);
    for (const outcome of outcomes) this.noteOutcome(outcome, 'mob');
    this.setFoe(fighter);
  }

  private tickHero(): void {
    const { fighter, outcomes } = tickRound(this.self);
    for (const outcome of outcomes) this.noteOutcome(outcome, 'player');
    this.setHero(fighter);
  }

  private noteOutcome({ type: effect, target: _target, ...outcome }: FightOutcome, on: combat.Side): void {
    this.log.push({ type: 'effect', round: this.field.round, effect, on, ...outcome });
  }

  private wearOut(slot: 'weapon' | 'armor'): void {
    const piece = this.hero.gear[slot];
    if (!piece || isBroken(piece)) return;
    const worn = afterBlow(piece);
    this.hero = { ...this.hero, gear: { ...this.hero.gear, [slot]: worn } };
    if (isBroken(worn)) this.log.push({ type: 'gear_broke', round: this.field.round, item: itemAsset(worn.item) });
  }

  private setHero({ health, modifiers, lingering, round }: Fighter): void {
    this.hero = { ...this.hero, hp: health };
    this.field = { ...this.field, marks: { modifiers, lingering, round } };
    if (health <= 0) this.ending = 'lost';
  }

  private setFoe(foe: Fighter): void {
    this.field = { ...this.field, foe };
    if (this.ending) return;
    if (foe.health <= 0) return this.mobFalls();
    if (this.field.shaken || foe.health / statOf(foe, 'health') >= this.encounter.mob.behavior.flee_threshold) return;
    this.field = { ...this.field, shaken: true };
    if (this.random.chance(MOB_FLEE_CHANCE)) this.ending = 'mob_fled';
  }

  private mobFalls(): void {
    const { mob, areaCoins, unobtainable, maxRounds, boost } = this.encounter;
    this.kills.push(rollRewards(mob, areaCoins, this.random, (key) => !unobtainable.includes(key), boost));
    this.note('mob_fell');
    // A mob that came in the last round could not be fought, and would only cost the player the win.
    const mayCome = mob.behavior.pack && !this.field.reinforced && this.field.round < maxRounds;
    if (mayCome && this.random.chance(PACK_CHANCE)) {
      this.field = { ...this.field, foe: fighterOf(mob.stats), shaken: false, reinforced: true };
      this.note('mob_joined');
    } else {
      this.ending = 'won';
    }
  }
}
