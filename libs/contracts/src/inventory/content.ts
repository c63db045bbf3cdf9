import { settingsKind } from '@fragua/kernel';
import { inventorySettingsSchema, namedSettingsOf } from '../content';
import { itemKind } from '../content/item';

export const items = itemKind;
export const settings = settingsKind('inventory', inventorySettingsSchema, namedSettingsOf(inventorySettingsSchema));
