import * as en from './en';
import * as es from './es';

export const httpTexts = { es: es.http, en: en.http };
export const httpRefusalTexts = { es: es.refusals, en: en.refusals };
