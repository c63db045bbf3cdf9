import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Texts, useTexts } from '../texts';
import { Levels } from './levels';
import { type Field, isDefinition } from './schema';
import type { Definition } from './sections';

const MAX_ROWS = 24;

interface Props {
  readonly fields: readonly Field[];
  readonly values: Definition;
  /** Where these fields stand in the file, and the places that the server found fault with. */
  readonly path: string;
  readonly faults: readonly string[];
  onChange(values: Definition): void;
}

function wordFor(catalogue: Readonly<Record<string, string>>, key: string): string {
  return Object.hasOwn(catalogue, key) ? (catalogue[key] ?? key) : key;
}

/** Tells the form whether the text is JSON, which keeps it from being sent if not. Empty is undefined. */
export function parseTyped(input: HTMLTextAreaElement, t: Texts): unknown {
  try {
    input.setCustomValidity('');
    return input.value.trim() === '' ? undefined : (JSON.parse(input.value) as unknown);
  } catch (error) {
    input.setCustomValidity(t.admin.notJson(error instanceof Error ? error.message : ''));
    return undefined;
  }
}

/** A value that its form could not show, as an admin's own `tool` may be, is edited as JSON. */
function fitted(field: Field, value: unknown): Field {
  if (value === undefined || value === null) return field;
  const misfits =
    (field.kind === 'group' && !isDefinition(value)) ||
    (field.kind === 'levels' && !(Array.isArray(value) && value.every(isDefinition)));
  return misfits ? { ...field, kind: 'json' } : field;
}

/** Values that no field shows, such as unknown metadata, pass through untouched. */
export function Fields({ fields, values, path, faults, onChange }: Props): VNode {
  const t = useTexts();
  // Settled once, or a field would change its kind while its JSON is being typed.
  const ordered = useMemo(
    () =>
      fields
        .map((field) => fitted(field, values[field.name]))
        .sort((a, b) => Number(a.fields.length > 0) - Number(b.fields.length > 0)),
    [fields],
  );
  return (
    <div class="fields">
      {ordered.map((field) => {
        const { name, kind, required, description } = field;
        const [value, at] = [values[name], `${path}.${name}`];
        const set = (changed: unknown): void => onChange({ ...values, [name]: changed });
        const label = wordFor(t.fields, name);
        if (kind === 'rows')
          return (
            <fieldset key={name}>
              <legend>{label}</legend>
              <Rows field={field} rows={Array.isArray(value) ? value : []} path={at} faults={faults} onChange={set} />
            </fieldset>
          );
        if (kind === 'levels')
          return (
            <Levels
              key={name}
              label={label}
              rows={Array.isArray(value) ? value.filter(isDefinition) : []}
              onChange={set}
            >
              {(row, place, setRow) => (
                <Fields fields={field.fields} values={row} path={`${at}[${place}]`} faults={faults} onChange={setRow} />
              )}
            </Levels>
          );
        const isOn = !field.optional || isDefinition(value);
        if (kind === 'group')
          return (
            <fieldset key={name}>
              <legend>
                {field.optional ? (
                  <label>
                    <input type="checkbox" name={name} checked={isOn} onChange={() => set(isOn ? undefined : {})} />{' '}
                    {label}
                  </label>
                ) : (
                  label
                )}
              </legend>
              {isOn && (
                <Fields
                  fields={field.fields}
                  values={isDefinition(value) ? value : {}}
                  path={at}
                  faults={faults}
                  onChange={set}
                />
              )}
            </fieldset>
          );
        const faulty = faults.some((fault) =>
          `${fault}.`.replaceAll('[', '.').startsWith(`${at}.`.replaceAll('[', '.')),
        );
        return (
          <label
            key={name}
            class={`field ${kind === 'json' || name === 'description' ? 'wide' : ''}`}
            title={t.language === 'en' ? description : undefined}
          >
            <span>
              {label}
              {required && <span aria-hidden="true"> *</span>} <code aria-hidden="true">{name}</code>
            </span>
            <Input field={field} value={value} faulty={faulty} set={set} />
          </label>
        );
      })}
    </div>
  );
}

interface RowsProps extends Pick<Props, 'path' | 'faults'> {
  readonly field: Field;
  readonly rows: readonly unknown[];
  onChange(rows: readonly unknown[]): void;
}

function Rows({ field, rows, path, faults, onChange }: RowsProps): VNode {
  const t = useTexts();
  // The inputs keep their own text, so when rows move up they are made anew.
  const [removals, setRemovals] = useState(0);
  const remove = (place: number): void => {
    setRemovals(removals + 1);
    onChange(rows.toSpliced(place, 1));
  };
  return (
    <>
      {rows.map((row, place) => (
        <fieldset key={`${removals}/${place}`}>
          <legend>{place + 1}</legend>
          <Fields
            fields={field.fields}
            values={isDefinition(row) ? row : {}}
            path={`${path}[${place}]`}
            faults={faults}
            onChange={(changed) => onChange(rows.with(place, changed))}
          />
          <div class="row">
            <button type="button" class="button" onClick={() => remove(place)}>
              {t.admin.removeRow(place + 1)}
            </button>
          </div>
        </fieldset>
      ))}
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={rows.length >= (field.maxRows ?? Infinity)}
          onClick={() => onChange([...rows, {}])}
        >
          {t.admin.addRow}
        </button>
      </div>
    </>
  );
}

/** The inputs keep what is typed themselves, as half a number or half a list is no value yet. */
function Input({
  field,
  value,
  faulty,
  set,
}: {
  field: Field;
  value: unknown;
  faulty: boolean;
  set(value: unknown): void;
}): VNode {
  const t = useTexts();
  const { name, kind, required, nullable, usual, choices } = field;
  const nothing = nullable ? null : undefined;
  const common = { name, required, 'aria-invalid': faulty };
  if (kind === 'choice')
    return (
      <select
        {...common}
        value={String(value ?? usual ?? '')}
        onChange={({ currentTarget }) =>
          set(choices.find((choice) => String(choice) === currentTarget.value) ?? nothing)
        }
      >
        {(nullable || (value ?? usual) === undefined) && <option value="">—</option>}
        {choices.map((choice) => (
          <option value={String(choice)}>{wordFor(t.choices, String(choice))}</option>
        ))}
      </select>
    );
  if (kind === 'json') {
    const text = value === undefined || value === null ? '' : JSON.stringify(value, null, 2);
    const rows = Math.min(MAX_ROWS, text.split('\n').length);
    return (
      <textarea
        {...common}
        class="code"
        rows={rows}
        spellcheck={false}
        placeholder="JSON"
        defaultValue={text}
        onInput={({ currentTarget }) => set(parseTyped(currentTarget, t) ?? nothing)}
      />
    );
  }
  const typed = {
    ...common,
    defaultValue: String(value ?? ''),
    placeholder: String(usual ?? ''),
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }) =>
      set(text === '' ? nothing : kind === 'number' ? Number(text) : text),
  };
  if (name === 'description') return <textarea rows={2} {...typed} />;
  return kind === 'number' ? (
    <input type="number" step="any" {...typed} />
  ) : (
    <input type="text" autocomplete="off" {...typed} />
  );
}
