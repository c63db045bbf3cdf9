import type { Card, CardMenus } from '@fragua/engine';
import type { ComponentChildren, VNode } from 'preact';
import { useRules } from '../../duel/card-rules';
import { CELLS } from '../../duel/hexes';
import { type Texts, useTexts } from '../../texts';
import { Framed, Labelled } from '../form/frame';
import type { Place } from '../form/places';
import { listOf, type Path, without } from '../form/values';
import type { Definition } from '../sections';
import { choicesFor, effectOf, fitted, type Role } from './edits';
import { EFFECT_FIELDS } from './fields';
import { Menu } from './menu';

interface Props {
  readonly menus: CardMenus;
  readonly role: Role;
  readonly cardType: Card['type'];
  readonly effect: Definition;
  readonly row: Path;
  readonly title: string;
  /** Its buttons. */
  readonly children: ComponentChildren;
  onChange(effect: Definition): void;
}

/** What a duration means depends on the card, the effect and its trigger. */
function sortOfDuration({ menus, role, effect: { type, trigger } }: Props): keyof Texts['cardEditor']['durations'] {
  if (role === 'spell' && trigger !== 'on_play') return 'attached';
  if (menus.types.find((kind) => kind.type === type)?.duration === 'lasts')
    return role === 'spell' || trigger === 'on_death' ? 'left' : 'lasts';
  return trigger === 'turn_start' || trigger === 'turn_end' ? 'counted' : 'repeats';
}

function Duration({ place, ...props }: Props & { readonly place: Place }): VNode {
  const t = useTexts();
  const { menus, role, effect, onChange } = props;
  const { duration } = effect;
  const { none, some, all }: { none: string; some: string; all?: string } =
    t.cardEditor.durations[sortOfDuration(props)];
  // Where it has no words of its own, -1 does what 0 does.
  const endless = all === undefined ? 0 : -1;
  const mode = duration === 0 ? 0 : duration === -1 ? endless : 1;
  const modes = [
    { value: 0, label: none, isOffered: !choicesFor(menus, role, effect).chosen?.needsDuration },
    { value: 1, label: some, isOffered: true },
    { value: -1, label: all, isOffered: all !== undefined },
  ];
  return (
    <Labelled place={place} size="wide">
      {(ties) => (
        <div class="duration">
          <select
            {...ties}
            value={mode}
            onChange={({ currentTarget }) =>
              onChange({ ...effect, duration: currentTarget.value === '1' ? 2 : Number(currentTarget.value) })
            }
          >
            {modes.map(
              ({ value, label, isOffered }) =>
                (isOffered || value === mode) && (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ),
            )}
          </select>
          {mode === 1 && (
            <input
              type="text"
              inputMode="numeric"
              autocomplete="off"
              aria-label={t.cardEditor.rounds}
              aria-invalid={ties['aria-invalid']}
              aria-describedby={ties['aria-describedby']}
              value={String(duration ?? '')}
              onInput={({ currentTarget }) => onChange({ ...effect, duration: currentTarget.value })}
            />
          )}
        </div>
      )}
    </Labelled>
  );
}

function Directions({ place, menus: { directions }, effect, onChange }: Props & { readonly place: Place }): VNode {
  const t = useTexts();
  const listed = directions.filter((side) => listOf(effect['directions']).includes(side));
  const chosen = listed.length > 0 ? listed : directions;
  const toggle = (side: string): void => {
    const next = directions.filter((own) => chosen.includes(own) !== (own === side));
    onChange(next.length === directions.length ? without(effect, 'directions') : { ...effect, directions: next });
  };
  return (
    <Framed place={place}>
      <div class="directions">
        {(['top_left', 'up', 'top_right', 'bottom_left', 'down', 'bottom_right'] as const).map((side) => (
          <label class="check chip">
            <input
              type="checkbox"
              checked={chosen.includes(side)}
              disabled={chosen.length === 1 && chosen.includes(side)}
              onChange={() => toggle(side)}
            />
            {t.cardEditor.directions[side]}
          </label>
        ))}
      </div>
    </Framed>
  );
}

export function EffectForm(props: Props): VNode {
  const { menus, role, cardType, effect, row, title, children, onChange } = props;
  const t = useTexts();
  const { types, triggers, targets, chosen } = choicesFor(menus, role, effect);
  const kind = menus.types.find(({ type }) => type === effect['type']);
  const whole = effectOf(menus, effect);
  const [sentence] = useRules({ type: cardType, effects: whole ? [whole] : [] });
  const placeOf = (name: keyof typeof EFFECT_FIELDS): Place => ({ field: EFFECT_FIELDS[name], row });
  const menu = (
    name: keyof typeof EFFECT_FIELDS,
    options: readonly string[],
    words: Readonly<Record<string, string>>,
  ): VNode => (
    <Menu
      place={placeOf(name)}
      value={effect[name]}
      options={options}
      words={words}
      onPick={(option) => onChange(fitted(menus, role, option ? { ...effect, [name]: option } : without(effect, name)))}
    />
  );
  const target = effect['target_type'];
  // A field that pasted JSON has put where it has no use is shown, to carry its error. Any pick then removes it.
  const has = (name: string): boolean => effect[name] !== undefined;
  return (
    <div role="group" aria-label={title} class="effect-form">
      <div class="row">
        <strong class="grow">{title}</strong>
        {children}
      </div>
      <div class="fields">
        {menu(
          'type',
          types.map(({ type }) => type),
          t.cardEditor.effects,
        )}
        {menu(
          'trigger',
          triggers.map(({ trigger }) => trigger),
          { ...t.cardEditor.triggers, ...(role === 'spell' && t.cardEditor.spellTriggers) },
        )}
        {menu(
          'target_type',
          targets.map((choice) => choice.target),
          { ...t.cardEditor.targets, ...(role === 'spell' && t.cardEditor.spellTargets) },
        )}
        {(target !== 'game_state' || !whole) &&
          menu('filter', chosen?.filters ?? Object.keys(t.cardEditor.filters), t.cardEditor.filters)}
        {(kind?.needsAttribute || has('attribute')) && menu('attribute', menus.attributes, t.stats)}
        {(kind?.value !== 'none' || has('value')) && (
          <Labelled place={placeOf('value')} note={kind?.value === 'change' ? t.cardEditor.signed : undefined}>
            {(ties) => (
              <input
                type="text"
                autocomplete="off"
                // A phone's number pad has no minus sign.
                inputMode={kind?.value === 'change' ? undefined : 'numeric'}
                {...ties}
                value={String(effect['value'] ?? '')}
                onInput={({ currentTarget: { value } }) =>
                  onChange(value ? { ...effect, value } : without(effect, 'value'))
                }
              />
            )}
          </Labelled>
        )}
        {(target === 'specific_position' || has('cell')) &&
          menu('cell', chosen?.needsCell ? CELLS : ['', ...CELLS], { '': t.cardEditor.picked })}
        <Duration {...props} place={placeOf('duration')} />
        {(target === 'adjacent' || has('directions')) && <Directions {...props} place={placeOf('directions')} />}
      </div>
      <p class="sentence">{whole ? sentence : t.cardEditor.unfinished}</p>
    </div>
  );
}
