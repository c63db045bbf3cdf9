import { ALL_SERVICES, LAYOUT } from '@fragua/embedded';
import { exchanges, schemaOf } from '@fragua/kernel';
import { readBackupFile } from '@fragua/runtime';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

/** The kernel and the engine declare events that services store. */
const SOURCES = ['libs/services', 'libs/kernel/src', 'libs/engine/src'];

const rowSchema = z.array(z.string().nullable());

/** Event types are the only values of a `type` field that start with a capital. */
export function eventTypesIn(source: string): string[] {
  const values = [...source.matchAll(/\btype: ([^,;}]+)/g)].map(([, value = '']) => value);
  return values.flatMap((value) => [...value.matchAll(/'([A-Z][a-z]\w+)'/g)].map(([, type = '']) => type));
}

/**
 * All that the services can store: each event type in the schema that it is written in today, and each kind of stream.
 * Types are erased from the program, so the events are read from its source.
 */
export function storable(): string[] {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.spec|\.fixture)\.ts$/.test(name))
      .map((name) => join(folder, name)),
  );
  const types = new Set(files.flatMap((file) => eventTypesIn(readFileSync(file, 'utf8'))));
  const aggregates = [exchanges, ...ALL_SERVICES.flatMap((service) => service.aggregates)];
  return [
    ...[...types].map((type) => `event ${type} v${Math.max(...aggregates.map((each) => schemaOf(each, type)))}`),
    ...ALL_SERVICES.flatMap(({ name, aggregates: own }) => own.map((aggregate) => `stream ${name}/${aggregate.name}`)),
  ];
}

export function migrations(): string[] {
  return Object.entries(LAYOUT).flatMap(([schema, own]) =>
    Object.keys(own).map((name) => `migration ${schema}/${name}`),
  );
}

/** The same names, for what these backups hold. */
export async function heldBy(backups: readonly string[]): Promise<Set<string>> {
  const held = new Set<string>();
  for (const backup of backups) {
    let events: { schema: string; columns: string[] } | undefined;
    for await (const part of readBackupFile(backup)) {
      if ('header' in part) {
        for (const [schema, names] of Object.entries(part.header.migrations))
          for (const name of names) held.add(`migration ${schema}/${name}`);
      } else if ('heading' in part) events = part.heading.table === 'events' ? part.heading : undefined;
      else if (events) {
        const values = rowSchema.parse(JSON.parse(part.row));
        const row = Object.fromEntries(events.columns.map((column, place) => [column, values[place]]));
        held.add(`event ${row.type} v${row.schema}`).add(`stream ${events.schema}/${row.stream?.split('/')[1]}`);
      }
    }
  }
  return held;
}
