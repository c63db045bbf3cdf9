import { type Ability, type Fighter, meanYield, type Yield } from '@fragua/engine';
import { ABILITY_CHANCE, fighterOf } from './clash';
import { type Hero, heroStats } from './hero';
import type { ScaledMob } from './mobs';

export const PLAIN_BLOW: Pick<Ability, 'effects'> = { effects: [{ type: 'strike' }] };

/** What the mob's blow or ability comes to on average, critical hits counted. */
export function mobYield(act: Pick<Ability, 'effects'>, { behavior }: ScaledMob, foe: Fighter, self: Fighter): Yield {
  return meanYield(act, foe, self, 1 + behavior.critChance * (behavior.critMultiplier - 1));
}

/** What the mob does in an average round. Changes of stats are left out. */
export function meanRound(mob: ScaledMob, foe: Fighter, self: Fighter): Yield {
  const blow = mobYield(PLAIN_BLOW, mob, foe, self);
  const uses = mob.behavior.abilities.map((ability) => mobYield(ability, mob, foe, self));
  if (uses.length === 0) return blow;
  const mean = (part: keyof Yield): number =>
    (1 - ABILITY_CHANCE) * blow[part] + (ABILITY_CHANCE * uses.reduce((sum, use) => sum + use[part], 0)) / uses.length;
  return { harm: mean('harm'), healing: mean('healing') };
}

/** The HP that plain attacks lose, on average, to this mob and to the second of its pack. */
export function tollOf(hero: Hero, mob: ScaledMob, maxRounds: number): number {
  const [self, foe] = [fighterOf(heroStats(hero)), fighterOf(mob.stats)];
  const { harm, healing } = meanRound(mob, foe, self);
  const blow = meanYield(PLAIN_BLOW, self, foe).harm;
  const rounds = blow >= foe.health ? 1 : Math.ceil(foe.health / Math.max(0, blow - healing));
  const taken = rounds - (foe.base.speed > self.base.speed ? 0 : 1);
  return harm * (Math.min(maxRounds, taken * (mob.behavior.pack ? 2 : 1)) + (mob.behavior.aggressive ? 1 : 0));
}
