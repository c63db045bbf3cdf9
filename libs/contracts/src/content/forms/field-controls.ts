import { ABILITY_EFFECT_FIELDS, BUILT_IN_ABILITIES } from '@fragua/engine';
import { type ContentField, type FieldGroup, fieldsAt, type Fit } from '@fragua/kernel';
import { goalKind, VERBS } from '../goal';
import type { FormControl, FormField, FormGroup, NumberNotation } from './controls';
import { type FieldShape, locate, variantsOf } from './shapes';

/** A field of a descriptor, and the schema of the entry or row that it lies in. */
export class Spot {
  constructor(
    private readonly root: FieldShape,
    private readonly field: Pick<ContentField, 'name' | 'path' | 'fits'>,
  ) {}

  get exists(): boolean {
    return locate(this.root, this.field.path) !== undefined;
  }

  get variants(): FieldShape[] {
    return variantsOf(locate(this.root, this.field.path)?.shape ?? {});
  }

  get shape(): FieldShape {
    return this.variants[0] ?? {};
  }

  at(part: string, name: string = part): Spot {
    return new Spot(this.root, { ...this.field, name, path: [...this.field.path, part] });
  }

  as(control: FormControl): FormField {
    const { name, path, fits } = this.field;
    const found = locate(this.root, path);
    if (!found) throw new Error(`the field "${name}" is not in its schema, at ${path.join('.')}`);
    const { required, anchors, shape } = found;
    return { ...control, name, path, fits, required, anchors, usual: shape.default };
  }

  number(as?: NumberNotation): FormField {
    return this.as({ is: 'number', as: as ?? (this.shape.type === 'integer' ? 'whole' : 'decimal') });
  }

  text(more: Omit<Extract<FormControl, { is: 'text' }>, 'is'> = {}): FormField {
    const { enum: options, maxLength } = this.shape;
    return this.as(options ? { is: 'choice', options } : { is: 'text', maxLength, ...more });
  }

  choices(): FormField {
    return this.as({ is: 'choices', options: this.shape.items?.enum ?? [] });
  }

  words(word: FormControl): FormField {
    const row = wholeOf(this.shape.items, `${this.field.name}.row`);
    return this.as({ is: 'list', max: this.shape.maxItems, word: row.as(word), groups: [], blank: {} });
  }

  rows(blank: Record<string, unknown>, fieldsOf: (row: Spot) => FormField[], word?: FormControl): FormField {
    const row = wholeOf(this.shape.items, `${this.field.name}.row`);
    const groups = [{ name: 'base', fields: fieldsOf(row) }];
    return this.as({ is: 'list', max: this.shape.maxItems, word: word && row.as(word), groups, blank });
  }

  byItem(blank: unknown, fieldsOf: (value: Spot) => FormField[]): FormField {
    const { additionalProperties: value } = this.shape;
    return this.as({
      is: 'byItem',
      blank,
      fields: fieldsOf(wholeOf(typeof value === 'object' ? value : {}, 'amount')),
    });
  }
}

function wholeOf(shape: FieldShape | undefined, name: string): Spot {
  return new Spot(shape ?? {}, { name, path: [] });
}

const only = (fits: Fit, field: FormField): FormField => ({ ...field, fits });
const itemCounts = (spot: Spot): FormField => spot.byItem(1, (count) => [count.number()]);
const range = (spot: Spot, name: string): FormField[] => [
  spot.at('min', `${name}Min`).number(),
  spot.at('max', `${name}Max`).number(),
];

function goods(spot: Spot): FormField[] {
  const items = spot.at('items');
  return [spot.at('coins').number(), spot.at('gems').number(), ...(items.exists ? [itemCounts(items)] : [])];
}

function drops(spot: Spot): FormField {
  const [table, map, list] = [0, 1, 2].map((place) => wholeOf(spot.variants[place], 'items'));
  if (!table || !map || !list) throw new Error('drops have three formats');
  const line = (drop: Spot): FormField[] => [drop.at('chance').number('chance'), ...range(drop, 'units')];
  const pick = (row: Spot): FormField[] => [
    row.at('itemKey').as({ is: 'key', of: 'item' }),
    row.at('qty', 'amount').number(),
    row.at('weight').number(),
  ];
  const money = ['coins', 'gems'].flatMap((name) => range(table.at(name), name));
  const formats = {
    table: [...money, table.at('items').byItem({ chance: 1 }, line)],
    map: [itemCounts(map)],
    list: [list.rows({}, pick)],
  };
  return spot.as({ is: 'drops', formats });
}

/** What a target names depends on the verb, so there is one field for each kind that it may name. */
function goal(row: Spot): FormField[] {
  const targets = [...new Set(VERBS.flatMap((verb) => goalKind(verb).target ?? []))].map((of) =>
    only(
      { path: ['do'], among: VERBS.filter((verb) => goalKind(verb).target === of) },
      row.at('target', `${of}Target`).as({ is: 'key', of, ...(of === 'mob' && { orTag: true }) }),
    ),
  );
  return [row.at('do', 'verb').text(), ...targets, row.at('count').number()];
}

