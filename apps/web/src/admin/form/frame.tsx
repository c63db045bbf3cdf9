import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useTexts } from '../../texts';
import { useEditing } from './context';
import { pathOf, type Place } from './places';
import { pathText } from './values';
import { labelOf, wordIn } from './words';

/** What ties an input to its label and to what is said of it. */
export interface Ties {
  readonly id: string;
  readonly name: string;
  readonly 'aria-required': boolean;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string;
}

export function Notes({ place, id, note }: { place: Place; id?: string; note?: string }): VNode {
  const t = useTexts();
  const { errors, warnings } = useEditing();
  const path = pathText(pathOf(place));
  const hint = note ?? wordIn(t.forms.hints, place.field.name);
  return (
    <div id={id} class="notes">
      {hint && <p class="soft">{hint}</p>}
      {errors.map(({ at, message }) => at === path && <p class="fault">{message}</p>)}
      {warnings.map(({ at, message }) => at === path && <p class="caution">{message}</p>)}
    </div>
  );
}

interface Props {
  readonly place: Place;
  readonly size?: 'wide' | 'double';
  /** In place of its usual hint. */
  readonly note?: string;
  children(ties: Ties): VNode;
}

/** One input, with its label above it and its errors below. */
export function Labelled({ place, size, note, children }: Props): VNode {
  const t = useTexts();
  const id = useId();
  const name = pathText(pathOf(place));
  const isFaulty = useEditing().errors.some(({ at }) => at === name);
  const { required } = place.field;
  return (
    <div class={`field ${size ?? ''}`}>
      <label for={id} class={required ? 'required' : undefined}>
        {labelOf(t, place.field)}
      </label>
      {children({ id, name, 'aria-required': required, 'aria-invalid': isFaulty, 'aria-describedby': `${id}-notes` })}
      <Notes place={place} id={`${id}-notes`} note={note} />
    </div>
  );
}

/** Several inputs that make one value. */
export function Framed({ place, children }: { place: Place; children: ComponentChildren }): VNode {
  const t = useTexts();
  return (
    <fieldset class="framed wide">
      <legend>{labelOf(t, place.field)}</legend>
      <Notes place={place} />
      {children}
    </fieldset>
  );
}
