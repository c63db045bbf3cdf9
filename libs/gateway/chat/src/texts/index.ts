import type { Language } from '@fragua/kernel';
import { general as enGeneral } from './en/general';
import { refusals as enRefusals } from './en/refusals';
import { general } from './es/general';
import { refusals } from './es/refusals';

const es = { ...general, refusals };

/** What every feature may say. In each catalogue the Spanish gives the shape, and every other language must match it. */
export type CommonTexts = typeof es;

export type InLanguages<T> = Readonly<Record<Language, T>>;

export const COMMON_TEXTS: InLanguages<CommonTexts> = { es, en: { ...enGeneral, refusals: enRefusals } };
