import type { Language } from '@fragua/kernel';
import { en } from './en';
import { es } from './es';

/** All that players read. The Spanish catalogue gives the shape, and every other must match it. */
export type Texts = typeof es;

export const TEXTS: Readonly<Record<Language, Texts>> = { es, en };
