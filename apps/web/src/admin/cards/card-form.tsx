import type { CardMenus } from '@fragua/engine';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { CloseUp } from '../../duel/cards';
import { Icon } from '../../parts/icon';
import { useTexts } from '../../texts';
import type { ControlProps } from '../form/context';
import { Framed, Labelled } from '../form/frame';
import type { Place } from '../form/places';
import type { Path } from '../form/values';
import type { Definition } from '../sections';
import { CARD_TYPES, cardOf, movedUp, newEffect, respelled, type Role, withType } from './edits';
import { EffectForm } from './effect-form';
import { CARD_FIELDS, effectsOf, STATS } from './fields';
import { Menu } from './menu';

interface Props extends Pick<ControlProps<'cards'>, 'Field'> {
  readonly menus: CardMenus;
  readonly card: Definition;
  readonly role: Role;
  readonly row: Path;
  onChange(card: Definition): void;
}

export function CardForm({ menus, card, role, row, Field, onChange }: Props): VNode {
  const t = useTexts();
  /** The stats that it had before it became a spell. */
  const setAside = useRef<Definition>({});
  const adder = useRef<HTMLButtonElement>(null);
  const shown = cardOf(menus, card, t.cardEditor.unnamed);
  const effects = effectsOf(card);
  const placeOf = (name: keyof typeof CARD_FIELDS): Place => ({ field: CARD_FIELDS[name], row });
  const setEffects = (changed: readonly Definition[]): void => onChange({ ...card, effects: changed });
  const setType = (type: string): void => {
    if (role !== 'spell')
      setAside.current = Object.fromEntries(
        Object.entries(card).filter(([name]) => STATS.some((stat) => stat === name)),
      );
    onChange(withType(card, type, setAside.current));
  };
  const isFull = effects.length >= menus.limits.effects;
  return (
    <div class="card-form">
      <div class="fields">
        <Field place={placeOf('name')} />
        <Menu
          place={placeOf('type')}
          value={card['type']}
          options={CARD_TYPES}
          words={t.cardEditor.types}
          onPick={setType}
        />
        <div class="fields wide figures">
          <Field place={placeOf('cost')} />
          <Menu
            place={placeOf('copies')}
            value={card['copies'] ?? 1}
            options={Array.from({ length: menus.limits.copies }, (_, less) => String(less + 1))}
            onPick={(copies) => onChange({ ...card, copies: Number(copies) })}
          />
          <Field place={placeOf('id')} />
        </div>
        <div class="fields wide figures">
          {STATS.map(
            (stat) => (role !== 'spell' || card[stat] !== undefined) && <Field key={stat} place={placeOf(stat)} />,
          )}
        </div>
        <Labelled place={placeOf('description')} size="wide">
          {(ties) => (
            <textarea
              rows={2}
              {...ties}
              value={shown.description}
              onInput={({ currentTarget }) => onChange({ ...card, description: currentTarget.value })}
            />
          )}
        </Labelled>
      </div>
      <div class="card-preview">
        <p class="soft">{t.cardEditor.preview}</p>
        <CloseUp card={shown} />
      </div>
      <Framed place={placeOf('effects')}>
        {effects.slice(0, menus.limits.effects + 1).map((effect, at) => {
          const title = t.cardEditor.effect(at + 1);
          return (
            <EffectForm
              key={at}
              {...{ menus, role, title }}
              cardType={shown.type}
              effect={respelled(effect)}
              row={[...row, 'effects', at]}
              onChange={(changed) => setEffects(effects.with(at, changed))}
            >
              {at > 0 && (
                <button
                  type="button"
                  class="icon-button upward"
                  aria-label={t.cardEditor.earlier(title)}
                  onClick={() => setEffects(movedUp(effects, at))}
                >
                  <Icon name="send" />
                </button>
              )}
              <button
                type="button"
                class="icon-button"
                aria-label={t.forms.remove(title)}
                onClick={() => {
                  setEffects(effects.toSpliced(at, 1));
                  adder.current?.focus({ preventScroll: true });
                }}
              >
                <Icon name="close" />
              </button>
            </EffectForm>
          );
        })}
        <div class="row">
          <button
            ref={adder}
            type="button"
            class="button"
            disabled={isFull}
            onClick={() => setEffects([...effects, newEffect(menus, role)])}
          >
            {t.cardEditor.addEffect}
          </button>
          {isFull && <span class="soft">{t.cardEditor.mostEffects(menus.limits.effects)}</span>}
        </div>
      </Framed>
    </div>
  );
}
