import { settingsKind } from '@fragua/kernel';
import { achievementKind, namedSettingsOf, progressSettingsSchema, questKind } from '../content';

export const quests = questKind;
export const achievements = achievementKind;
export const settings = settingsKind('progress', progressSettingsSchema, namedSettingsOf(progressSettingsSchema));
