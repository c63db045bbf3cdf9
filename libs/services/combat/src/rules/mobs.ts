import type { combat, Drops, Mob, MobBehavior } from '@fragua/contracts';
import { type Ability, builtInAbility } from '@fragua/engine';
import type { Named } from '@fragua/kernel';
import { twoDecimals } from './hero';

/** A mob as it is met at one level of an area. */
export interface ScaledMob extends Named {
  readonly image: string | null;
  readonly stats: combat.Stats;
  readonly xp: number;
  readonly drops: Drops | null;
  readonly rewardMods: Mob['rewardMods'];
  /** Its abilities are written out, and those with unknown names left out. */
  readonly behavior: Omit<MobBehavior, 'abilities'> & { readonly abilities: readonly Ability[] };
}

export function scaleMob(mob: Mob, areaLevel: number): ScaledMob {
  const { key, name, image, tier, base, scaling, drops, rewardMods, behavior } = mob;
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
  return { key, name, image, stats, xp, drops, rewardMods, behavior: { ...behavior, abilities } };
}
