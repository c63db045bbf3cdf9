import type { Entry } from '../sections';
import { useEntries } from './context';

/** With its emoji. A custom one, or the address of a picture, is left out. */
export function shownName({ name, definition: { icon, image } }: Entry): string {
  const emoji = icon ?? image;
  return typeof emoji === 'string' && !/^(<|http)/.test(emoji) ? `${emoji} ${name}` : name;
}

/** The kinds that have no name of their own, and the fields whose items name them. */
const NAMED_BY: Readonly<Record<string, readonly string[]>> = {
  offer: ['itemKey'],
  mutation: ['from_item', 'to_item'],
};

/** What an entry of this kind is called. `named` words an entry that has a name. */
export function useTitles(kind: string, named: (entry: Entry) => string = shownName): (entry: Entry) => string {
  const fields = NAMED_BY[kind];
  const { data: items = [] } = useEntries(fields && 'item');
  if (!fields) return named;
  const names = new Map(items.map((item) => [item.key, fields.length > 1 ? item.name : named(item)]));
  return ({ definition }) =>
    fields.map((field) => names.get(String(definition[field])) ?? String(definition[field])).join(' → ');
}

export function useNames(kind: string): (key: string) => string {
  const { data: entries } = useEntries(kind);
  const titleOf = useTitles(kind);
  return (key) => {
    const entry = entries?.find((own) => own.key === key);
    return entry ? titleOf(entry) : key;
  };
}
