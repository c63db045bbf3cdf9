import type { VNode } from 'preact';
import { type Texts, useTexts } from '../texts';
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

/** Values that no field shows, such as unknown metadata, pass through untouched. */
export function Fields({ fields, values, path, faults, onChange }: Props): VNode {
  const t = useTexts();
  const ordered = fields.toSorted((a, b) => Number(a.kind === 'group') - Number(b.kind === 'group'));
  return (
    <div class="fields">
      {ordered.map((field) => {
        const { name, kind, required, description } = field;
        const [value, at] = [values[name], `${path}.${name}`];
        const set = (changed: unknown): void => onChange({ ...values, [name]: changed });
        const label = wordFor(t.fields, name);
        if (kind === 'group')
          return (
            <fieldset key={name}>
              <legend>{label}</legend>
              <Fields
                fields={field.fields}
                values={isDefinition(value) ? value : {}}
                path={at}
                faults={faults}
                onChange={set}
              />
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
