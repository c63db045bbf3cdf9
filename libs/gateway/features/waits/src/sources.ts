import { combat, crafting, economy, type GatewaySettings } from '@fragua/contracts';
import { hasTransferRules } from '@fragua/gateway/core';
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
  z.object({
    kind: z.literal('transfers'),
    seconds: seconds.describe('Until the account is old enough to send value; 0 if it is.'),
    minLevel: z.int().nullable().describe('The level that is still to be reached for that.'),
  }),
  z.object({
    kind: z.literal('allowance'),
    seconds,
    of: z.enum(['coins', 'items']).describe('What is spent for today.'),
  }),
]);
export type Wait = z.infer<typeof waitSchema>;

type Ask = <C extends Contract>(query: C, input: InputOf<C>) => Promise<Answer<ReplyOf<C>>>;

export interface Waiter {
  readonly player: PlayerId;
  readonly settings: GatewaySettings;
  readonly roles?: string[];
}

/** Gives nothing when its service does not answer. */
type Source = (ask: Ask, waiter: Waiter, now: Instant) => Promise<Wait[] | undefined>;

function source<C extends Contract>(
  query: C,
  inputOf: (player: PlayerId, roles?: string[]) => InputOf<C>,
  waitsOf: (reply: ReplyOf<C>, now: Instant) => Wait[],
): Source {
  return async (ask, { player, roles }, now) => {
    const answer = await ask(query, inputOf(player, roles));
    return answer.status === 'done' ? waitsOf(answer.data, now) : undefined;
  };
}

const transfers: Source = async (ask, { player, settings }, now) => {
  if (!hasTransferRules(settings)) return [];
  const answer = await ask(economy.allowance, { player });
  // Only the player and staff are told.
  if (answer.status === 'refused') return answer.code === 'forbidden' ? [] : undefined;
  const { lock, today } = answer.data;
  if (lock) return [{ kind: 'transfers', seconds: lock.account?.seconds ?? 0, minLevel: lock.level?.needed ?? null }];
  // A limit of 0 is not over with the day.
  if (!today || today.limit === 0) return [];
  const spent = (['coins', 'items'] as const).filter((of) => today[of] === 0);
  return spent.map((of) => ({ kind: 'allowance', of, seconds: secondsUntil(today.until, now) }));
};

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
  transfers,
} satisfies Record<string, Source>;

export type SourceName = keyof typeof SOURCES;
const NAMES = Object.keys(SOURCES) as SourceName[];

export const waitsSchema = z.object({
  rows: z.array(waitSchema),
  missing: z.array(z.enum(NAMES)).describe('The parts that are left out, as their service did not answer.'),
});

/** The soonest first. An income that is ready is listed only where the player's roles are known. */
export async function allWaits(ask: Ask, waiter: Waiter, now: Instant): Promise<z.infer<typeof waitsSchema>> {
  const parts = await Promise.all(NAMES.map((name) => SOURCES[name](ask, waiter, now)));
  return {
    rows: parts.flatMap((part) => part ?? []).sort((a, b) => a.seconds - b.seconds),
    missing: NAMES.filter((_, place) => !parts[place]),
  };
}
