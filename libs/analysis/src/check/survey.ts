import { settingsSchema, type World } from '@fragua/contracts';
import type { Instant } from '@fragua/kernel';
import type { Lookup } from './lookup';
import { type Pursuit, pursuitsOf } from './pursuits';
import { type Step, stepsOf } from './steps';

export interface Survey extends Lookup {
  readonly steps: readonly Step[];
  readonly pursuits: readonly Pursuit[];
  readonly now: Instant | undefined;
}

/** @param now offers and quests that ended before it are left out; those yet to open count */
export function surveyOf(world: World, now: Instant | undefined): Survey {
  const lookup = {
    world,
    settings: settingsSchema.parse(world.settings),
    items: new Map(world.items.map((item) => [item.key, item])),
    mobs: new Map(world.mobs.map((mob) => [mob.key, mob])),
  };
  return { ...lookup, now, steps: stepsOf(lookup, now), pursuits: pursuitsOf(world, lookup.settings) };
}
