import type { Language } from '@fragua/kernel';
import * as en from './en';
import * as es from './es';
import type { Texts } from './texts';

export type { Texts } from './texts';
export * from './wording';

export const TEXTS: Readonly<Record<Language, Texts>> = { es, en };
