import { fieldsOf } from '@fragua/kernel';
import { z } from 'zod';
import { ENTRY_KINDS, kindNamed } from './kinds';
import { referencesOf } from './references';

const named = (kind, written) =>
  referencesOf(kind, kindNamed(kind).schema.parse(written)).map(
    ({ kind: of, key, path }) => `${of} ${key} at ${path.join('.')}`,
  );
const mob = (drops) => ({ key: 'm', name: 'M', tier: 1, base: { hp: 1, attack: 1 }, drops });

describe('what an entry names', () => {
  it.each([
    ['item', { key: 'i', name: 'I', type: 'material' }, []],
    [
      'item',
      { key: 'i', name: 'I', type: 'material', metadata: { recipe: { a: 1 }, smelts_into: 'b', loot: { c: 1 } } },
      ['item a at metadata.recipe.a', 'item b at metadata.smelts_into', 'item c at metadata.loot.c'],
    ],
    [
      'offer',
      { itemKey: 'a', price: { items: { b: 1 } }, metadata: { bundle: ['c'] } },
      ['item a at itemKey', 'item b at price.items.b', 'item c at metadata.bundle.0'],
    ],
    ['mob', mob({ coins: { min: 1 }, items: { a: {} } }), ['item a at drops.items.a']],
    ['mob', mob([{ itemKey: 'a' }]), ['item a at drops.0.itemKey']],
    [
      'area',
      { key: 'a', name: 'A', levels: [{}, { mobs: ['m'], bossKey: 'b', requirements: { items: { k: 1 } } }] },
      ['mob m at levels.1.mobs.0', 'mob b at levels.1.bossKey', 'item k at levels.1.requirements.items.k'],
    ],
    [
      'mutation',
      { from_item: 'a', to_item: 'b', requirements: { items: { c: 1 } } },
      ['item a at from_item', 'item b at to_item', 'item c at requirements.items.c'],
    ],
  ])('follows from the descriptor of its kind: %s %#', (kind, written, references) =>
    expect(named(kind, written)).toEqual(references),
  );

  it.each(ENTRY_KINDS)('is found by paths that the schema of %s has', (name) => {
    const kind = kindNamed(name);
    const partOf = (schema, field) =>
      [schema, ...(schema?.anyOf ?? [])].find((form) => form?.properties?.[field])?.properties[field];
    const strays = (schema, fields) =>
      fields.flatMap(({ path, fields: inner = [] }) => {
        const found = path.reduce(partOf, schema);
        return found ? strays(found.items, inner) : [path.join('.')];
      });
    expect(strays(z.toJSONSchema(kind.schema, { io: 'input' }), fieldsOf(kind))).toEqual([]);
  });
});
