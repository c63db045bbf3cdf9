import { type World, worldSchema } from '@fragua/contracts';
import { sameJson } from '@fragua/kernel';
import { z } from 'zod';
import { bare, fieldsOf, isReadOnly } from './coerce';
import { isRecord } from './syntax';

/** A value in normal form, less the fields that only repeat their default. Reading it gives the same value again. */
export function withoutDefaults(schema: z.core.$ZodType, value: unknown): unknown {
  const inner = bare(schema);
  if (inner instanceof z.ZodArray && Array.isArray(value))
    return value.map((part) => withoutDefaults(inner.element, part));
  if (!(inner instanceof z.ZodObject) || !isRecord(value)) return value;

  const fields = fieldsOf(inner);
  const kept = Object.entries(value).flatMap(([name, part]) => {
    const field = fields.get(name);
    if (!field) return [[name, part]];
    if (isReadOnly(field)) return [];
    const fallback = z.safeParse(field, undefined).data;
    return fallback !== undefined && sameJson(fallback, part) ? [] : [[name, withoutDefaults(field, part)]];
  });
  return Object.fromEntries(kept);
}

/** A world file for people to edit. It is also what keeps a large world within the size that can be imported. */
export function compactWorld(world: World): Record<string, unknown> {
  const compact = withoutDefaults(worldSchema, world);
  return { format: world.format, ...(isRecord(compact) && compact) };
}
