import { z } from 'zod';
import { partsOf, type Records } from './records';

const defined = z.object({
  entries: z.array(z.object({ key: z.string(), definition: z.object({ interval: z.int() }) })),
});
const claimed = z.object({ at: z.number(), incomes: z.array(z.string()) });

/** Nobody is paid one income twice within its interval, which the workload never changes. */
export function* incomeFaults(records: readonly Records[]): Generator<string> {
  const stored = records.flatMap(({ events }) => events);
  const intervals = new Map<string, number>();
  for (const { stream, event } of stored)
    if (event.type === 'ContentDefined' && partsOf(stream).aggregate === 'incomes')
      for (const { key, definition } of defined.parse(event).entries) intervals.set(key, definition.interval * 1000);

  const claims = new Map<string, number[]>();
  for (const { stream, event } of stored.filter((each) => each.event.type === 'IncomeClaimed')) {
    const { at, incomes } = claimed.parse(event);
    for (const key of incomes) {
      const earlier = claims.get(`${stream} ${key}`) ?? [];
      if (earlier.some((other) => Math.abs(at - other) < (intervals.get(key) ?? Infinity)))
        yield `income: ${stream} was paid ${key} twice within its interval`;
      claims.set(`${stream} ${key}`, [...earlier, at]);
    }
  }
}
