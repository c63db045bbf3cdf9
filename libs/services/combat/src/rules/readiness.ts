import { SECOND } from '@fragua/kernel';
import { tollOf } from './estimates';
import { FULL_RECOVERY, type Hero, maxHp } from './hero';
import type { ScaledMob } from './mobs';

/** Room for bad rolls, over what a fight costs on average. */
const MARGIN = 1.3;
/** Nobody is advised to set out with less than this share of their HP. */
const LEAST_SHARE = 0.4;

export interface Readiness {
  /** Whether even full HP leaves no margin. */
  readonly risky: boolean;
  /** Seconds until the hero has the HP for it, or full HP if it is risky. */
  readonly rest: number;
}

/** Seconds of rest until the hero has this much HP. Healing that is still arriving is left out. */
export function restUntil({ hp, level }: Hero, wanted: number): number {
  const missing = Math.min(wanted, maxHp(level)) - hp;
  return Math.max(0, Math.ceil((missing / maxHp(level)) * (FULL_RECOVERY / SECOND) - 1e-6));
}

/** How a hero who only attacks stands to the worst of these mobs. */
export function readinessFor(hero: Hero, mobs: readonly ScaledMob[], maxRounds: number): Readiness {
  const full = maxHp(hero.level);
  const tolls = mobs.map((mob) => MARGIN * tollOf(hero, mob, mob.behavior.maxRounds ?? maxRounds));
  const needed = Math.max(LEAST_SHARE * full, ...tolls);
  return { risky: needed > full, rest: restUntil(hero, needed) };
}
