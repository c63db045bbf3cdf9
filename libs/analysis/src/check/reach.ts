import { gearOf, type Gear, killOdds, scaleMob, slotOf, stagesOf, xpToLeave } from '@fragua/combat';
import {
  type Area,
  gatherOdds,
  type GearSlot,
  type Item,
  MAX_CONTENT_LEVEL,
  type Mob,
  type Raid,
  type Rewards,
  toolOf,
  toolTypeOf,
} from '@fragua/contracts';
import { goodsOf, itemAsset } from '@fragua/kernel';
import { tallyOf } from '@fragua/progress';
import {
  clearMark,
  type Count,
  countsOf,
  countsOfHandling,
  countsOfItems,
  countsOfKill,
  countsOfStep,
  markOf,
} from './deeds';
import { Doors, levelMark } from './doors';
import { type Floor, type Ground, groundsOf, type Site } from './places';
import { isOffered, type Pursuit } from './pursuits';
import type { Survey } from './survey';

/** A ground as it is first entered: at the lowest level allowed, in the best gear to be had before it. */
export interface Arrival extends Ground {
  readonly playerLevel: number;
  readonly gear: Gear;
}

export interface OpenSite extends Site {
  /** In the form of `toolTypeOf`. Null for bare hands. */
  readonly toolType: string | null;
  readonly playerLevel: number;
}

/** How far a player who starts with nothing and wins every fight can get. */
export interface Reach {
  /** The lowest player level at which each asset can be had, and the mark of each goal. */
  readonly assets: ReadonlyMap<string, number>;
  /** In the order in which they open. */
  readonly arrivals: readonly Arrival[];
  readonly sites: readonly OpenSite[];
  /** The lowest player level at which each can be finished. */
  readonly finished: ReadonlyMap<Pursuit, number>;
  /** The levels that are never entered, although the way to them is clear. */
  readonly barred: readonly Floor[];
  /** Those that are entered, with no tool that will do. */
  readonly toolless: readonly Site[];
}

export function gearScore({ attack, defense, speed }: Pick<Item['metadata'], 'attack' | 'defense' | 'speed'>): number {
  // Speed only decides who strikes first.
  return attack + defense + speed / 10;
}

/** The total XP at which each level from the second begins. */
const LADDER: number[] = [];
for (let level = 1; level < MAX_CONTENT_LEVEL; level++) LADDER.push((LADDER.at(-1) ?? 0) + xpToLeave(level));

function levelAt(xp: number): number {
  return LADDER.findIndex((needed) => needed > xp) + 1 || MAX_CONTENT_LEVEL;
}

const canBeEarned = ({ hp, minDamage }: Raid): boolean => minDamage <= (hp ?? Infinity);
const tallies = (counts: readonly Count[]): string[] => counts.map(([tally]) => tally);
const toolMark = (type: string, tier: number): string => `tool ${tier} ${type}`;
const earnings = (assets: readonly string[]): string[] => (assets.includes('coins') ? tallies(countsOf('earn')) : []);

/** Lays a door for each thing in a world, and notes what is found behind them. */
class Expedition {
  private readonly doors = new Doors();
  private readonly best = new Map<GearSlot, Item>();
  private readonly arrivals: Arrival[] = [];
  private readonly sites: OpenSite[] = [];
  private readonly finished = new Map<Pursuit, number>();
  private readonly barred = new Set<Floor>();
  private readonly toolless = new Set<Site>();
  /** By type of tool, the tiers that some site asks for and no tool has met yet. */
  private readonly tiersWanted = new Map<string, Set<number>>();
  private readonly met = new Set<Mob>();
  private readonly cleared = new Map<string, number>();
  /** XP that is paid once may fall short of a level. */
  private xp = 0;
  private topLevel = 0;

  constructor(private readonly survey: Survey) {}

