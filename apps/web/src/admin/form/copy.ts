import type { FormGroup } from '@fragua/contracts';
import type { Definition, Entry, Kind } from '../sections';
import { without } from './values';

/** Short enough for a number to follow within the limits of a key and of a name. */
const MAX_STEM = 58;

/** A new entry like this one, under the first number that is free. A key made of picks is left to be picked. */
export function copyOf(
  { keyFields }: Kind,
  groups: readonly FormGroup[],
  entry: Entry,
  entries: readonly Entry[],
): Definition {
  const { definition } = entry;
  const own = keyFields.at(-1) ?? 'key';
  if (groups[0]?.fields.some(({ is, path }) => is === 'key' && path[0] === own)) return without(definition, own);
  const taken = new Set(entries.map(({ key }) => key));
  const stem = (text: string): string => [...text].slice(0, MAX_STEM).join('');
  let number = 2;
  while (taken.has(`${stem(entry.key)}_${number}`)) number++;
  const names = ['name', 'title'].flatMap((name) => {
    const text = definition[name];
    return typeof text === 'string' ? [[name, `${stem(text)} ${number}`] as const] : [];
  });
  return { ...definition, [own]: `${stem(entry.key)}_${number}`, ...Object.fromEntries(names) };
}
