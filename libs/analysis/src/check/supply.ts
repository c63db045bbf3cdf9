import { killOdds } from '@fragua/combat';
import { gatherOdds, type Goal, type Mob } from '@fragua/contracts';
import { goodsOf, itemAsset } from '@fragua/kernel';
import { tallyOf } from '@fragua/progress';
import { type Count, countsOfItems, countsOfKill, countsOfStep } from './deeds';
import type { Reach } from './reach';
import type { Survey } from './survey';

/** What one player can have at once, and what each second adds to that. */
interface Flow {
  readonly atOnce: number;
  readonly perSecond: number;
}

const NONE: Flow = { atOnce: 0, perSecond: 0 };

/** The most that limits and cooldowns let one player do, with the best of luck. Prices are no bar. */
export class Supply {
  /** By tally, and by asset. */
  private readonly flows = new Map<string, Flow>();

  constructor({ steps, items, world }: Survey, { arrivals, sites, finished, assets }: Reach) {
    const lots = (goods: readonly { asset: string; quantity: number }[]): Count[] =>
      goods.map(({ asset, quantity }) => [asset, quantity]);
    const exists = (key: string): boolean => items.has(key);
    for (const step of steps.filter(({ takes }) => takes.every(({ asset }) => assets.has(asset))))
      this.add([...countsOfStep(step), ...lots(step.gives)], step.limit);
    const [met, roaming] = [new Set<Mob>(), new Set<Mob>()];
    for (const { boss, spawns, stage } of arrivals) {
      const { bossCooldown = 0, firstWin } = stage.definition;
      for (const { mob } of spawns) {
        met.add(mob);
        if (boss) this.add(countsOfKill(mob), mob.behavior.pack ? 2 : 1, bossCooldown);
        else roaming.add(mob);
      }
      if (boss && firstWin) this.add(lots(goodsOf(firstWin)), 1);
    }
    for (const mob of roaming) this.add(countsOfKill(mob), Infinity);
    for (const mob of met)
      this.add(
        killOdds(mob, exists).map(({ asset }) => [asset, 1]),
        Infinity,
      );
    for (const { gather } of sites) {
      const most = gatherOdds(gather, exists).map(({ asset, max }) => ({ asset, quantity: max }));
      this.add(countsOfItems('gather', most), 1, gather.cooldown);
      this.add(lots(most), Infinity);
    }
    for (const { pool, reward } of world.raids) this.add(lots([...goodsOf(pool), ...goodsOf(reward)]), Infinity);
    for (const { rewards, period } of finished.keys()) this.add(lots(goodsOf(rewards)), period === null ? 1 : Infinity);
  }

  /** The most units of a goal in so many seconds. Infinite where nothing known bounds them. */
  most(goal: Goal, seconds: number): number {
    const usesUp = goal.do === 'sell' || goal.do === 'open' || goal.do === 'use';
    const flow = this.flows.get(usesUp && goal.target !== null ? itemAsset(goal.target) : tallyOf(goal));
    if (!flow) return Infinity;
    return Math.floor(flow.atOnce + (flow.perSecond > 0 ? flow.perSecond * seconds : 0));
  }

  /** @param every the seconds after which it can be done again; left out, it cannot */
  private add(counts: readonly Count[], times: number, every: number = Infinity): void {
    for (const [name, units] of counts) {
      const { atOnce, perSecond } = this.flows.get(name) ?? NONE;
      const amount = units * times;
      const flow =
        every === 0 || amount === Infinity
          ? { ...NONE, atOnce: Infinity }
          : { atOnce: atOnce + amount, perSecond: perSecond + amount / every };
      this.flows.set(name, flow);
    }
  }
}
