import { combat, crafting, economy } from '@fragua/contracts';
import {
  type Answer,
  type Contract,
  type InputOf,
  type Instant,
  itemAssetSchema,
  namedSchema,
  type PlayerId,
  type ReplyOf,
  secondsUntil,
} from '@fragua/kernel';
import { z } from 'zod';

/** The largest page of a query. Of a longer list, those that end soonest are shown. */
const MOST = 500;

const seconds = z.int().describe('How long is left.');

const waitSchema = z.discriminatedUnion('kind', [
  ...combat.waitSchema.options,
  z.object({ kind: z.literal('daily'), seconds: seconds.describe('0 when it can be claimed.') }),
  z.object({ kind: z.literal('income'), seconds: seconds.describe('0 when it can be claimed.'), income: namedSchema }),
  z.object({ kind: z.literal('job'), seconds, job: z.int(), item: itemAssetSchema, quantity: z.int() }),
]);
export type Wait = z.infer<typeof waitSchema>;

type Ask = <C extends Contract>(query: C, input: InputOf<C>) => Promise<Answer<ReplyOf<C>>>;

/** Gives nothing when its service does not answer. */
type Source = (ask: Ask, player: PlayerId, now: Instant, roles?: string[]) => Promise<Wait[] | undefined>;

function source<C extends Contract>(
  query: C,
  inputOf: (player: PlayerId, roles?: string[]) => InputOf<C>,
  waitsOf: (reply: ReplyOf<C>, now: Instant) => Wait[],
): Source {
  return async (ask, player, now, roles) => {
    const answer = await ask(query, inputOf(player, roles));
    return answer.status === 'done' ? waitsOf(answer.data, now) : undefined;
  };
}

/** Whatever makes a player wait has an entry here, and a member of `waitSchema`. The type checker then asks for its words. */
const SOURCES = {
  daily: source(
    economy.nextDaily,
    (player) => ({ player }),
    (next) => [{ kind: 'daily', seconds: next.seconds }],
  ),
  income: source(
    economy.incomeWaits,
    (player, roles) => ({ player, roles, limit: MOST }),
    ({ rows }) => rows.map(({ seconds, ...income }) => ({ kind: 'income', seconds, income })),
  ),
  character: source(
    combat.waits,
    (player) => ({ player, limit: MOST }),
    ({ rows }) => rows,
  ),
  jobs: source(
    crafting.jobs,
    (player) => ({ player, limit: MOST }),
    ({ rows }, now) =>
      rows.map(({ job, product: item, quantity, endsAt }) => {
        return { kind: 'job', job, item, quantity, seconds: secondsUntil(endsAt, now) };
      }),
  ),
} satisfies Record<string, Source>;

export type SourceName = keyof typeof SOURCES;
const NAMES = Object.keys(SOURCES) as SourceName[];

export const waitsSchema = z.object({
  rows: z.array(waitSchema),
  missing: z.array(z.enum(NAMES)).describe('The parts that are left out, as their service did not answer.'),
});

/** The soonest first. An income that is ready is listed only where the player's roles are known. */
export async function allWaits(
  ask: Ask,
  player: PlayerId,
  now: Instant,
  roles?: string[],
): Promise<z.infer<typeof waitsSchema>> {
  const parts = await Promise.all(NAMES.map((name) => SOURCES[name](ask, player, now, roles)));
  return {
    rows: parts.flatMap((part) => part ?? []).sort((a, b) => a.seconds - b.seconds),
    missing: NAMES.filter((_, place) => !parts[place]),
  };
}
