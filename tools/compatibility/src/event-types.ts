import { ALL_SERVICES, LAYOUT } from '@fragua/embedded';
import { type Aggregate, exchanges, schemaOf } from '@fragua/kernel';
import { readBackupFile } from '@fragua/runtime';
import { z } from 'zod';

export const AGGREGATES: readonly Aggregate[] = [
  ...new Set([exchanges, ...ALL_SERVICES.flatMap(({ aggregates }) => aggregates)]),
];

const rowSchema = z.array(z.string().nullable());

/** All that the services can store: each event type in the schema that it is written in today, and each kind of stream. */
export function storable(): string[] {
  const types = AGGREGATES.flatMap((aggregate) =>
    aggregate.events.map(({ shape }) => `event ${shape.type.value} v${schemaOf(aggregate, shape.type.value)}`),
  );
  return [
    ...new Set(types),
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
