import { z } from 'zod';

/**
 * A schema laid flat: for each path, the forms that a value there may have. A form is a literal (`="coins"`), a type
 * with its bounds and pattern (`string 1..64 ^[a-z]+$`), or one of the marks below.
 */
export type Fields = Record<string, string[]>;

/** The field is there whenever its parent is. */
export const REQUIRED = 'required';
/** The object takes no field but those listed. */
export const CLOSED = 'closed';

/** What callers send, or what they are sent. */
export type Direction = 'takes' | 'gives';

type Schema = z.core.JSONSchema.JSONSchema;

export function literal(value: unknown): string {
  return `=${JSON.stringify(value)}`;
}

/** Paths start with the direction, as `takes.items.*` or `gives.rows.[].key`. */
export function fieldsOf(direction: Direction, type: z.ZodType): Fields {
  const root = z.toJSONSchema(type, { io: direction === 'takes' ? 'input' : 'output', unrepresentable: 'any' });
  const fields: Fields = {};

  const visit = (path: string, given: readonly unknown[], required: boolean, above: ReadonlySet<Schema>): void => {
    const variants = variantsOf(root, given);
    if (variants.length === 0) return;
    const objects = variants.filter((variant) => variant.type === 'object');
    const closed =
      direction === 'takes' && objects.length > 0 && objects.every((o) => o.additionalProperties === false);
    const marks = [...(required ? [REQUIRED] : []), ...(closed ? [CLOSED] : [])];
    fields[path] = [...new Set(variants.flatMap((variant) => formsOf(variant, direction))), ...marks];
    // A schema that holds itself is followed once.
    if (variants.some((variant) => above.has(variant))) return;

    const inside = new Set([...above, ...variants]);
    for (const name of new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)))) {
      const always = objects.every((object) => object.required?.includes(name));
      visit(
        `${path}.${name}`,
        objects.map(({ properties }) => properties?.[name]),
        always,
        inside,
      );
    }
    const records = objects.filter(({ properties }) => !properties);
    visit(
      `${path}.*`,
      records.map(({ additionalProperties }) => additionalProperties),
      false,
      inside,
    );
    visit(
      `${path}.[]`,
      variants.flatMap(({ items, prefixItems = [] }) => [items, ...prefixItems]),
      false,
      inside,
    );
  };
  visit(direction, [root], false, new Set());
  return fields;
}

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** With references followed and unions taken apart. */
function variantsOf(root: Schema, given: readonly unknown[]): Schema[] {
  const all = new Set(given.filter(isSchema));
  for (const { $ref, anyOf = [], oneOf = [], allOf = [] } of all) {
    const referred = $ref === '#' ? root : $ref && root.$defs?.[$ref.slice('#/$defs/'.length)];
    for (const part of [referred, ...anyOf, ...oneOf, ...allOf].filter(isSchema)) all.add(part);
  }
  return [...all].filter(({ $ref, anyOf, oneOf, allOf }) => !($ref ?? anyOf ?? oneOf ?? allOf));
}

function formsOf(schema: Schema, direction: Direction): string[] {
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values) return values.map(literal);
  const types = [schema.type ?? 'any'].flat();
  if (direction === 'gives') return types;
  const bound = (...limits: unknown[]): string =>
    String(limits.find((limit) => typeof limit === 'number' && Math.abs(limit) < Number.MAX_SAFE_INTEGER) ?? '');
  const min = bound(schema.minimum, schema.exclusiveMinimum, schema.minLength, schema.minItems);
  const max = bound(schema.maximum, schema.exclusiveMaximum, schema.maxLength, schema.maxItems);
  const limits = min || max || schema.pattern ? ` ${min}..${max}${schema.pattern ? ` ${schema.pattern}` : ''}` : '';
  return types.map((type) => type + limits);
}
