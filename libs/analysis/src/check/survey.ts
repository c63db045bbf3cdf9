import { type Multipliers, settingsSchema, type World } from '@fragua/contracts';
import type { Instant } from '@fragua/kernel';
import type { Lookup } from './lookup';
import { type Pursuit, pursuitsOf } from './pursuits';
import { alwaysOn, standingBoosts, weekOf } from './standing-boosts';
import { type Step, stepsOf } from './steps';

export interface Survey extends Lookup {
  readonly steps: readonly Step[];
  readonly pursuits: readonly Pursuit[];
  readonly now: Instant | undefined;
  /** The multipliers of each day of an ordinary week, from Monday. */
  readonly week: readonly Multipliers[];
}

/** @param now offers and quests that ended before it are left out; those yet to open count */
export function surveyOf(world: World, now: Instant | undefined): Survey {
  const settings = settingsSchema.parse(world.settings);
  const standing = standingBoosts(world.boosts, settings.timeZone, now);
  const lookup = {
    world,
    settings,
    boost: alwaysOn(standing),
    items: new Map(world.items.map((item) => [item.key, item])),
    mobs: new Map(world.mobs.map((mob) => [mob.key, mob])),
  };
  return {
    ...lookup,
    now,
    week: weekOf(standing),
    steps: stepsOf(lookup, now),
    pursuits: pursuitsOf(world, lookup.settings),
  };
}
