import { z } from 'zod';
import { isRecord, type JsonSchema } from '../requests/shape';

const COMPONENTS = '#/components/schemas/';
const SHARED = '__shared';

export function refTo(name: string): JsonSchema {
  return { $ref: `${COMPONENTS}${name}` };
}

/**
 * A schema as it is published. Replies and events may gain fields, so theirs must not forbid unknown ones; and zod bounds
 * every integer by 2^53, which a reference would offer as its example. Zod's own `override` is no place for this: a
 * described copy of a changed schema would get the old keywords back, beside its `$ref`.
 */
export function published<T>(schema: T, io: 'input' | 'output'): T {
  return JSON.parse(JSON.stringify(schema), (keyword, value: unknown) => {
    if (keyword === 'additionalProperties' && value === false && io === 'output') return undefined;
    if (keyword === 'maximum' && value === Number.MAX_SAFE_INTEGER) return undefined;
    return keyword === 'minimum' && value === Number.MIN_SAFE_INTEGER ? undefined : value;
  }) as T;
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
    return published(JSON.parse(text) as Record<string, JsonSchema>, io);
  }
}