function effects(ability: Spot): FormField {
  const taking = (field: FormField): FormField => {
    const types = Object.entries<readonly string[]>(ABILITY_EFFECT_FIELDS);
    const among = types.flatMap(([type, own]) => (own.includes(field.path.join()) ? type : []));
    return only({ path: ['type'], among }, field);
  };
  return ability
    .at('effects')
    .rows({ type: 'strike' }, (effect) => [
      effect.at('type', 'effect').text(),
      effect.at('target', 'effectTarget').text(),
      ...[
        effect.at('multiplier').number(),
        effect.at('attribute').text(),
        effect.at('value', 'amount').number(),
        effect.at('percent').number(),
        effect.at('duration', 'effectRounds').number(),
      ].map(taking),
    ]);
}

const FIRST_EFFECT = { effects: [{ type: 'strike' }] };

/** By name, the fields of which a form can offer more than their type says, as a chat types them as text or JSON. */
const PARTICULAR: Readonly<Partial<Record<string, (spot: Spot) => FormField>>> = {
  skills: (spot) =>
    spot.rows(FIRST_EFFECT, (skill) => [
      skill.at('name').text(),
      skill.at('mana').number(),
      skill.at('cooldown', 'skillCooldown').number(),
      effects(skill),
    ]),
  abilities: (spot) =>
    spot.rows(
      FIRST_EFFECT,
      (ability) => [ability.at('name').text(), ability.at('interruptible').as({ is: 'flag' }), effects(ability)],
      { is: 'choice', options: Object.keys(BUILT_IN_ABILITIES) },
    ),
  tags: (spot) => spot.words({ is: 'text', suggests: 'tags' }),
  tool: (spot) => spot.text({ suggests: 'tools' }),
  toolType: (spot) => spot.text({ suggests: 'tools' }),
  items: (spot) => ({ ...itemCounts(spot), name: 'heldItems' }),
  cardDeck: (spot) => spot.as({ is: 'key', of: 'deck' }),
  cardId: (spot) => spot.as({ is: 'card' }),
  cards: (spot) => spot.as({ is: 'cards' }),
};

/** It does not compile until every type of field has its case. */
function controlsOf(root: FieldShape, field: ContentField): FormField[] {
  const spot = new Spot(root, field);
  const particular = PARTICULAR[field.name];
  if (particular) return [particular(spot)];
  switch (field.is) {
    case 'text':
    case 'heading':
    case 'choice':
      return [spot.text()];
    case 'description':
      return [spot.text({ long: true })];
    case 'number':
    case 'count':
      return [spot.number()];
    case 'chance':
    case 'seconds':
      return [spot.number(field.is)];
    case 'flag':
    case 'date':
      return [spot.as({ is: field.is })];
    case 'start':
      return [spot.at('startAt').as({ is: 'date' })];
    case 'role':
      return [spot.as({ is: 'server', of: 'roles', ...(!field.held && { granted: true }) })];
    case 'words':
      return [spot.words({ is: 'text' })];
    case 'range':
      return range(spot, `${field.name}Range`);
    case 'itemCounts':
      return [itemCounts(spot)];
    case 'goods':
    case 'cost':
      return goods(spot);
    case 'drops':
      return [drops(spot)];
    case 'key':
      return [spot.as({ is: 'key', of: field.of })];
    case 'keys':
      return [spot.words({ is: 'key', of: field.of })];
    case 'weighted':
      return [spot.as({ is: 'weighted', of: field.of })];
    case 'goals':
      return [spot.rows({ do: 'defeat' }, goal)];
    case 'schedule':
      return [
        spot.rows({ day: 'saturday', time: '20:00' }, (row) => [
          row.at('day').text(),
          row.at('time').as({ is: 'time' }),
        ]),
      ];
    case 'weekdays':
      return [spot.choices()];
    case 'rows': {
      const { items = {}, maxItems: max } = spot.shape;
      const numbered = locate(items, ['level']) ? fieldsAt([], { level: 'number' }) : [];
      const groups = [{ name: 'base', fields: [...numbered, ...field.fields] }, ...(field.groups ?? [])];
      return [spot.as({ is: 'list', max, blank: {}, groups: groupsOf(items, groups) })];
    }
    case 'namedList':
      throw new Error(`the list "${field.name}" needs an entry in PARTICULAR, which says what its rows hold`);
  }
}

export function groupsOf(root: FieldShape, groups: readonly Omit<FieldGroup, 'path'>[]): FormGroup[] {
  return groups.map(({ name, fits, fields }) => ({
    name,
    fits,
    fields: fields.flatMap((field) => controlsOf(root, field)),
  }));
}
