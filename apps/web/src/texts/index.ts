import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { en } from './en';
import { es } from './es';

export type Language = 'es' | 'en';

/** Spanish sets the shape, and the type checker holds English to it. */
export type Texts = typeof es;

export const TEXTS: Readonly<Record<Language, Texts>> = { es, en };

export const TextsContext = createContext<Texts>(es);

export function useTexts(): Texts {
  return useContext(TextsContext);
}