  run(): Reach {
    const { world, settings, steps } = this.survey;
    this.doors.add([], 1, () => [
      // Every seventh daily reward holds a gem.
      'gems',
      ...(settings.dailyCoins + settings.chatCoins > 0 ? ['coins'] : []),
      ...earnings(settings.dailyCoins > 0 ? ['coins'] : []),
      ...tallies([...countsOf('daily'), ...world.decks.flatMap(({ name }) => countsOf('duel_win', [name]))]),
      ...this.gainXp(0),
    ]);
    for (const step of steps) {
      const needs = step.takes.map(({ asset }) => asset);
      this.doors.add(needs, step.level, () => {
        const given = step.gives.map(({ asset }) => asset);
        return [...given, ...tallies(countsOfStep(step)), ...(step.verb === 'open' ? earnings(given) : [])];
      });
    }
    for (const item of world.items) this.layItem(item);
    for (const area of world.areas) this.layArea(area);
    for (const raid of world.raids) this.layRaid(raid);
    this.layPursuits();
    const assets = this.doors.walk();
    const { arrivals, sites, finished } = this;
    return { assets, arrivals, sites, finished, barred: [...this.barred], toolless: [...this.toolless] };
  }

  private gainXp(amount: number): string[] {
    const from = this.topLevel;
    if (from < MAX_CONTENT_LEVEL) this.topLevel = levelAt((this.xp += amount));
    return Array.from({ length: this.topLevel - from }, (_, n) => levelMark(from + n + 1));
  }

  private paid(rewards: Rewards | undefined, times: number): string[] {
    if (!rewards) return [];
    const goods = goodsOf({ ...rewards, items: {} }).map(({ asset }) => asset);
    const items = Object.keys(rewards.items).filter((key) => this.survey.items.has(key));
    return [...goods, ...items.map(itemAsset), ...(rewards.xp > 0 ? this.gainXp(rewards.xp * times) : [])];
  }

  private layItem(item: Item): void {
    const [needs, slot, tool] = [[itemAsset(item.key)], slotOf(item), toolOf(item)];
    const handling = tallies(countsOfHandling(item));
    if (handling.length > 0)
      this.doors.add(needs, slot ? item.metadata.level_req : 1, () => {
        const worn = slot && this.best.get(slot);
        if (slot && gearScore(item.metadata) > (worn ? gearScore(worn.metadata) : 0)) this.best.set(slot, item);
        return handling;
      });
    if (tool)
      this.doors.add(needs, 1, () => {
        const type = toolTypeOf(tool.type);
        const wanted = this.tiersWanted.get(type) ?? new Set<number>();
        return [...wanted]
          .filter((tier) => tier <= tool.tier && wanted.delete(tier))
          .map((tier) => toolMark(type, tier));
      });
  }

  private layArea(area: Area): void {
    let way: string[] = [];
    stagesOf(area, undefined, (key) => this.survey.mobs.get(key)).forEach((stage, place) => {
      const floor = { area, stage, place };
      const { gather, requirements } = stage.definition;
      const gate = [...way, ...Object.keys(requirements.items).map(itemAsset)];
      const grounds = groundsOf(floor);
      if (gather || grounds.length > 0) {
        const entered = `entered ${place} ${area.key}`;
        this.doors.add(way, 1, () => (this.barred.add(floor), [`${entered} gate`]));
        this.doors.add([...gate, `${entered} gate`], stage.minLevel, () => (this.barred.delete(floor), [entered]));
        if (gather) this.laySite({ ...floor, gather }, entered);
        grounds.forEach((ground, turn) => {
          const passed = `passed ${place} ${turn} ${area.key}`;
          this.doors.add([...way, entered], 1, (level) => [...this.arrive(ground, level), passed], true);
          way = [passed];
        });
      }
      if (grounds.length > 0) this.doors.add(way, 1, () => this.clear(area));
    });
  }

