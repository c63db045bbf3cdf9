import { settingsKind } from '@fragua/kernel';
import { craftingSettingsSchema, namedSettingsOf } from '../content';
import { mutationKind } from '../content/mutation';

export const mutations = mutationKind;
export const settings = settingsKind('crafting', craftingSettingsSchema, namedSettingsOf(craftingSettingsSchema));
