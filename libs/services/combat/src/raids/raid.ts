import { combat } from '@fragua/contracts';
import {
  type Aggregate,
  type EventOf,
  type Goods,
  goodsSchema,
  idSchema,
  type Instant,
  isMisdated,
  namedSchema,
  type PlayerId,
  projection,
  storedEvent,
  sumGoods,
  times,
} from '@fragua/kernel';
import { z } from 'zod';
import { scaledMobSchema } from '../rules/mobs';

/** What is frozen as a raid starts, so that no later edit of the world changes it. */
const termsSchema = z.object({
  raid: namedSchema,
  boss: scaledMobSchema,
  maxHp: z.int(),
  startedAt: z.number(),
  endsAt: z.number(),
  rounds: z.int(),
  cooldown: z.number(),
  pool: goodsSchema,
  reward: combat.prizeSchema,
  minDamage: z.int(),
});
export type RaidTerms = Readonly<z.infer<typeof termsSchema>>;

const leaderSchema = z.object({ player: idSchema, total: z.int() });
export type Leader = Readonly<z.infer<typeof leaderSchema>>;

const raidEvents = [
  storedEvent('RaidStarted', { terms: termsSchema }),
  /** `total` is the player's in this raid, this damage included. */
  storedEvent('BossStruck', { player: idSchema, damage: z.int(), total: z.int() }),
  /** The boss stays as hurt. `share` of the pool goes to nobody, and `top` leads from now on. */
  storedEvent('DamageForfeited', { player: idSchema, share: goodsSchema, top: leaderSchema.nullable() }),
  storedEvent('RaidEnded', { status: z.enum(['won', 'lost']) }),
  storedEvent('SharePaid', { player: idSchema, share: goodsSchema }),
];
export type RaidEvent = EventOf<typeof raidEvents>;

/** One raid, under its number. It is as small with any number of attackers: each has a stream of their own. */
export interface Battle {
  readonly terms: RaidTerms;
  readonly status: combat.RaidStatus;
  readonly hp: number;
  readonly attackers: number;
  /** Of equals, the one who got there first. */
  readonly top: Leader | null;
  readonly unpaid: Goods;
}

/** By raid, what each attacker has dealt. */
export const damages = projection<{ player: PlayerId; damage: number }>('raid-damage');

export const battles: Aggregate<Battle | null, RaidEvent> = {
  name: 'raid',
  events: raidEvents,
  initial: null,
  evolve(state, event) {
    if (event.type === 'RaidStarted') {
      const { terms } = event;
      return { terms, status: 'running', hp: terms.maxHp, attackers: 0, top: null, unpaid: terms.pool };
    }
    if (!state) return state;
    switch (event.type) {
      case 'BossStruck': {
        const { player, damage, total } = event;
        const top = total > (state.top?.total ?? 0) ? { player, total } : state.top;
        return { ...state, top, hp: state.hp - damage, attackers: state.attackers + Number(total === damage) };
      }
      case 'DamageForfeited': {
        const unpaid = sumGoods(state.unpaid, times(event.share, -1));
        return { ...state, top: event.top, unpaid, attackers: state.attackers - 1 };
      }
      case 'RaidEnded':
        return { ...state, status: event.status };
      case 'SharePaid':
        return { ...state, unpaid: sumGoods(state.unpaid, times(event.share, -1)) };
    }
  },
  project({ id, event, state }) {
    if (event.type === 'DamageForfeited') return [damages.remove(partId(Number(id), event.player))];
    if (event.type !== 'BossStruck') return [];
    const { player, total } = event;
    // The half lists the top attacker before those who only draw level.
    const rank = total + (state?.top?.player === player ? 0.5 : 0);
    return [damages.put({ key: partId(Number(id), player), group: id, rank, data: { player, damage: total } })];
  },
};

export function partId(number: number, player: PlayerId): string {
  return `${number}-${player}`;
}

/** The end is a comparison, so a late timer gives nobody more time. A raid that a wrong clock dated ahead is over too. */
export function isOver({ startedAt, endsAt }: Pick<RaidTerms, 'startedAt' | 'endsAt'>, now: Instant): boolean {
  return now >= endsAt || isMisdated(startedAt, now);
}

export function viewOf(number: number, { terms, status, hp, attackers }: Battle, now: Instant): combat.RaidView {
  const { boss, ...shown } = terms;
  const mob = { key: boss.key, name: boss.name, image: boss.image };
  return { number, ...shown, mob, status: status === 'running' && isOver(terms, now) ? 'lost' : status, hp, attackers };
}
