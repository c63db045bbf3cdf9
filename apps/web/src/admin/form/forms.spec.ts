import { readTyped, typedEntrySchema } from '@fragua/content';
import { CONTENT_KINDS, entryForms, settingsSchema, WORLD_SECTIONS, worldSchema } from '@fragua/contracts';
import { starterWorldIn } from '@fragua/starter';
import { z } from 'zod';
import { en } from '../../texts/en';
import { es } from '../../texts/es';
import { copyOf } from './copy';
import { localParts, numberText } from './notation';
import { isMisshapen, isSet, pathOf, placesOf, refitted, valueOf, written } from './places';
import { placed, typedOf } from './reading';
import { isEmpty, merged, pathText } from './values';
import { groupLabel, labelOf, optionLabel } from './words';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const forms = overTheWire(entryForms());
const sections = [...WORLD_SECTIONS, 'settings'];
const starter = overTheWire(worldSchema.parse(starterWorldIn('es')));

const read = (section, entry, language = 'es') =>
  readTyped(typedEntrySchema.parse(overTheWire(typedOf(section, forms[section], entry))), language);
const placeAt = (section, entry, path) =>
  placesOf(forms[section], entry).find((place) => pathText(pathOf(place)) === path);
const shown = (section, entry) => placesOf(forms[section], entry).map((place) => pathText(pathOf(place)));
const type = (section, entry, path, text) => written(entry, placeAt(section, entry, path), text);

/** The paths of all that a schema takes, with `*` for any row or key. */
function leavesOf(schema, path = []) {
  if (schema.readOnly || schema.type === 'null' || !(schema.type ?? schema.anyOf)) return [];
  if (schema.anyOf) return schema.anyOf.flatMap((variant) => leavesOf(variant, path));
  if (schema.properties)
    return Object.entries(schema.properties).flatMap(([name, part]) => leavesOf(part, [...path, name]));
  const each = schema.items ?? schema.additionalProperties;
  return each ? leavesOf(each, [...path, '*']) : [path.join('.')];
}

/** Every field of a form with its path, whatever is chosen in it. */
function fieldsIn(fields, above = []) {
  return fields.flatMap((field) => {
    const path = [...above, ...field.path];
    const inRows = [field.word ?? [], field.fields ?? [], (field.groups ?? []).flatMap((group) => group.fields)].flat();
    const inFormats = Object.values(field.formats ?? {}).flat();
    return [{ field, path }, ...fieldsIn(inRows, [...path, '*']), ...fieldsIn(inFormats, path)];
  });
}
const allFields = (section) => fieldsIn(forms[section].flatMap((group) => group.fields));

describe.each(sections)('the form of %s', (section) => {
  it('has a control for all that its schema takes', () => {
    const schema = section === 'settings' ? settingsSchema : CONTENT_KINDS[section].schema;
    const covered = allFields(section).flatMap(({ field: { is }, path }) => {
      const parts = {
        choices: [['*']],
        weighted: [
          ['mobs', '*'],
          ['weights', '*'],
        ],
      }[is] ?? [[]];
      return parts.map((part) => [...path, ...part].join('.'));
    });
    const leaves = leavesOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
    const hasCards = allFields(section).some(({ field }) => field.is === 'cards');
    expect(leaves.length).toBeGreaterThan(2);
    expect(leaves.filter((leaf) => !covered.includes(leaf) && !(hasCards && leaf.startsWith('cards.')))).toEqual([]);
  });

  it.each([es, en])('has words for every group, field and option, in $language', (t) => {
    const fields = allFields(section).map(({ field }) => field);
    const groups = [...forms[section], ...fields.flatMap((field) => field.groups ?? [])].map(({ name }) => name);
    expect([
      ...groups.filter((name) => name !== 'base' && groupLabel(t, name) === name),
      ...fields.filter((field) => labelOf(t, field) === field.name).map(({ name }) => name),
      ...fields.flatMap(({ name, options = [] }) =>
        options.filter((option) => optionLabel(t, name, option) === option),
      ),
      ...fields.filter(({ is, name }) => is === 'list' && !(name in t.forms.rows)).map(({ name }) => name),
    ]).toEqual([]);
  });
});

