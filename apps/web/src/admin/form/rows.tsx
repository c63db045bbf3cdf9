import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../parts/icon';
import { useTexts } from '../../texts';
import { type ControlProps, useEditing } from './context';
import { Framed } from './frame';
import { useNames } from './names';
import { Picker } from './picker';
import { pathOf, valueOf, weightPlace } from './places';
import { isDefinition, listOf, objectOf, valueAt, without, withValue } from './values';
import { percentText, wordIn } from './words';

interface Row {
  readonly name: string;
  /** `named` has its name beside its fields, `titled` above them, and `untitled` only for a screen reader. */
  readonly look: 'untitled' | 'named' | 'titled';
  readonly aside?: string;
  readonly fields: ComponentChildren;
}

interface Props {
  readonly rows: readonly Row[];
  /** The ways to add one. */
  readonly children: ComponentChildren;
  onRemove(place: number): void;
}

/** The one editor of lists: goods, drops, mobs, goals, abilities, levels. */
function Rows({ rows, children, onRemove }: Props): VNode {
  const t = useTexts();
  const adders = useRef<HTMLDivElement>(null);
  const remove = (place: number): void => {
    onRemove(place);
    adders.current?.focus({ preventScroll: true });
  };
  return (
    <div class="rows">
      {rows.map(({ name, look, aside, fields }, place) => (
        <div role="group" aria-label={name} class={`list-row ${look}`}>
          {look !== 'untitled' && (
            <p class="row-name">
              {name} {aside && <span class="tag">{aside}</span>}
            </p>
          )}
          <div class="row-fields">{fields}</div>
          <button type="button" class="icon-button" aria-label={t.forms.remove(name)} onClick={() => remove(place)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
      <div class="row adders" ref={adders} tabIndex={-1}>
        {children}
      </div>
    </div>
  );
}

export function ListInput({ place, Field, Groups }: ControlProps<'list'>): VNode {
  const t = useTexts();
  const editing = useEditing();
  const { name, word, groups, blank, max = Infinity } = place.field;
  const [path, values] = [pathOf(place), listOf(valueOf(editing.entry, place))];
  const noun = wordIn(t.forms.rows, name) ?? t.forms.row;
  const isNumbered = groups[0]?.fields.some((field) => field.name === 'level') ?? false;
  const numberOf = (value: unknown, at: number): number => (isNumbered && Number(valueAt(value, ['level']))) || at + 1;
  const isLarge = groups.length > 1 || groups.some(({ fields }) => fields.some(({ is }) => is === 'list'));
  const rows = values.map((value, at): Row => {
    const [row, isWord] = [[...path, at], word !== undefined && !isDefinition(value)];
    return {
      name: `${noun} ${numberOf(value, at)}`,
      look: isLarge && !isWord ? 'titled' : 'untitled',
      fields: word && isWord ? <Field place={{ field: word, row }} /> : <Groups groups={groups} row={row} />,
    };
  });
  const adder = (label: string, value: unknown): VNode => (
    <button
      type="button"
      class="button"
      disabled={values.length >= max}
      onClick={() => editing.write(place, [...values, value])}
    >
      {label}
    </button>
  );
  const next = isNumbered ? { ...blank, level: Math.max(0, ...values.map(numberOf)) + 1 } : blank;
  return (
    <Framed place={place}>
      <Rows rows={rows} onRemove={(at) => editing.write(place, values.toSpliced(at, 1))}>
        {word && adder(t.forms.add(noun), word.is === 'choice' ? word.options[0] : '')}
        {groups.length > 0 && adder(word ? t.forms.addOwn : t.forms.add(noun), next)}
      </Rows>
    </Framed>
  );
}

export function ByItemInput({ place, Field }: ControlProps<'byItem'>): VNode {
  const t = useTexts();
  const editing = useEditing();
  const nameOf = useNames('item');
  const map = objectOf(valueOf(editing.entry, place));
  const keys = Object.keys(map);
  const rows = keys.map((key): Row => ({
    name: nameOf(key),
    look: 'named',
    fields: (
      <div class="fields">
        {place.field.fields.map((field) => (
          <Field place={{ field, row: [...pathOf(place), key] }} />
        ))}
      </div>
    ),
  }));
  return (
    <Framed place={place}>
      <Rows rows={rows} onRemove={(at) => editing.write(place, without(map, keys[at] ?? ''))}>
        <Picker
          of="item"
          taken={keys}
          ties={{ 'aria-label': t.forms.addItem }}
          placeholder={`${t.forms.addItem}…`}
          onPick={(key) => editing.write(place, { ...map, [key]: valueAt(map, [key]) ?? place.field.blank })}
        />
      </Rows>
    </Framed>
  );
}

/** Mobs with their weights, and the share of encounters that each then has. */
export function WeightedInput({ place, Field }: ControlProps<'weighted'>): VNode {
  const t = useTexts();
  const { entry, last, replace } = useEditing();
  const nameOf = useNames(place.field.of);
  const keys = listOf(valueOf(entry, place)).map(String);
  const weightsIn = (within: typeof entry): unknown[] =>
    keys.map((_, at) => valueOf(within, weightPlace(place, at)) ?? 1);
  const weights = weightsIn(entry);
  const read = weightsIn(last?.read.definition ?? entry).map(Number);
  const total = read.reduce((sum, weight) => sum + weight, 0);
  const set = (newKeys: readonly string[], newWeights: readonly unknown[]): void =>
    replace(
      objectOf(
        withValue(withValue(entry, pathOf(place), newKeys), [...place.row, ...place.field.path, 'weights'], newWeights),
      ),
    );
  const rows = keys.map((key, at): Row => ({
    name: nameOf(key),
    look: 'named',
    aside: total > 0 ? percentText(t, (read[at] ?? 0) / total) : undefined,
    fields: (
      // Weights that were left out are written as soon as one is to be typed.
      <div class="fields" onFocusIn={() => valueOf(entry, weightPlace(place, at)) === undefined && set(keys, weights)}>
        <Field place={weightPlace(place, at)} />
      </div>
    ),
  }));
  return (
    <Framed place={place}>
      <Rows rows={rows} onRemove={(at) => set(keys.toSpliced(at, 1), weights.toSpliced(at, 1))}>
        <Picker
          of={place.field.of}
          taken={keys}
          ties={{ 'aria-label': t.forms.addMob }}
          placeholder={`${t.forms.addMob}…`}
          onPick={(key) => set([...keys, key], [...weights, 1])}
        />
      </Rows>
    </Framed>
  );
}
