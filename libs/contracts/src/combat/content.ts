import { settingsKind } from '@fragua/kernel';
import { combatSettingsSchema, namedSettingsOf } from '../content';
import { areaKind } from '../content/area';
import { boostKind } from '../content/boost';
import { mobKind } from '../content/mob';
import { raidKind } from '../content/raid';
import { rankKind } from '../content/rank';

export const mobs = mobKind;
export const areas = areaKind;
export const raids = raidKind;
export const boosts = boostKind;
export const ranks = rankKind;
export const settings = settingsKind('combat', combatSettingsSchema, namedSettingsOf(combatSettingsSchema));
