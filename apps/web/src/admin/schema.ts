import type { Client } from '../api/client';
import type { Definition, Section } from './sections';

/** As much of JSON Schema as a form needs. */
export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly anyOf?: readonly Schema[];
  readonly enum?: readonly string[];
  readonly default?: unknown;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly readOnly?: boolean;
  readonly maxItems?: number;
}

export interface Field {
  readonly name: string;
  /** A list of plain objects has `rows`. Other lists than an area's levels, and whatever has several forms, are JSON. */
  readonly kind: 'text' | 'number' | 'choice' | 'group' | 'levels' | 'rows' | 'json';
  readonly required: boolean;
  /** Left out, it is absent and takes no default. */
  readonly optional: boolean;
  readonly nullable: boolean;
  readonly usual: unknown;
  readonly description?: string;
  readonly choices: readonly (string | boolean)[];
  readonly fields: readonly Field[];
  readonly maxRows?: number;
}

type Schemas = Readonly<Record<string, Schema>>;

export function isDefinition(value: unknown): value is Definition {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function resolved(schema: Schema, schemas: Schemas): Schema {
  const { $ref, ...own } = schema;
  return $ref === undefined ? own : { ...schemas[$ref.slice($ref.lastIndexOf('/') + 1)], ...own };
}

export function fieldsOf(object: Schema, schemas: Schemas): Field[] {
  const { properties = {}, required = [] } = resolved(object, schemas);
  const editable = Object.entries(properties).filter(([, { readOnly }]) => !readOnly);
  return editable.map(([name, property]) => {
    const whole = resolved(property, schemas);
    const forms =
      whole.anyOf?.map((form) => resolved(form, schemas)) ?? [whole.type].flat().map((type) => ({ ...whole, type }));
    // A field of metadata takes anything, beside the one form in which it has a meaning.
    const [form = {}, ...others]: Schema[] = forms.filter(
      (each) => each.type !== 'null' && Object.keys(each).length > 0,
    );
    const nullable = forms.some(({ type }) => type === 'null');
    const row = form.items && others.length === 0 ? fieldsOf(form.items, schemas) : [];
    const hasRows = row.length > 0 && row.every((each) => ['text', 'number', 'choice'].includes(each.kind));
    const kind = hasRows ? 'rows' : others.length > 0 ? 'json' : name === 'levels' ? 'levels' : kindOf(form, nullable);
    return {
      name,
      kind,
      required: required.includes(name),
      optional: !required.includes(name) && whole.default === undefined,
      nullable,
      usual: whole.default,
      description: whole.description,
      choices: form.type === 'boolean' ? [true, false] : (form.enum ?? []),
      fields: ['group', 'levels', 'rows'].includes(kind) ? fieldsOf(form.items ?? form, schemas) : [],
      maxRows: form.maxItems,
    };
  });
}

function kindOf({ type, properties, enum: choices }: Schema, nullable: boolean): Field['kind'] {
  if (choices || type === 'boolean') return 'choice';
  if (type === 'string') return 'text';
  if (type === 'number' || type === 'integer') return 'number';
  return properties && !nullable ? 'group' : 'json';
}

let published: Schemas | undefined;

/** The fields come from the server's own description of a world file, so a new one appears in the form by itself. */
export async function readFields(client: Client, section: Section | 'settings'): Promise<Field[]> {
  published ??= (await client.get<{ components: { schemas: Schemas } }>('openapi.json')).components.schemas;
  const part = resolved(published['WorldInput']?.properties?.[section] ?? {}, published);
  return fieldsOf(part.items ?? part, published);
}
