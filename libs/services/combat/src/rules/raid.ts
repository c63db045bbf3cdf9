import type { combat, Raid } from '@fragua/contracts';
import { targetOf } from '@fragua/engine';
import { type Goods, MAX_AMOUNT, type Random } from '@fragua/kernel';
import type { Turn } from './clash';
import { AUTO_STOPS_UNDER, openFight, playMove } from './fight';
import { type Gear, isBroken, piecesOf } from './gear';
import { type Hero, maxHp, whole } from './hero';
import type { ScaledMob } from './mobs';

/** Most of a week's players miss any one raid, so each is reckoned to make only this many attacks. */
export const ATTACKS_RECKONED = 3;

/**
 * A mob as a raid's boss. Its HP is everyone's, so nothing but their blows may move it: it does not flee, has no pack,
 * and loses whatever heals it, hurts it or changes its health.
 */
export function raidBossOf(mob: ScaledMob): ScaledMob {
  const abilities = mob.behavior.abilities.flatMap((ability) => {
    const effects = ability.effects.filter(
      (effect) => targetOf(effect) === 'foe' || (effect.type === 'attribute_modifier' && effect.attribute !== 'health'),
    );
    return effects.length > 0 ? [{ ...ability, effects }] : [];
  });
  return { ...mob, drops: null, behavior: { ...mob.behavior, abilities, pack: false, flee_threshold: 0 } };
}

export interface Assault extends Pick<combat.RaidReport, 'damage' | 'taken' | 'rounds' | 'stop'> {
  readonly hero: Hero;
}

/** One attack: `auto` for so many rounds, against a boss with the HP that is left. */
export function assault(hero: Hero, boss: ScaledMob, hp: number, rounds: number, random: Random): Assault {
  const mob = { ...boss, stats: { ...boss.stats, hp } };
  const encounter = { mob, maxRounds: rounds, areaCoins: null, unobtainable: [] };
  const opening = openFight({ ...hero, gear: unwearing(hero.gear) }, encounter, random);
  const last: Turn = opening.ending ? opening : playMove(opening.hero, opening.fight, 'auto', random);
  const { foe, round } = last.fight.field;
  const left = Math.min(last.hero.hp, maxHp(hero.level));
  const { ending } = last;
  return {
    hero: { ...hero, hp: left },
    damage: hp - foe.health,
    taken: Math.max(0, whole(hero.hp) - whole(left)),
    rounds: round,
    stop: ending === 'won' || ending === 'lost' || ending === 'out_of_rounds' ? ending : 'withdrew',
  };
}

function unwearing(gear: Gear): Gear {
  return Object.fromEntries(
    piecesOf(gear).map(([slot, piece]) => [slot, isBroken(piece) ? piece : { ...piece, maxDurability: null }]),
  );
}

/** The HP of a boss for these players: what their plain blows come to in a few attacks each. */
export function sizedHp(
  { minutes, rounds, cooldown }: Pick<Raid, 'minutes' | 'rounds' | 'cooldown'>,
  boss: combat.Stats,
  players: readonly combat.Stats[],
): number {
  const attacks = Math.min(ATTACKS_RECKONED, Math.ceil((minutes * 60) / cooldown));
  const total = players.reduce((sum, { hp, attack, defense }) => {
    const lasts = Math.ceil((hp * (1 - AUTO_STOPS_UNDER)) / Math.max(1, boss.attack - defense));
    return sum + attacks * Math.min(rounds, lasts) * Math.max(1, attack - boss.defense);
  }, 0);
  return Math.min(MAX_AMOUNT, Math.max(1, Math.round(total)));
}

/** Of each lot, the part that this damage earns, rounded down. The products pass what a double holds exactly. */
export function shareOf(pool: Goods, damage: number, ofAll: number): Goods {
  return pool
    .map((lot) => ({ ...lot, quantity: Number((BigInt(lot.quantity) * BigInt(damage)) / BigInt(ofAll)) }))
    .filter(({ quantity }) => quantity > 0);
}
