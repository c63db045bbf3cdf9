import { z } from 'zod';
import { partsOf, type Records } from './records';

const multipliers = z.object({ xp: z.number(), coins: z.number(), drops: z.number() });
const defined = z.object({
  entries: z.array(z.object({ definition: multipliers.extend({ endAt: z.string().nullable() }) })),
});
const opened = z.object({ at: z.number(), encounter: z.object({ boost: multipliers.optional() }) });
const posted = z.object({ run: z.object({ number: z.int(), boost: z.string() }) });
const takenDown = z.object({ boost: z.string() });

/** Each of the workload's boosts is announced once at either end, and no fight has a multiplier that was over. */
export function* boostFaults(records: readonly Records[]): Generator<string> {
  const stored = records.flatMap(({ events }) => events);
  const boosts = stored.flatMap(({ stream, event }) =>
    event.type === 'ContentDefined' && partsOf(stream).aggregate === 'boosts'
      ? defined.parse(event).entries.map(({ definition }) => definition)
      : [],
  );
  const on = new Set<string>();
  let starts = 0;
  for (const { stream, event } of stored) {
    if (event.type === 'BoostPosted') {
      const { number, boost } = posted.parse(event).run;
      if (on.has(boost) || number !== ++starts) yield `boost: ${boost} was announced out of turn, as number ${number}`;
      on.add(boost);
    } else if (event.type === 'BoostTakenDown') {
      const { boost } = takenDown.parse(event);
      if (!on.delete(boost)) yield `boost: ${boost} ended while it was not on`;
    } else if (event.type === 'FightOpened') {
      const { at, encounter } = opened.parse(event);
      const unfinished = boosts.filter(({ endAt }) => endAt === null || Date.parse(endAt) > at);
      for (const what of multipliers.keyof().options) {
        const had = encounter.boost?.[what] ?? 1;
        if (had !== 1 && !unfinished.some((boost) => boost[what] === had))
          yield `boost: a fight of ${stream} had ${what} x${had}, which no boost then gave`;
      }
    }
  }
  if (starts !== boosts.length) yield `boost: ${boosts.length} were made, and ${starts} announced`;
  for (const boost of on) yield `boost: the end of ${boost} was never announced`;
}
