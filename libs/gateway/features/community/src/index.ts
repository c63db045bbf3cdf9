import * as en from './en';
import * as es from './es';
import { guideCommands } from './guide';

export const communityFeature = { commands: guideCommands, refusals: { es: es.refusals, en: en.refusals } };
