import { contentKind, settingsKind } from '@fragua/kernel';
import { craftingSettingsSchema, mutationKey, mutationSchema, namedSettingsOf } from '../content';

export const mutations = contentKind('crafting', 'Mutation', mutationSchema, (mutation) => ({
  key: mutationKey(mutation),
  name: `${mutation.from_item} > ${mutation.to_item}`,
}));
export const settings = settingsKind('crafting', craftingSettingsSchema, namedSettingsOf(craftingSettingsSchema));
