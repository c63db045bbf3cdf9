import type { Area, AreaLevel, Mob } from '@fragua/contracts';
import type { Random } from '@fragua/kernel';
import { z } from 'zod';

export const WINS_NEEDED = 5;

/** Gives nothing for a mob that is undefined or retired. */
export type MobFinder = (key: string) => Mob | undefined;

/** How a player has fared at one level of an area. Once cleared it stays so, whatever is edited later. */
export const levelRecordSchema = z.object({ wins: z.int(), cleared: z.boolean() });
export type LevelRecord = Readonly<z.infer<typeof levelRecordSchema>>;

/** By the level's number. */
export type AreaRecord = ReadonlyMap<number, LevelRecord>;

export const NO_RECORD: LevelRecord = { wins: 0, cleared: false };

export interface Spawn {
  readonly mob: Mob;
  readonly chance: number;
}

/** A level of an area as one player finds it today. */
export interface Stage {
  readonly definition: AreaLevel;
  readonly spawns: readonly Spawn[];
  readonly boss: Mob | undefined;
  /** The player level needed. */
  readonly minLevel: number;
  readonly winsLeft: number;
  readonly cleared: boolean;
  readonly open: boolean;
}

/** The real odds of each mob, once. Those that are undefined or retired give their share to the rest. */
export function spawnsOf({ mobs, weights }: AreaLevel, find: MobFinder): Spawn[] {
  const shares = new Map<Mob, number>();
  mobs.forEach((key, place) => {
    const [mob, weight = 0] = [find(key), weights[place]];
    if (mob && weight > 0) shares.set(mob, (shares.get(mob) ?? 0) + weight);
  });
  const total = [...shares.values()].reduce((sum, weight) => sum + weight, 0);
  return [...shares].map(([mob, weight]) => ({ mob, chance: weight / total }));
}

export function drawMob(spawns: readonly Spawn[], random: Random): Mob | undefined {
  return random.weighted(spawns, ({ chance }) => chance)?.mob;
}

export function minLevelOf({ config }: Area, level: AreaLevel | undefined): number {
  return Math.max(1, config.minLevel, level?.requirements.minPlayerLevel ?? 1);
}

/** Content that is missing never bars the way: a level with no mobs needs no wins, and one with no boss no boss. */
export function stagesOf(area: Area, record: AreaRecord | undefined, find: MobFinder): Stage[] {
  // A level that an admin puts in below where a player has fought does not send that player back.
  const reached = Math.max(0, ...(record?.keys() ?? []));
  let wayIsClear = true;
  return area.levels.map((definition) => {
    const { wins, cleared: recorded } = record?.get(definition.level) ?? NO_RECORD;
    const spawns = spawnsOf(definition, find);
    const boss = definition.bossKey === null ? undefined : find(definition.bossKey);
    const winsLeft = spawns.length === 0 ? 0 : Math.max(0, WINS_NEEDED - wins);
    const open = wayIsClear || definition.level <= reached;
    const cleared = open && (recorded || (!boss && winsLeft === 0));
    wayIsClear = cleared;
    return { definition, spawns, boss, minLevel: minLevelOf(area, definition), winsLeft, cleared, open };
  });
}

export function afterWin({ wins, cleared }: LevelRecord, wasBoss: boolean, hasBoss: boolean): LevelRecord {
  return { wins: wins + 1, cleared: cleared || wasBoss || (!hasBoss && wins + 1 >= WINS_NEEDED) };
}
