import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTexts } from '../../texts';
import type { Entry } from '../sections';
import { type ControlProps, useEditing, useEntries, useShared } from './context';
import { Framed, Labelled, type Ties } from './frame';
import { localParts, numberText } from './notation';
import { pathOf, type Place, type PlaceOf, valueOf } from './places';
import { listOf, valueAt } from './values';
import { labelOf, optionLabel } from './words';

function useValue(place: Place): [value: unknown, set: (value: unknown) => void] {
  const editing = useEditing();
  return [valueOf(editing.entry, place) ?? undefined, (value) => editing.write(place, value)];
}

export function tagsOf(mobs: readonly Entry[]): string[] {
  return [...new Set(mobs.flatMap(({ definition }) => listOf(definition['tags']).map(String)))];
}

function toolsOf(items: readonly Entry[]): string[] {
  const types = items.map(({ definition }) => valueAt(definition, ['metadata', 'tool', 'type']));
  return [...new Set(types.filter((type) => typeof type === 'string'))];
}

const SUGGESTIONS = {
  tags: { kind: 'mob', among: tagsOf },
  tools: { kind: 'item', among: toolsOf },
  zones: { kind: undefined, among: (): string[] => [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])] },
};

export function TextInput({ place }: ControlProps<'text'>): VNode {
  const { long, suggests, usual } = place.field;
  const [value, set] = useValue(place);
  const source = suggests && SUGGESTIONS[suggests];
  const { data: entries = [] } = useEntries(source?.kind);
  const typed = {
    value: String(value ?? ''),
    placeholder: String(usual ?? ''),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => set(currentTarget.value),
  };
  return (
    <Labelled place={place} size={long && 'wide'}>
      {(ties) =>
        long ? (
          <textarea rows={2} {...ties} {...typed} />
        ) : (
          <>
            <input type="text" autocomplete="off" list={source && `${ties.id}-list`} {...ties} {...typed} />
            {source && (
              <datalist id={`${ties.id}-list`}>
                {source.among(entries).map((word) => (
                  <option value={word} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Labelled>
  );
}

/** Below it stands what the server has read, if that is not just what was typed. */
export function NumberInput({ place }: { place: PlaceOf<'number'> }): VNode {
  const t = useTexts();
  const { as, usual } = place.field;
  const { last } = useEditing();
  const [value, set] = useValue(place);
  const isRead = typeof value === 'string' && last && valueOf(last.typed.definition, place) === value;
  const number = isRead ? valueOf(last.read.definition, place) : undefined;
  const read = typeof number === 'number' ? numberText(number, as) : undefined;
  const differs = read !== undefined && read.replaceAll(' ', '') !== String(value).replaceAll(' ', '');
  const example = as === 'seconds' ? t.forms.spanExample : '';
  return (
    <Labelled place={place} note={differs ? `= ${read}` : undefined}>
      {(ties) => (
        <input
          type="text"
          autocomplete="off"
          inputMode={as === 'whole' ? 'numeric' : undefined}
          {...ties}
          value={numberText(value, as)}
          placeholder={numberText(usual, as) || example}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

interface MenuProps {
  readonly place: Place;
  readonly ties: Ties;
  readonly options: readonly (readonly [value: unknown, label: string])[];
}

/** A value that is none of the options is shown as it is stored, and is kept until another is picked. */
function Menu({ place, ties, options }: MenuProps): VNode {
  const { usual, required, path } = place.field;
  const [value, set] = useValue(place);
  const shown = (value === '' ? undefined : value) ?? usual ?? undefined;
  const all =
    shown === undefined || options.some(([own]) => own === shown)
      ? options
      : [...options, [shown, String(shown)] as const];
  const mayBeEmpty = shown === undefined || ((usual ?? null) === null && !required && path.length > 0);
  return (
    <select
      {...ties}
      value={String(shown ?? '')}
      onChange={({ currentTarget }) => set(all.find(([own]) => String(own) === currentTarget.value)?.[0] ?? '')}
    >
      {mayBeEmpty && <option value="">—</option>}
      {all.map(([own, label]) => (
        <option value={String(own)}>{label}</option>
      ))}
    </select>
  );
}

export function ChoiceInput({ place }: ControlProps<'choice'>): VNode {
  const t = useTexts();
  const { name, options } = place.field;
  const labelled = options.map((option) => [option, optionLabel(t, name, option)] as const);
  return <Labelled place={place}>{(ties) => <Menu place={place} ties={ties} options={labelled} />}</Labelled>;
}

export function FlagInput({ place }: ControlProps<'flag'>): VNode {
  const t = useTexts();
  const options = [true, false].map((option) => [option, optionLabel(t, '', String(option))] as const);
  return <Labelled place={place}>{(ties) => <Menu place={place} ties={ties} options={options} />}</Labelled>;
}

export function ChoicesInput({ place }: ControlProps<'choices'>): VNode {
  const t = useTexts();
  const { name, options } = place.field;
  const [value, set] = useValue(place);
  const chosen = listOf(value);
  return (
    <Framed place={place}>
      <div class="row">
        {options.map((option) => (
          <label class="check chip">
            <input
              type="checkbox"
              checked={chosen.includes(option)}
              onChange={() => set(options.filter((own) => chosen.includes(own) !== (own === option)))}
            />
            {optionLabel(t, name, option)}
          </label>
        ))}
      </div>
    </Framed>
  );
}

export function DateInput({ place }: ControlProps<'date'>): VNode {
  const t = useTexts();
  const zone = useShared<{ timeZone: string }>('settings').data?.timeZone;
  const [value, set] = useValue(place);
  const [day, stored] = zone === undefined ? ['', ''] : localParts(String(value ?? ''), zone);
  // A time may be set before its day, and must outlast the retyping of that.
  const [waiting, setWaiting] = useState('');
  const time = day ? stored : waiting;
  const change = (newDay: string, newTime: string): void => {
    setWaiting(newTime);
    set(newDay && newTime ? `${newDay}T${newTime}` : newDay);
  };
  return (
    <Labelled place={place} size="double" note={zone && t.forms.inZone(zone)}>
      {(ties) => (
        <div class="moment">
          <input
            type="date"
            max="9999-12-31"
            {...ties}
            disabled={!zone}
            value={day}
            onInput={({ currentTarget }) => change(currentTarget.value, time)}
          />
          <input
            type="time"
            aria-label={t.forms.timeOf(labelOf(t, place.field))}
            disabled={!zone}
            value={time}
            onInput={({ currentTarget }) => change(day, currentTarget.value)}
          />
        </div>
      )}
    </Labelled>
  );
}

export function TimeInput({ place }: ControlProps<'time'>): VNode {
  const t = useTexts();
  const zone = useShared<{ timeZone: string }>('settings').data?.timeZone;
  const [value, set] = useValue(place);
  return (
    <Labelled place={place} note={zone && t.forms.inZone(zone)}>
      {(ties) => (
        <input
          type="time"
          {...ties}
          value={String(value ?? '')}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

type Server = Record<'roles' | 'channels', readonly { id: string; name: string; managed?: boolean }[]>;

/** Where the bot is in no Discord server there is nothing to pick from, and the id is typed. */
export function ServerInput({ place }: ControlProps<'server'>): VNode {
  const t = useTexts();
  const { of, granted } = place.field;
  const known = useShared<Server>('server').data?.[of] ?? [];
  const [value, set] = useValue(place);
  const options = known
    .filter(({ managed }) => !(granted && managed))
    .map(({ id, name }) => [id, `${of === 'roles' ? '@' : '#'}${name.replace(/^@/, '')}`] as const);
  return (
    <Labelled place={place}>
      {(ties) =>
        known.length > 0 ? (
          <Menu place={place} ties={ties} options={options} />
        ) : (
          <input
            type="text"
            autocomplete="off"
            {...ties}
            placeholder={t.forms.discordId}
            value={String(value ?? '')}
            onInput={({ currentTarget }) => set(currentTarget.value.replace(/^<(?:@&|#)(\d+)>$/, '$1'))}
          />
        )
      }
    </Labelled>
  );
}

export function CardInput({ place }: ControlProps<'card'>): VNode {
  const { entry } = useEditing();
  const named = valueAt(entry, [...pathOf(place).slice(0, -1), 'deck']);
  const deck = useEntries('deck').data?.find(({ key, definition }) => key === named || definition['name'] === named);
  const options = listOf(deck?.definition['cards']).map(
    (card) => [valueAt(card, ['id']), String(valueAt(card, ['name']))] as const,
  );
  return <Labelled place={place}>{(ties) => <Menu place={place} ties={ties} options={options} />}</Labelled>;
}
