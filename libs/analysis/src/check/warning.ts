import { type Fault, fault, type Path } from '@fragua/content';
import type { EntryKind } from '@fragua/contracts';
import type { Language } from '@fragua/kernel';

/** An entry, and a place within it. */
export interface Spot {
  readonly kind: EntryKind;
  readonly key: string;
  readonly path: Path;
}

/** A finding before it has a language and a path. */
export interface Warning {
  /** Null for one about the world as a whole. */
  readonly spot: Spot | null;
  readonly fault: Fault;
  /** With the code, it tells the same warning in two versions of a world, whatever its figures. */
  readonly about: string;
  /** All the entries of a loop or a circle. */
  readonly members?: readonly Pick<Spot, 'kind' | 'key'>[];
}

const NUMBERS: Readonly<Record<Language, Intl.NumberFormat>> = {
  en: new Intl.NumberFormat('en', { useGrouping: 'always', maximumFractionDigits: 2 }),
  es: new Intl.NumberFormat('es', { useGrouping: 'always', maximumFractionDigits: 2 }),
};
const SMALL_NUMBERS: Readonly<Record<Language, Intl.NumberFormat>> = {
  en: new Intl.NumberFormat('en', { maximumSignificantDigits: 2 }),
  es: new Intl.NumberFormat('es', { maximumSignificantDigits: 2 }),
};

export function figure(value: number, language: Language): string {
  return (Math.abs(value) < 1 ? SMALL_NUMBERS : NUMBERS)[language].format(value);
}

export function percent(share: number, language: Language): string {
  return `${figure(share * 100, language)}${language === 'es' ? ' %' : '%'}`;
}

/** A search that ran out of its budget says so, as silence would pass for a sound world. */
export function incomplete(en: string, es: string): Warning {
  return {
    spot: null,
    about: en,
    fault: fault(
      'check_incomplete',
      `This world is too large to check in full: the search for ${en} stopped early`,
      `Este mundo es demasiado grande para revisarlo entero: la búsqueda de ${es} quedó a medias`,
    ),
  };
}
