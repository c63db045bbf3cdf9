import { combat, type Mob, mobBehaviorSchema, mobSchema } from '@fragua/contracts';
import { abilitySchema, builtInAbility } from '@fragua/engine';
import { z } from 'zod';
import { twoDecimals } from './hero';

/** A mob as it is met at one level of an area. */
export const scaledMobSchema = mobSchema
  .pick({ key: true, name: true, image: true, drops: true, rewardMods: true })
  .extend({
    /** Absent from a fight that an earlier version opened. */
    tags: z.array(z.string()).optional(),
    stats: combat.statsSchema,
    xp: z.int(),
    /** Its abilities are written out, and those with unknown names left out. */
    behavior: mobBehaviorSchema.extend({ abilities: z.array(abilitySchema).readonly() }),
  });
export type ScaledMob = Readonly<z.infer<typeof scaledMobSchema>>;

export function scaleMob(mob: Mob, areaLevel: number): ScaledMob {
  const { key, name, image, tags, tier, base, scaling, drops, rewardMods, behavior } = mob;
  const steps = areaLevel - 1;
  const tierFactor = 1 + scaling.hpMultiplierPerTier * Math.max(0, tier - 1);
  const stats = {
    hp: Math.round((base.hp + scaling.hpPerLevel * steps) * tierFactor),
    attack: twoDecimals(base.attack + scaling.attackPerLevel * steps),
    defense: twoDecimals(base.defense + scaling.defensePerLevel * steps),
    speed: base.speed,
  };
  const abilities = behavior.abilities.flatMap((each) =>
    typeof each === 'string' ? (builtInAbility(each) ?? []) : each,
  );
  const xp = base.exp ?? Math.round(stats.hp / 4 + stats.attack);
  return { key, name, image, tags, stats, xp, drops, rewardMods, behavior: { ...behavior, abilities } };
}