describe('every entry of the starter world', () => {
  const entries = [
    ...WORLD_SECTIONS.flatMap((section) => starter[section].map((entry) => [section, entry])),
    ['settings', settingsSchema.parse(starter.settings)],
  ];
  const HOLDERS = ['list', 'byItem', 'drops', 'weighted'];

  it('opens with nothing misshapen, and saves unchanged', () => {
    expect(entries.length).toBeGreaterThan(200);
    for (const [section, entry] of entries) {
      expect(placesOf(forms[section], entry).filter((place) => isMisshapen(entry, place))).toEqual([]);
      expect(read(section, entry)).toMatchObject({ errors: [] });
      expect(overTheWire(read(section, entry).normal)).toEqual(entry);
    }
  });

  it('is the same once each input has been emptied, and what it showed typed in again', () => {
    for (const [section, entry] of entries) {
      const inputs = placesOf(forms[section], entry).filter(
        (place) => !HOLDERS.includes(place.field.is) && !isEmpty(valueOf(entry, place)),
      );
      const retyped = inputs.reduce((so, place) => {
        const value = valueOf(entry, place);
        return written(
          written(so, place, ''),
          place,
          place.field.is === 'number' ? numberText(value, place.field.as) : value,
        );
      }, entry);
      expect(overTheWire(read(section, retyped).normal)).toEqual(entry);
    }
  });

  it('hides nothing that it holds, but that equipment never stacks', () => {
    const hidden = entries.flatMap(([section, entry]) =>
      forms[section]
        .flatMap(({ fields }) => fields.map((field) => ({ field, row: [] })))
        .filter((place) => isSet(entry, place) && !shown(section, entry).includes(pathText(pathOf(place))))
        .map(({ field }) => `${entry.type} ${field.name}`),
    );
    expect([...new Set(hidden)]).toEqual(['equipment stackable']);
  });

  it('can be duplicated under a free key', () => {
    for (const section of WORLD_SECTIONS.filter((own) => own !== 'mutations' && starter[own].length > 0)) {
      const [kind, [definition]] = [CONTENT_KINDS[section], starter[section]];
      const { key } = kind.identify(definition);
      const copy = copyOf(kind, forms[section], { key, definition }, [{ key }, { key: `${key}_2` }]);
      expect([section, read(section, copy).key]).toEqual([section, `${key}_3`]);
    }
    const [definition] = starter.mutations;
    expect(copyOf(CONTENT_KINDS.mutations, forms.mutations, { definition }, [])).toEqual({
      ...definition,
      to_item: undefined,
    });
  });
});

describe('a typed number', () => {
  const item = { key: 'sal', name: 'Sal', type: 'consumable', metadata: { effect: 'heal' } };
  const readAt = (path, text) => {
    const entry = type('items', item, path, text);
    const { normal, errors } = read('items', entry);
    return normal ? valueOf(normal, placeAt('items', entry, path)) : errors[0].code;
  };

  it.each([
    ['value.coins', '10.000', 10_000],
    ['value.coins', '1,5k', 1500],
    ['value.coins', '2 mil', 2000],
    ['value.coins', '0', 0],
    ['value.coins', '1,5', 'wrong_type'],
    ['value.coins', 'todo', 'wrong_type'],
    ['metadata.success_rate', '0,1', 0.1],
    ['metadata.success_rate', '7 %', 0.07],
    ['metadata.success_rate', '30', 'out_of_range'],
    ['metadata.amount', '2,5', 2.5],
    ['metadata.amount', '1.500', 'ambiguous_number'],
    ['metadata.duration', '1 h 30 min', 5400],
    ['metadata.duration', '3.600', 3600],
  ])('at %s, %s is %s', (path, text, expected) => expect(readAt(path, text)).toBe(expected));

  it.each([
    ['metadata.amount', 'decimal', 1.125],
    ['metadata.success_rate', 'chance', 1 / 3],
    ['metadata.success_rate', 'chance', 0.0125],
    ['metadata.duration', 'seconds', 90_061],
    ['metadata.duration', 'seconds', 1.125],
  ])('at %s is shown so that it reads back the same (%s %d)', (path, as, value) =>
    expect(readAt(path, numberText(value, as))).toBe(value),
  );
});

