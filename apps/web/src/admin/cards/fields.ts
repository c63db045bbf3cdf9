import type { FormField } from '@fragua/contracts';
import type { Definition } from '../sections';
import { listOf, objectOf, type Path } from '../form/values';

export const STATS = ['attack', 'health', 'speed', 'range'] as const;

const common = (name: string, required: boolean): Pick<FormField, 'name' | 'path' | 'required' | 'anchors'> => ({
  name: `card.${name}`,
  path: [name],
  required,
  anchors: 0,
});
const text = (name: string, required: boolean): Extract<FormField, { is: 'text' }> => ({
  ...common(name, required),
  is: 'text',
});
const whole = (name: string, required: boolean = true): FormField => ({
  ...common(name, required),
  is: 'number',
  as: 'whole',
});

/** These place findings and typed numbers. What a menu offers depends on its neighbours, so no field lists it. */
export const CARD_FIELDS = {
  name: text('name', true),
  type: text('type', false),
  cost: whole('cost'),
  copies: whole('copies', false),
  attack: whole('attack'),
  health: whole('health'),
  speed: whole('speed'),
  range: whole('range'),
  description: { ...text('description', false), long: true },
  id: whole('id'),
  effects: { ...common('effects', false), is: 'list', groups: [], blank: {} },
} satisfies Record<string, FormField>;

export const EFFECT_FIELDS = {
  type: { ...text('type', false), name: 'card.effect' },
  trigger: text('trigger', false),
  target_type: text('target_type', false),
  filter: text('filter', false),
  attribute: text('attribute', false),
  value: whole('value'),
  duration: whole('duration', false),
  cell: text('cell', false),
  directions: { ...common('directions', false), is: 'choices', options: [] },
} satisfies Record<string, FormField>;

/** Every field of every card, so that findings and typed numbers are placed in the cards that are not open too. */
export function cardPlaces(cards: unknown, path: Path): { field: FormField; row: Path }[] {
  const within = (fields: Readonly<Record<string, FormField>>, row: Path): { field: FormField; row: Path }[] =>
    Object.values(fields).map((field) => ({ field, row }));
  return listOf(cards).flatMap((card, at) => [
    ...within(CARD_FIELDS, [...path, at]),
    ...effectsOf(objectOf(card)).flatMap((_, place) => within(EFFECT_FIELDS, [...path, at, 'effects', place])),
  ]);
}

export function effectsOf(card: Definition): Definition[] {
  return listOf(card['effects']).map(objectOf);
}
