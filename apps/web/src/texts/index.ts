import type { Language } from '@fragua/kernel';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { en } from './en';
import { es, type Texts } from './es';

export type { Language, Texts };

export const TEXTS: Readonly<Record<Language, Texts>> = { es, en };

export const TextsContext = createContext<Texts>(es);

export function useTexts(): Texts {
  return useContext(TextsContext);
}
