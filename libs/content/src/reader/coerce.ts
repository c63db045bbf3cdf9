import {
  DROP_TABLE_FIELDS,
  dropListSchema,
  dropMapSchema,
  dropRangeSchema,
  dropsSchema,
  dropTableSchema,
  isStorableText,
  itemCountsSchema,
  itemDropSchema,
  offerDateSchema,
} from '@fragua/contracts';
import { z } from 'zod';
import { farTooLong, faultOf, invalidKey, ruleFault } from './issues';
import { MAX_LIST_READ } from './limits';
import { nearestName, sameName } from './nearest';
import { type Fault, fault, pathText, type Place, quoted, suggesting } from './report';
import { booleanFrom, isoDateFrom, numberFrom, textFrom } from './scalars';
import { isRecord } from './syntax';

type Schema = z.core.$ZodType;

/** The schema under its default, and under `optional` and `nullable`. */
export function bare(schema: Schema): Schema {
  const wraps =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault;
  return wraps ? bare(schema.unwrap()) : schema;
}

/** A field that only the store sets. Files neither bring it nor get it. */
export function isReadOnly(field: Schema): boolean {
  return z.globalRegistry.get(field)?.['readOnly'] === true;
}

function takesAnything(field: Schema): boolean {
  const inner = bare(field);
  return inner instanceof z.ZodUnion && inner.options[0] instanceof z.ZodUnknown;
}

const fieldsBySchema = new WeakMap<Schema, ReadonlyMap<string, Schema>>();

export function fieldsOf(schema: Schema): ReadonlyMap<string, Schema> {
  const known = fieldsBySchema.get(schema);
  if (known) return known;
  const inner = bare(schema);
  const fields = new Map(inner instanceof z.ZodObject ? Object.entries<Schema>(inner.shape) : []);
  fieldsBySchema.set(schema, fields);
  return fields;
}

/**
 * Brings a value, as people write it, to the types that its schema asks for, and warns of unknown fields. What cannot
 * be brought there is left as it is, for the schema to refuse.
 */
export class Coercion {
  /** Paths whose fault has been told. Zod often finds several in one value, and the first says enough. */
  private readonly faulted = new Set<string>();

  get hasFaults(): boolean {
    return this.faulted.size > 0;
  }

  /** The value as its schema gives it, or `undefined` after reporting its faults. */
  parse<T>(schema: z.core.$ZodType<T>, coerced: unknown, place: Place): T | undefined {
    const parsed = z.safeParse(schema, coerced, { reportInput: true });
    for (const issue of parsed.error?.issues ?? []) {
      const at = place.at(...issue.path.map((part) => (typeof part === 'number' ? part : String(part))));
      if (!this.isFaulted(at)) this.fail(at, faultOf(issue, at.field));
    }
    return this.hasFaults ? undefined : parsed.data;
  }

  coerce(wrapped: Schema, value: unknown, place: Place): unknown {
    const schema = bare(wrapped);
    if (value === null || value === undefined) return value;
    if (schema instanceof z.ZodObject) return this.object(schema, value, place);
    if (schema instanceof z.ZodRecord) return this.record(schema, value, place);
    if (schema instanceof z.ZodUnion) return this.union(schema, value, place);
    if (schema instanceof z.ZodArray) {
      const list: unknown = typeof value === 'string' && isWord(schema.element, value) ? [value] : value;
      if (Array.isArray(list) && list.length > MAX_LIST_READ) {
        this.fail(place, farTooLong(list.length, place.field));
        return [];
      }
      return Array.isArray(list) ? list.map((part, index) => this.coerce(schema.element, part, place.at(index))) : list;
    }
    if (typeof value === 'string' && !isStorableText(value)) this.fail(place, ruleFault('invalid_text', place.field));
    return typeof value === 'string' || typeof value === 'number' ? scalar(schema, value, place.path.at(-1)) : value;
  }

  private object(schema: z.ZodObject, written: unknown, place: Place): unknown {
    const isRange = schema === dropRangeSchema || schema === itemDropSchema;
    const value = isRange && typeof written !== 'object' ? { min: written } : written;
    if (!isRecord(value)) return value;