  private arrive(ground: Ground, playerLevel: number): string[] {
    this.arrivals.push({ ...ground, playerLevel, gear: gearOf([...this.best.values()]) });
    const { level, coins, firstWin } = ground.stage.definition;
    const spoils = ground.spawns.flatMap(({ mob }) => [
      ...this.meet(mob),
      ...(scaleMob(mob, level).xp > 0 ? this.gainXp(Infinity) : []),
      ...(coins?.max && mob.rewardMods.coinMultiplier > 0 ? ['coins'] : []),
    ]);
    return [...spoils, ...earnings(spoils), ...(ground.boss ? this.paid(firstWin, 1) : [])];
  }

  /** A mob that lives on many levels is read once. */
  private meet(mob: Mob): string[] {
    if (this.met.size === this.met.add(mob).size) return [];
    const drops = killOdds(mob, (key) => this.survey.items.has(key)).map(({ asset }) => asset);
    return [...drops, ...tallies(countsOfKill(mob))];
  }

  private clear({ key }: Area): string[] {
    return tallies(countsOf('clear', [key])).map((tally) => {
      const levels = (this.cleared.get(tally) ?? 0) + 1;
      this.cleared.set(tally, levels);
      return clearMark(tally, levels);
    });
  }

  private laySite(site: Site, entered: string): void {
    const { tool, minTier } = site.gather;
    const type = tool === null ? null : toolTypeOf(tool);
    if (type !== null) this.tiersWanted.set(type, (this.tiersWanted.get(type) ?? new Set<number>()).add(minTier));
    const tried = `${entered} site`;
    this.doors.add([entered], 1, () => (this.toolless.add(site), [tried]));
    this.doors.add(type === null ? [tried] : [tried, toolMark(type, minTier)], 1, (playerLevel) => {
      this.toolless.delete(site);
      this.sites.push({ ...site, toolType: type, playerLevel });
      const odds = gatherOdds(site.gather, (key) => this.survey.items.has(key));
      const found = odds.map(({ asset }) => asset);
      const goods = found.map((asset) => ({ asset, quantity: 1 }));
      return [...found, ...earnings(found), ...tallies(countsOfItems('gather', goods))];
    });
  }

  /** A raid has no gate, and can be started again and again. */
  private layRaid(raid: Raid): void {
    if (!this.survey.mobs.has(raid.mob)) return;
    this.doors.add([], 1, () => [
      ...this.paid({ ...raid.pool, title: null, role_id: null }, Infinity),
      ...(canBeEarned(raid) ? [...this.paid(raid.reward, Infinity), ...tallies(countsOf('raid', [raid.key]))] : []),
    ]);
  }

  private layPursuits(): void {
    const { pursuits, settings, now, world } = this.survey;
    const leastXp = new Map<string, number>();
    for (const mob of pursuits.length > 0 ? world.mobs : []) {
      const { xp } = scaleMob(mob, 1);
      for (const [tally] of countsOfKill(mob)) leastXp.set(tally, Math.min(xp, leastXp.get(tally) ?? xp));
    }
    for (const pursuit of pursuits.filter((each) => isOffered(each, settings, now))) {
      const { kind, key, after, minLevel, goals, rewards, period } = pursuit;
      const needs = [...goals.map(markOf), ...(after === null ? [] : [`quest ${after}`])];
      // A thousand kills raise whoever makes them, so their prize is no gear for the first levels.
      const byKills = levelAt(Math.max(...goals.map((goal) => goal.count * (leastXp.get(tallyOf(goal)) ?? 0))));
      const asked = goals.map((goal) => (goal.do === 'level' ? goal.count : 1));
      this.doors.add(needs, Math.max(minLevel, byKills, ...asked), (level) => {
        this.finished.set(pursuit, level);
        return [`${kind} ${key}`, ...this.paid(rewards, period === null ? 1 : Infinity)];
      });
    }
  }
}

export function reachOf(survey: Survey): Reach {
  return new Expedition(survey).run();
}