it('shows what fits the type, and brings back what a change of type took out', () => {
  const sword = { key: 'a', name: 'A', type: 'equipment', metadata: { slot: 'weapon', attack: '5', own: 1 } };
  expect(shown('items', sword).filter((path) => /attack|effect|durability|stackable|deck/.test(path))).toEqual([
    'metadata.attack',
    'metadata.durability',
  ]);
  const aside = new Map();
  const bread = refitted(forms.items, sword, { ...sword, type: 'consumable' }, aside);
  expect(bread.metadata).toEqual({ own: 1 });
  expect(shown('items', bread).filter((path) => /attack|effect|amount/.test(path))).toEqual(['metadata.effect']);
  expect(refitted(forms.items, bread, { ...bread, type: 'equipment' }, aside)).toEqual(sword);
});

it('drops an optional object with its last field, and keeps a required one', () => {
  expect(type('items', { type: 'material', metadata: { tool: { type: 'hoz' } } }, 'metadata.tool.type', '')).toEqual({
    type: 'material',
  });
  expect(type('offers', { price: { coins: 1 } }, 'price.coins', '')).toEqual({ price: {} });
});

it('tells an error at its field, by its label', () => {
  const told = (section, entry) =>
    placed(read(section, entry).errors, section, placesOf(forms[section], entry), ({ field }) =>
      es.forms.quoted(labelOf(es, field)),
    ).map(({ at, message }) => [at, message]);
  const drops = { items: { 'sal.gorda': { chance: 'x' } } };
  expect(told('mobs', { key: 'a', tier: 1, base: { hp: '0', attack: 1 }, drops })).toEqual([
    ['drops.items["sal.gorda"].chance', '«Probabilidad» debe ser un número, no "x".'],
    ['name', 'Falta «Nombre».'],
    ['base.hp', '«Vida» debe ser 1 o más, no 0.'],
  ]);
  expect(told('boosts', { key: 'a', name: 'A', startAt: '2030-02-02', endAt: '2030-01-01' })).toEqual([
    ['endAt', '«Termina» no puede ser anterior a «Empieza».'],
  ]);
});

it('gives the odds of drops while the rest is still unfinished', () => {
  const { odds } = read('mobs', {
    drops: [
      { itemKey: 'sal', weight: '3' },
      { itemKey: 'cal', qty: '2' },
    ],
  });
  expect(odds).toMatchObject([
    [
      { asset: 'item:sal', chance: 0.75 },
      { asset: 'item:cal', chance: 0.25, mean: 0.5 },
    ],
  ]);
});

it("shows a date with an offset on the guild's clocks", () => {
  expect(localParts('2030-06-30T23:30:00Z', 'Europe/Madrid')).toEqual(['2030-07-01', '01:30']);
  expect(localParts('2030-06-30', 'Europe/Madrid')).toEqual(['2030-06-30', '']);
});

it("lays one admin's changes over another's", () => {
  const base = { name: 'A', value: { coins: 1, gems: 1 }, icon: '🧂' };
  expect(
    merged(base, { name: 'A', value: { coins: 2, gems: 1 } }, { ...base, name: 'B', value: { coins: 1, gems: 3 } }),
  ).toEqual({
    name: 'B',
    value: { coins: 2, gems: 3 },
  });
});
