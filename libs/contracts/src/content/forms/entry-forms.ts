import type { ContentField, ContentKind } from '@fragua/kernel';
import { fieldsAt } from '@fragua/kernel';
import { bySection } from '../kinds';
import type { EntryForms, FormGroup } from './controls';
import { groupsOf } from './field-controls';
import { settingsForm } from './settings-form';
import { shapeOf } from './shapes';

/** A descriptor's groups hold five inputs, as Discord's forms do. With room to spare, these fields go where they belong. */
const HOMES: Readonly<Partial<Record<string, string>>> = {
  icon: 'base',
  cardDeck: 'base',
  cardId: 'base',
  skills: 'gear',
};

/** Discord edits a deck as JSON alone, so its descriptor has no groups. */
const DECK_FIELDS = fieldsAt([], { name: 'heading', title: 'heading', playable: 'flag', cards: 'namedList' }).map(
  (field) => ({ ...field, name: field.name === 'cards' ? field.name : `deck.${field.name}` }),
);

/** The name comes first, as the key follows from it; then the choices that decide what else is shown. */
function rank({ name, is }: ContentField): number {
  return name === 'name' ? 0 : name === 'key' ? 1 : is === 'choice' ? 2 : is === 'description' ? 4 : 3;
}

/** The schema gives `playable` no default, so that a stored deck stays as it was written. */
function deckForm(schema: ContentKind['schema']): FormGroup[] {
  return groupsOf(shapeOf(schema), [{ name: 'base', fields: DECK_FIELDS }]).map((group) => ({
    ...group,
    fields: group.fields.map((field) => (field.is === 'flag' ? { ...field, usual: true } : field)),
  }));
}

function formOf({ name: kind, schema, groups: rows, fields = [] }: ContentKind): FormGroup[] {
  if (kind === 'deck') return deckForm(schema);
  const groups = rows.flat();
  const homed = [
    ...fields.map((field) => ({ field, home: field.is === 'rows' ? field.name : 'base' })),
    ...groups.flatMap(({ name, fields: own }) => own.map((field) => ({ field, home: HOMES[field.name] ?? name }))),
  ];
  const names = [...new Set([...groups.map(({ name }) => name), ...homed.map(({ home }) => home)])];
  const laidOut = names.flatMap((name) => {
    const own = homed.flatMap(({ field, home }) => (home === name ? field : []));
    const sorted = own.toSorted((a, b) =>
      name === 'base' ? rank(a) - rank(b) : Number(a.name === 'skills') - Number(b.name === 'skills'),
    );
    return own.length === 0 ? [] : { name, fits: groups.find((group) => group.name === name)?.fits, fields: sorted };
  });
  // What only this type has comes before what any may have.
  const [base, ...rest] = laidOut;
  const isOwn = ({ fits }: (typeof laidOut)[number]): number => Number(fits !== undefined && !fits.loose);
  return groupsOf(shapeOf(schema), [...(base ? [base] : []), ...rest.toSorted((a, b) => isOwn(b) - isOwn(a))]);
}

/** Each descriptor joined with its schema: all that it takes to draw a form. */
export function entryForms(): EntryForms {
  return { ...bySection(formOf), settings: settingsForm() };
}
