import { contentKind, settingsKind } from '@fragua/kernel';
import { inventorySettingsSchema, itemSchema, namedSettingsOf } from '../content';

export const items = contentKind('inventory', 'Item', itemSchema, ({ key, name }) => ({ key, name }));
export const settings = settingsKind('inventory', inventorySettingsSchema, namedSettingsOf(inventorySettingsSchema));
