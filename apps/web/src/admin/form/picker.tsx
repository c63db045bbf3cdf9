import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { fold } from '../../chat/suggestions';
import { useTexts } from '../../texts';
import { type ControlProps, useBench, useEditing, useEntries } from './context';
import { Labelled, type Ties } from './frame';
import { tagsOf } from './inputs';
import { shownName, useNames } from './names';
import { valueOf } from './places';

const MAX_OPTIONS = 30;

interface Option {
  readonly key: string;
  readonly name: string;
  readonly label: string;
  readonly detail: string;
}

interface Props {
  readonly of: string;
  readonly orTag?: boolean;
  /** Left out, it adds to a list, and is empty again after each pick. */
  readonly value?: string;
  readonly ties: Ties | { readonly 'aria-label': string };
  readonly placeholder?: string;
  /** Keys that are not offered. */
  readonly taken?: readonly string[];
  onPick(key: string): void;
}

/** Finds an entry by its name or its key, and offers to create one that is missing. */
export function Picker({ of, orTag, value, ties, placeholder, taken = [], onPick }: Props): VNode {
  const t = useTexts();
  const bench = useBench();
  const list = useId();
  const { data: entries, problem } = useEntries(of);
  const nameOf = useNames(of);
  const [typed, setTyped] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  useEffect(() => document.getElementById(`${list}-${active}`)?.scrollIntoView({ block: 'nearest' }), [active, isOpen]);

  const text = typed?.trim() ?? '';
  const wanted = fold(text);
  const inUse = (isOpen && entries?.filter(({ retired }) => !retired)) || [];
  const all: Option[] = [
    ...inUse.map((entry) => ({ key: entry.key, name: entry.name, label: shownName(entry), detail: entry.key })),
    ...(orTag ? tagsOf(inUse) : []).map((tag) => ({ key: tag, name: tag, label: tag, detail: t.forms.tag })),
  ];
  const exact = all.filter(({ key, name }) => fold(key) === wanted || fold(name) === wanted);
  const found = [...new Set([...exact, ...all.filter(({ key, label }) => fold(`${label} ${key}`).includes(wanted))])];
  const close = (): void => {
    setOpen(false);
    setTyped(undefined);
    setActive(0);
  };
  const options = [
    ...found
      .filter(({ key }) => !taken.includes(key))
      .slice(0, MAX_OPTIONS)
      .map(({ key, label, detail }) => ({ label, detail, take: () => onPick(key) })),
    ...(entries && text !== '' && exact.length === 0
      ? [{ label: t.forms.createMissing(text), detail: '', take: () => bench.create(of, text, onPick) }]
      : []),
  ];
  const take = (place: number): void => {
    close();
    options[place]?.take();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined && !(isOpen && ['Enter', 'Escape'].includes(event.key))) return;
    event.preventDefault();
    if (event.key === 'Escape') close();
    else if (step === undefined) take(active);
    else if (isOpen) setActive((active + step + options.length) % Math.max(1, options.length));
    else setOpen(true);
  };
  // What was typed and not picked stays, as a key that may be defined later. The check says so if it is not.
  const onBlur = (): void => {
    if (typed !== undefined && value !== undefined) onPick(exact.length === 1 ? (exact[0]?.key ?? text) : text);
    close();
  };
  const isListed = isOpen && options.length > 0;
  return (
    <div class="finder">
      <input
        type="text"
        role="combobox"
        autocomplete="off"
        aria-autocomplete="list"
        aria-expanded={isListed}
        aria-controls={isListed ? list : undefined}
        aria-activedescendant={isListed ? `${list}-${active}` : undefined}
        placeholder={placeholder ?? t.forms.searchByName}
        {...ties}
        value={typed ?? nameOf(value ?? '')}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onClick={() => setOpen(true)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setOpen(true);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      {isListed && (
        <ul id={list} role="listbox" aria-label={t.forms.matches} onMouseDown={(event) => event.preventDefault()}>
          {options.map(({ label, detail }, place) => (
            <li
              id={`${list}-${place}`}
              class={detail === '' ? 'create' : undefined}
              role="option"
              aria-selected={place === active}
              onClick={() => take(place)}
            >
              {label} <small class="soft">{detail}</small>
            </li>
          ))}
        </ul>
      )}
      {isOpen && !isListed && (
        <p class="soft">{entries ? t.forms.typeToCreate : problem ? t.unreachable : t.loading}</p>
      )}
    </div>
  );
}

export function KeyInput({ place }: ControlProps<'key'>): VNode {
  const t = useTexts();
  const editing = useEditing();
  const { of, orTag, name, usual } = place.field;
  const placeholder = name.endsWith('Target') ? t.forms.any : typeof usual === 'string' && usual ? usual : undefined;
  return (
    <Labelled place={place}>
      {(ties) => (
        <Picker
          of={of}
          orTag={orTag}
          ties={ties}
          placeholder={placeholder}
          value={String(valueOf(editing.entry, place) ?? '')}
          onPick={(key) => editing.write(place, key)}
        />
      )}
    </Labelled>
  );
}
