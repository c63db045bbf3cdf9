import type { FormField } from '@fragua/contracts';
import type { Texts } from '../../texts';

export function wordIn(catalogue: Readonly<Record<string, string>>, name: string): string | undefined {
  return Object.hasOwn(catalogue, name) ? catalogue[name] : undefined;
}

/** By the name that its descriptor gives it, or else by the one that it has in a file. */
export function labelOf(t: Texts, { name, path }: FormField): string {
  return wordIn(t.forms.labels, name) ?? wordIn(t.fields, name) ?? wordIn(t.fields, path.at(-1) ?? '') ?? name;
}

export function optionLabel(t: Texts, field: string, option: string): string {
  return wordIn(t.forms.options, `${field}.${option}`) ?? wordIn(t.choices, option) ?? option;
}

export function groupLabel(t: Texts, name: string): string {
  return wordIn(t.forms.groups, name) ?? wordIn(t.fields, name) ?? name;
}

export function percentText(t: Texts, share: number): string {
  return new Intl.NumberFormat(t.language, { style: 'percent', maximumSignificantDigits: 3 }).format(share);
}
