import { ALL_SERVICES } from '@fragua/embedded';
import { differences, exchanges, upcast } from '@fragua/kernel';
import { type Database, type StoreTables, tablesIn } from '@fragua/runtime';

/** The stored events that their aggregate's schemas reject, or that hold a field which those do not know. */
export async function undescribedEvents(database: Database): Promise<string[]> {
  const faults: string[] = [];
  for (const { name, aggregates } of ALL_SERVICES) {
    const rows = await tablesIn<StoreTables>(database, name).selectFrom('events').selectAll().execute();
    for (const { stream, version, type, schema, data } of rows) {
      const aggregate = [exchanges, ...aggregates].find((each) => each.name === stream.split('/')[1]);
      const event = aggregate && upcast(aggregate, data, schema);
      const parsed = aggregate?.events.find(({ shape }) => shape.type.value === type)?.safeParse(event);
      const fault = parsed?.success
        ? differences(event, parsed.data)[0]
        : (parsed?.error.issues[0] ?? 'it has no schema');
      if (fault) faults.push(`${name} ${stream} ${version} ${type}: ${JSON.stringify(fault)}`);
    }
  }
  return faults;
}
