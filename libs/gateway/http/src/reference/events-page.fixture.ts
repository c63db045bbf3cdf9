import type { PublicEvent } from '@fragua/kernel';
import { isRecord, type JsonSchema } from '../requests/shape';
import { eventJsonSchema, listingOf } from './events';

const OBJECT_DEPTH = 2;

function asSchema(value: unknown): JsonSchema {
  return isRecord(value) ? value : {};
}

function typeOf(schema: JsonSchema, depth: number = 0): string {
  const { format, enum: values, anyOf = schema.oneOf, properties, items, prefixItems, type, pattern } = schema;
  const inner = (part: unknown): string => typeOf(asSchema(part), depth);
  const fields = Object.entries(properties ?? {});
  if (format === 'player-id') return 'player';
  if (pattern?.startsWith('^item:')) return 'item';
  if (fields.map(([name]) => name).join() === 'asset,quantity,wear') return 'lot';
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (values) return values.map((value) => JSON.stringify(value)).join(' or ');
  if (anyOf) return [...new Set(anyOf.map(inner))].join(' or ');
  if (prefixItems) return `[${prefixItems.map(inner).join(', ')}]`;
  if (type === 'array') return `list of ${inner(items)}`;
  if (fields.length === 0 || depth >= OBJECT_DEPTH) return [type ?? 'any'].flat().join(' or ');
  return `{${fields.map(([name, field]) => `${name}: ${typeOf(asSchema(field), depth + 1)}`).join(', ')}}`;
}

function sectionOf(event: PublicEvent): string {
  const { type, service, summary, subject } = listingOf(event);
  const { properties = {}, required = [] } = asSchema(eventJsonSchema(event).properties?.['data']);
  const rows = Object.entries(properties).map(([name, field]) => {
    const notes = [!required.includes(name) && 'May be missing.', asSchema(field).description].filter(Boolean);
    return `| \`${name}\` | \`${typeOf(asSchema(field))}\` | ${notes.join(' ')} |`;
  });
  const table = ['| Field | Type | Notes |', '|---|---|---|', ...rows].join('\n');
  return `### ${type}\n\n${summary} From ${service === 'any' ? 'its owner' : service}, on \`${subject}\`.${event.staff ? ' A staff event.' : ''}\n\n${table}`;
}

/** The generated part of docs/programs/events.md. */
export function eventSections(events: readonly PublicEvent[]): string {
  return events
    .toSorted((one, other) => one.name.localeCompare(other.name, 'en') || one.version - other.version)
    .map(sectionOf)
    .join('\n\n');
}
