import type { Spawn, Stage } from '@fragua/combat';
import type { Area, Gather } from '@fragua/contracts';

/** A level of an area. */
export interface Floor {
  readonly area: Area;
  readonly stage: Stage;
  /** The level's place in the area's list. */
  readonly place: number;
}

/** The ordinary mobs of an area's level, or its boss. */
export interface Ground extends Floor {
  readonly boss: boolean;
  readonly spawns: readonly Spawn[];
}

/** A level at which something is gathered. */
export interface Site extends Floor {
  readonly gather: Gather;
}

export function groundsOf(floor: Floor): Ground[] {
  const { spawns, boss } = floor.stage;
  return [
    ...(spawns.length > 0 ? [{ ...floor, boss: false, spawns }] : []),
    ...(boss ? [{ ...floor, boss: true, spawns: [{ mob: boss, chance: 1 }] }] : []),
  ];
}
