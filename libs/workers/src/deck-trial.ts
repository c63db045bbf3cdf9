import { readEntry } from '@fragua/content';
import { type Deck, simulateDuels, type Simulation } from '@fragua/engine';
import type { Finding, Language } from '@fragua/kernel';

interface Trial {
  /** As a file holds it. */
  readonly deck: unknown;
  /** Left out, the deck plays itself. */
  readonly rival?: Deck;
  readonly games: number;
  readonly seed: string;
  /** After which no further pair of games begins. */
  readonly seconds: number;
  readonly language: Language;
}

export function tryDeck({
  deck: written,
  rival,
  seconds,
  language,
  ...options
}: Trial): Simulation | { errors: Finding[] } {
  const { value: deck, errors } = readEntry('deck', written, { language });
  if (!deck) return { errors };
  const end = performance.now() + seconds * 1000;
  return simulateDuels([deck, rival ?? deck], { ...options, isOutOfTime: () => performance.now() >= end });
}
