import { contentKind, settingsKind } from '@fragua/kernel';
import { economySettingsSchema, namedSettingsOf, offerSchema } from '../content';

export const offers = contentKind('economy', 'Offer', offerSchema, ({ id }) => ({ key: id, name: id }));
export const settings = settingsKind('economy', economySettingsSchema, namedSettingsOf(economySettingsSchema));