    const fields = fieldsOf(schema);
    const keepsUnknown = schema.def.catchall instanceof z.ZodUnknown;
    const kept: [string, unknown][] = [];
    for (const [name, part] of Object.entries(value)) {
      const field = fields.get(name);
      if (!field) {
        const keep = keepsUnknown && name !== '__proto__';
        if (keep) kept.push([name, part]);
        if (name !== '$schema' && !place.report.isFull('warnings')) warnOfUnknown(name, fields, keep, place.at(name));
      } else if (isReadOnly(field)) {
        continue;
      } else if (takesAnything(field)) {
        if (part !== undefined) kept.push([name, part]);
      } else if (part === null || (isBlank(part) && z.safeParse(field, undefined).success)) {
        if (z.safeParse(field, null).success) kept.push([name, null]);
      } else if (part !== undefined) {
        kept.push([name, this.coerce(field, part, place.at(name))]);
      }
    }
    return Object.fromEntries(kept);
  }

  private record(schema: z.ZodRecord, value: unknown, place: Place): unknown {
    if (schema === itemCountsSchema && Array.isArray(value) && value.every((key) => typeof key === 'string')) {
      const counts = new Map<string, number>();
      for (const key of value) counts.set(key, (counts.get(key) ?? 0) + 1);
      return this.record(schema, Object.fromEntries(counts), place);
    }
    if (!isRecord(value)) return value;

    const kept = new Map<string, unknown>();
    for (const [written, part] of Object.entries(value)) {
      const key = textFrom(written, false);
      const at = place.at(written);
      if (!z.safeParse(schema.keyType, key).success) this.fail(at, invalidKey(written));
      else if (kept.has(key))
        this.fail(at, fault('duplicate_field', `${quoted(key)} is written twice`, `${quoted(key)} aparece dos veces`));
      else kept.set(key, this.coerce(schema.valueType, part, at));
    }
    return Object.fromEntries(kept);
  }

  /** Settles on the option that the value looks like, so that its faults are told against that one alone. */
  private union(schema: z.ZodUnion, value: unknown, place: Place): unknown {
    // Describing a schema copies it, and the copy has the same options.
    const option =
      schema.options === dropsSchema.options
        ? dropFormatOf(value)
        : schema.options.find((candidate) => candidate instanceof z.ZodObject === isRecord(value));
    if (!option) return value;
    const coerced = this.coerce(option, value, place);
    this.parse(option, coerced, place);
    if (!z.safeParse(option, coerced).success) this.faulted.add(pathText(place.path));
    return coerced;
  }

  private fail(place: Place, found: Fault): void {
    this.faulted.add(pathText(place.path));
    place.error(found);
  }

  private isFaulted({ path }: Place): boolean {
    return this.faulted.has('') || path.some((_, index) => this.faulted.has(pathText(path.slice(0, index + 1))));
  }
}

function dropFormatOf(value: unknown): Schema {
  if (Array.isArray(value)) return dropListSchema;
  return isRecord(value) && !DROP_TABLE_FIELDS.some((field) => field in value) ? dropMapSchema : dropTableSchema;
}

function isBlank(value: unknown): boolean {
  return typeof value === 'string' && value.trim() === '';
}

/** One word where a list of them belongs is a list of one. With a comma it may be meant as several, so it is refused. */
function isWord(element: Schema, text: string): boolean {
  return !text.includes(',') && !(element instanceof z.ZodObject);
}

function scalar(schema: Schema, value: string | number, name: unknown): unknown {
  if (schema instanceof z.ZodBoolean) return booleanFrom(value) ?? value;
  if (schema instanceof z.ZodLiteral)
    return [...schema.values].find((only) => String(only) === String(value).trim()) ?? value;
  if (typeof value === 'number')
    return schema instanceof z.ZodString && Number.isSafeInteger(value) ? String(value) : value;
  if (schema instanceof z.ZodNumber) return numberFrom(value, schema, name) ?? value;
  if (schema instanceof z.ZodEnum) return sameName(value, schema.options.map(String)) ?? value;
  const text = textFrom(value, name === 'name');
  return schema === offerDateSchema ? isoDateFrom(text) : text;
}

function warnOfUnknown(name: string, fields: ReadonlyMap<string, Schema>, kept: boolean, place: Place): void {
  const holder = kept ? undefined : [...fields].find(([, field]) => fieldsOf(field).has(name))?.[0];
  const guess = holder ? `${holder}.${name}` : nearestName(name, fields.keys());
  // Metadata is the place for an admin's own fields, so there only a likely slip is worth a warning.
  if (kept && guess === undefined) return;
  const { en, es } = place.field;
  const unknown = kept
    ? fault('unknown_field', `${en} is kept, but does nothing`, `${es} se conserva, pero no hace nada`)
    : fault('unknown_field', `${en} is not a known field and is ignored`, `${es} no es un campo conocido y se ignora`);
  place.warn(suggesting(unknown, guess));
}
