import type { VNode } from 'preact';
import { Labelled } from '../form/frame';
import type { Place } from '../form/places';
import { wordIn } from '../form/words';

interface Props {
  readonly place: Place;
  readonly value: unknown;
  readonly options: readonly string[];
  /** By option. One that has none is shown as it is. */
  readonly words?: Readonly<Record<string, string>>;
  onPick(option: string): void;
}

/** A value that is not on offer is kept, and shown, until another is picked. */
export function Menu({ place, value, options, words = {}, onPick }: Props): VNode {
  const shown = String(value ?? '');
  return (
    <Labelled place={place}>
      {(ties) => (
        <select {...ties} value={shown} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
          {[...new Set([...options, shown])].map((option) => (
            <option key={option} value={option}>
              {wordIn(words, option) ?? (option || '—')}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
