import { ALL_SERVICES } from '@fragua/embedded';
import {
  type Aggregate,
  differences,
  type DomainEvent,
  exchanges,
  fromStored,
  type Stored,
  toStored,
} from '@fragua/kernel';
import { type Database, eventIn, type StoreTables, tablesIn } from '@fragua/runtime';

function faultOf(aggregate: Aggregate, event: DomainEvent, at: number): unknown {
  const parsed = aggregate.events.find(({ shape }) => shape.type.value === event.type)?.safeParse(event);
  if (!parsed?.success) return parsed?.error.issues[0] ?? 'it has no schema';
  const again = JSON.parse(JSON.stringify(toStored(aggregate, event, at))) as Stored;
  return differences(event, parsed.data)[0] ?? differences(event, fromStored(aggregate, again))[0];
}

/** The stored events that their aggregate's schemas reject, that hold a field which those do not know, or that packing would change. */
export async function undescribedEvents(database: Database): Promise<string[]> {
  const faults: string[] = [];
  for (const { name, aggregates } of ALL_SERVICES) {
    const rows = await tablesIn<StoreTables>(database, name).selectFrom('events').selectAll().execute();
    for (const { stream, version, type, schema, at, data } of rows) {
      const aggregate = [exchanges, ...aggregates].find((each) => each.name === stream.split('/')[1]);
      const fault = aggregate
        ? faultOf(aggregate, fromStored(aggregate, { schema, at, event: eventIn(type, data) }), at)
        : 'it has no schema';
      if (fault) faults.push(`${name} ${stream} ${version} ${type}: ${JSON.stringify(fault)}`);
    }
  }
  return faults;
}
