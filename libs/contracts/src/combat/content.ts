import { contentKind, settingsKind } from '@fragua/kernel';
import { areaSchema, combatSettingsSchema, mobSchema, namedSettingsOf } from '../content';

export const mobs = contentKind('combat', 'Mob', mobSchema, ({ key, name }) => ({ key, name }));
export const areas = contentKind('combat', 'Area', areaSchema, ({ key, name }) => ({ key, name }));
export const settings = settingsKind('combat', combatSettingsSchema, namedSettingsOf(combatSettingsSchema));
