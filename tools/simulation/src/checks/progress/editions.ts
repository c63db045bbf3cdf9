import { z } from 'zod';
import { partsOf, type Records } from '../records';

const goal = z
  .object({ do: z.string(), target: z.string().nullable(), count: z.number() })
  .transform(({ do: verb, target, count }) => ({ tally: `${verb}:${target?.toLowerCase() ?? ''}`, count }));
export type Goal = z.infer<typeof goal>;

const definition = z.object({
  type: z.string().default('achievement'),
  after: z.string().nullable().default(null),
  minLevel: z.number().default(1),
  startAt: z.iso.datetime().nullable().default(null),
  endAt: z.iso.datetime().nullable().default(null),
  goals: z.array(goal),
  rewards: z.object({ coins: z.number(), gems: z.number(), xp: z.number(), items: z.record(z.string(), z.number()) }),
});
const defined = z.object({ entries: z.array(z.object({ key: z.string(), definition })) });
const retired = z.object({ key: z.string() });
const dealt = z.object({
  period: z.object({ type: z.string(), start: z.number(), end: z.number() }),
  quests: z.array(z.object({ key: z.string() })),
});

/** One revision of a quest or an achievement. */
export interface Edition extends z.infer<typeof definition> {
  readonly retired: boolean;
  /** When it was added or last brought back. */
  readonly since: number;
  /** By tally, since when it has had such a goal without a break. */
  readonly countedSince: ReadonlyMap<string, number>;
}

/** By key, the oldest first. */
export type Editions = ReadonlyMap<string, readonly Edition[]>;

export function editionsIn({ events }: Records, section: 'quests' | 'achievements'): Editions {
  const all = new Map<string, Edition[]>();
  const add = (key: string, edition: Edition): unknown => all.set(key, [...(all.get(key) ?? []), edition]);
  for (const { stream, at, event } of events) {
    if (partsOf(stream).aggregate !== section) continue;
    if (event.type === 'ContentRetired') {
      const { key } = retired.parse(event);
      const last = all.get(key)?.at(-1);
      if (last) add(key, { ...last, retired: true });
      continue;
    }
    for (const { key, definition: written } of defined.parse(event).entries) {
      const last = all.get(key)?.at(-1);
      const live = last?.retired === false ? last : undefined;
      const countedSince = new Map(written.goals.map(({ tally }) => [tally, live?.countedSince.get(tally) ?? at]));
      add(key, { ...written, retired: false, since: live?.since ?? at, countedSince });
    }
  }
  return all;
}

export interface Hand extends Readonly<z.infer<typeof dealt>['period']> {
  readonly keys: readonly string[];
}

/** Which quests a player is dealt is the service's own draw, and all that the recount takes from it. */
export function handsIn({ events }: Records, player: string): Hand[] {
  const hands = new Map<string, Hand>();
  for (const { stream, event } of events) {
    if (event.type !== 'QuestsDealt' || partsOf(stream).id !== player) continue;
    const { period, quests } = dealt.parse(event);
    const name = `${period.type} ${period.start}`;
    hands.set(name, { ...period, keys: [...(hands.get(name)?.keys ?? []), ...quests.map(({ key }) => key)] });
  }
  return [...hands.values()];
}
