import { z } from 'zod';
import { count, partsOf, type Records } from './records';

const SENDING = ['payment', 'gift', 'trade', 'stake', 'listing', 'market'];
const lots = z.array(z.object({ asset: z.string(), quantity: z.number() }));
const movement = z.object({
  cause: z.string(),
  exchange: z.string(),
  lost: lots.optional(),
  charges: z.array(z.object({ until: z.number(), value: z.number() })).default([]),
});

/** In a guild with a daily limit: every sending is charged, no day passes the limit, and a refund undoes its take. */
export function* allowanceFaults(records: readonly Records[], limit: number, locked: string): Generator<string> {
  const [byDay, byExchange] = [new Map<string, number>(), new Map<string, number>()];
  for (const { stream, event } of records.flatMap(({ events }) => events)) {
    const { aggregate, id } = partsOf(stream);
    if (aggregate !== 'wallet' && aggregate !== 'bag') continue;
    const { cause, exchange, lost, charges } = movement.parse(event);
    const charged = charges.reduce((sum, { value }) => sum + value, 0);
    if (lost && SENDING.includes(cause)) {
      const least = lost.reduce((sum, { asset, quantity }) => sum + quantity * (asset === 'gems' ? 100 : 1), 0);
      if (id === locked) yield `audit: ${id} is locked, and sent in ${cause} ${exchange}`;
      if (charged < least) yield `audit: ${cause} ${exchange} charged ${stream} ${charged} for at least ${least}`;
      byExchange.set(`${stream} ${exchange}`, charged);
    }
    if (cause === 'refund' && charged !== (byExchange.get(`${stream} ${exchange}`) ?? 0))
      yield `audit: the refund of ${exchange} restored ${charged} to ${stream}, which is not what was charged`;
    for (const { until, value } of charges) {
      const day = `${stream} until ${until}`;
      count(byDay, day, lost ? value : -value);
      const sent = byDay.get(day) ?? 0;
      if (sent > limit || sent < 0) yield `audit: ${day} has sent ${sent}, with a limit of ${limit}`;
    }
  }
}
