import { gearOf, type Gear, killOdds, scaleMob, slotOf, type Spawn, type Stage, stagesOf } from '@fragua/combat';
import { type Area, type GearSlot, type Item, MAX_CONTENT_LEVEL } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import type { Survey } from './survey';

/** The ordinary mobs of an area's level, or its boss. */
export interface Ground {
  readonly area: Area;
  readonly stage: Stage;
  /** The level's place in the area's list. */
  readonly place: number;
  readonly boss: boolean;
  readonly spawns: readonly Spawn[];
}

/** A ground as it is first entered: at the lowest level allowed, in the best gear to be had before it. */
export interface Arrival extends Ground {
  readonly playerLevel: number;
  readonly gear: Gear;
}

/** How far a player who starts with nothing and wins every fight can get. */
export interface Reach {
  /** The lowest player level at which each asset can be had. */
  readonly assets: ReadonlyMap<string, number>;
  /** In the order in which they open. */
  readonly arrivals: readonly Arrival[];
  /** Of each area, the first ground that never opens. */
  readonly barred: readonly Ground[];
}

/** Something that a player can do once they have all that it needs. */
interface Door {
  readonly level: number;
  missing: number;
  readonly isFight: boolean;
  /** Gives what lies behind it: assets, and the marks of grounds passed. */
  enter(level: number): readonly string[];
}

export function gearScore({ attack, defense, speed }: Pick<Item['metadata'], 'attack' | 'defense' | 'speed'>): number {
  // Speed only decides who strikes first.
  return attack + defense + speed / 10;
}

export function groundsOf(area: Area, stages: readonly Stage[]): Ground[] {
  return stages.flatMap((stage, place) => [
    ...(stage.spawns.length > 0 ? [{ area, stage, place, boss: false, spawns: stage.spawns }] : []),
    ...(stage.boss ? [{ area, stage, place, boss: true, spawns: [{ mob: stage.boss, chance: 1 }] }] : []),
  ]);
}

function spoilsOf({ stage: { definition }, spawns }: Ground, { items }: Survey): string[] {
  return spawns.flatMap(({ mob }) => [
    ...killOdds(mob, (key) => items.has(key)).map(({ asset }) => asset),
    ...(scaleMob(mob, definition.level).xp > 0 ? ['xp'] : []),
    ...(definition.coins?.max && mob.rewardMods.coinMultiplier > 0 ? ['coins'] : []),
  ]);
}

export function reachOf(survey: Survey): Reach {
  const { world, settings, steps, mobs } = survey;
  const waiting = new Map<string, Door[]>();
  const ready = Array.from({ length: MAX_CONTENT_LEVEL + 1 }, (): Record<'chores' | 'fights', Door[]> => ({
    chores: [],
    fights: [],
  }));
  const unlock = (door: Door, level: number): void =>
    void ready[Math.max(level, door.level)]?.[door.isFight ? 'fights' : 'chores'].push(door);
  const add = (needs: readonly string[], level: number, enter: Door['enter'], isFight: boolean = false): void => {
    const needed = new Set(level > 1 ? [...needs, 'xp'] : needs);
    const door = { level, missing: needed.size, isFight, enter };
    for (const need of needed)
      waiting
        .set(need, waiting.get(need) ?? [])
        .get(need)
        ?.push(door);
    if (needed.size === 0) unlock(door, 1);
  };

  // Every seventh daily reward holds a gem.
  add([], 1, () => (settings.dailyCoins + settings.chatCoins > 0 ? ['coins', 'gems'] : ['gems']));
  for (const { takes, gives, level } of steps) {
    const needs = takes.map(({ asset }) => asset);
    add(needs, level, () => gives.map(({ asset }) => asset));
  }
  const best = new Map<GearSlot, Item>();
  for (const item of world.items) {
    const slot = slotOf(item);
    if (!slot) continue;
    add([itemAsset(item.key)], item.metadata.level_req, () => {
      const worn = best.get(slot);
      if (gearScore(item.metadata) > (worn ? gearScore(worn.metadata) : 0)) best.set(slot, item);
      return [];
    });
  }
  const arrivals: Arrival[] = [];
  const unopened = new Map<Area, Ground[]>();
  for (const area of world.areas) {
    const stages = stagesOf(area, undefined, (key) => mobs.get(key));
    const grounds = groundsOf(area, stages);
    unopened.set(area, [...grounds]);
    grounds.forEach((ground, place) => {
      const keys = Object.keys(ground.stage.definition.requirements.items).map(itemAsset);
      const enter = (playerLevel: number): string[] => {
        unopened.get(area)?.shift();
        arrivals.push({ ...ground, playerLevel, gear: gearOf([...best.values()]) });
        return [...spoilsOf(ground, survey), `passed ${area.key} ${place}`];
      };
      add(place === 0 ? keys : [...keys, `passed ${area.key} ${place - 1}`], ground.stage.minLevel, enter, true);
    });
  }

  const assets = new Map<string, number>();
  for (const [level, { chores, fights }] of ready.entries()) {
    // All that can be bought or made comes before the next fight, and nothing that this fight drops does.
    const [nextChore, nextFight] = [drain(chores), drain(fights)];
    for (let door; (door = nextChore() ?? nextFight());) {
      for (const asset of door.enter(level)) {
        if (assets.has(asset)) continue;
        assets.set(asset, level);
        for (const next of waiting.get(asset) ?? []) if (--next.missing === 0) unlock(next, level);
      }
    }
  }
  return { assets, arrivals, barred: [...unopened.values()].flatMap((grounds) => grounds.slice(0, 1)) };
}

/** Reads a list that may still grow. */
function drain(doors: readonly Door[]): () => Door | undefined {
  let read = 0;
  return () => (read < doors.length ? doors[read++] : undefined);
}
