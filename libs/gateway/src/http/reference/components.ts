import { z } from 'zod';
import { isRecord, type JsonSchema } from '../requests/shape';

const COMPONENTS = '#/components/schemas/';
const SHARED = '__shared';

export function refTo(name: string): JsonSchema {
  return { $ref: `${COMPONENTS}${name}` };
}

/** Replies and events may gain fields, so their published schemas must not forbid unknown ones. */
export function allowNewFields({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.additionalProperties === false && jsonSchema.properties) delete jsonSchema.additionalProperties;
}

/** Zod bounds every integer by 2^53, and a reference would offer that bound as its example. */
function dropImpliedBounds({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
}

/** The named schemas of the OpenAPI document, on one side: what goes in has optional fields that what comes out has not. */
export class Components {
  private readonly registry = z.registry<{ id: string }>();

  constructor(private readonly io: 'input' | 'output') {}

  /** A schema keeps the first name that it is given. */
  add(name: string, schema: z.ZodType): JsonSchema {
    const id = this.registry.has(schema) ? this.registry.get(schema)?.id : undefined;
    if (id === undefined) this.registry.add(schema, { id: name });
    return refTo(id ?? name);
  }

  all(): Record<string, JsonSchema> {
    const { io } = this;
    const { schemas } = z.toJSONSchema(this.registry, {
      io,
      unrepresentable: 'any',
      uri: (id) => `${COMPONENTS}${id}`,
      override(context) {
        dropImpliedBounds(context);
        if (io === 'output') allowNewFields(context);
      },
    });
    // Zod puts the recursive parts under one schema of its own, which OpenAPI tools cannot point into.
    const { [SHARED]: shared, ...named } = schemas;
    const prefix = io === 'input' ? 'InputPart_' : 'Part_';
    const parts = Object.entries(shared?.$defs ?? {}).map(([name, part]) => [`${prefix}${name}`, part] as const);
    const bare = [...Object.entries(named), ...parts].map(([name, schema]) => {
      const { $schema, $id, ...rest } = isRecord(schema) ? schema : {};
      return [name, rest];
    });
    const text = JSON.stringify(Object.fromEntries(bare)).replaceAll(`${SHARED}#/$defs/`, prefix);
    return JSON.parse(text) as Record<string, JsonSchema>;
  }
}
