import { settingsKind } from '@fragua/kernel';
import { economySettingsSchema, namedSettingsOf } from '../content';
import { incomeKind } from '../content/income';
import { offerKind } from '../content/offer';

export const offers = offerKind;
export const incomes = incomeKind;
export const settings = settingsKind('economy', economySettingsSchema, namedSettingsOf(economySettingsSchema));
