import { settingsKind } from '@fragua/kernel';
import { economySettingsSchema, namedSettingsOf } from '../content';
import { offerKind } from '../content/offer';

export const offers = offerKind;
export const settings = settingsKind('economy', economySettingsSchema, namedSettingsOf(economySettingsSchema));
