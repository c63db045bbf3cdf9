import { match } from '@fragua/contracts';
import { itemAssetSchema, type PlayerId, playerSchema } from '@fragua/kernel';
import { z } from 'zod';

export const DEFAULT_DAYS = 7;
/** With the history before it, this is all that a log keeps. */
export const MAX_DAYS = 60;
export const MAX_FINDINGS_OF_A_KIND = 25;
/** Of the accounts, duels or sales behind one finding. */
export const MAX_EVIDENCE = 25;

export const WAYS = ['payment', 'gift', 'trade', 'stake', 'market'] as const;
export type Way = (typeof WAYS)[number];

const span = { first: z.number().describe('When the evidence begins.'), last: z.number() };
const worth = z.number().describe('In coins, with items at their usual price.');
const pair = z.tuple([playerSchema, playerSchema]);

const feederSchema = z.object({
  player: playerSchema,
  youngAccount: z.boolean(),
  newToGame: z.boolean(),
  worth,
  share: z.number().describe('Of all that it had, from 0 to 1.'),
  transfers: z.int(),
  ways: z.array(z.enum(WAYS)),
  ...span,
});
export type Feeder = z.infer<typeof feederSchema>;

const funnelSchema = z.object({
  kind: z.literal('funnel'),
  suspects: z.tuple([playerSchema]).describe('Who collected.'),
  count: z.int().describe('Of the accounts that fed it.'),
  worth,
  feeders: z.array(feederSchema).describe('The largest first.'),
  onward: z.object({ player: playerSchema, worth }).nullable().describe('Who was passed half of it or more.'),
  ...span,
});
export type Funnel = z.infer<typeof funnelSchema>;

const tradedWinsSchema = z.object({
  kind: z.literal('wins'),
  suspects: pair,
  count: z.int().describe('Of their duels that had a winner.'),
  wins: z.tuple([z.int(), z.int()]).describe('In the order of `suspects`.'),
  givenUp: z.int().describe('Duels given up in the first rounds.'),
  rushed: z.int().describe('Other duels, played far faster than is usual.'),
  alternations: z.int().describe('Duels won by the loser of the one before.'),
  usualSecondsPerRound: z.number().nullable().describe('Null where too few others duel.'),
  duels: z
    .array(
      z.object({
        match: z.string(),
        at: z.number(),
        winner: playerSchema,
        reason: match.matchEnded.data.shape.reason,
        rounds: z.int(),
        seconds: z.number().nullable().describe('Null if it began before what was read.'),
        stake: z.int(),
      }),
    )
    .describe('The latest first.'),
  ...span,
});
export type TradedWins = z.infer<typeof tradedWinsSchema>;

const oddSaleSchema = z.object({
  exchange: z.string(),
  at: z.number(),
  seller: playerSchema,
  buyer: playerSchema,
  item: itemAssetSchema,
  quantity: z.int(),
  price: z.int().describe('Coins for one unit.'),
  usual: z.number(),
  basis: z.enum(['sales', 'value']).describe("Whether `usual` comes from others' sales or is the item's value."),
});
export type OddSale = z.infer<typeof oddSaleSchema>;

const oddPricesSchema = z.object({
  kind: z.literal('prices'),
  suspects: pair.describe('Who gained, and who lost.'),
  count: z.int().describe('Of the sales.'),
  worth,
  sales: z.array(oddSaleSchema).describe('The largest first.'),
  ...span,
});
export type OddPrices = z.infer<typeof oddPricesSchema>;

const activitySchema = z.enum(['fight', 'gather', 'raid', 'daily']);
export type Activity = z.infer<typeof activitySchema>;

const machinePlaySchema = z.object({
  kind: z.literal('machine'),
  suspects: z.tuple([playerSchema]),
  activity: activitySchema,
  sign: z.enum(['clockwork', 'tireless', 'sleepless']),
  count: z.int().describe('Of the acts in the longest such stretch, from `first` to `last`.'),
  stretches: z.int(),
  everySeconds: z.number().describe('The median time between two acts.'),
  spreadSeconds: z.number().describe('The narrowest range that holds four in five of those times.'),
  longestPauseSeconds: z.number(),
  ...span,
});
export type MachinePlay = z.infer<typeof machinePlaySchema>;

const findingSchema = z.discriminatedUnion('kind', [
  funnelSchema,
  tradedWinsSchema,
  oddPricesSchema,
  machinePlaySchema,
]);
export type Finding = z.infer<typeof findingSchema>;

export const reportSchema = z.object({
  days: z.int(),
  since: z.number().describe('Later than `days` ago if it stopped short.'),
  until: z.number(),
  events: z.int().describe('How many were read for the window.'),
  stoppedShort: z.enum(['size', 'time']).nullable().describe('The limit that kept it from reading the whole window.'),
  shortHistory: z
    .boolean()
    .describe('A limit cut the days before it, which tell who is new and what prices are usual.'),
  rows: z.array(findingSchema).describe('By kind, and the strongest of each first.'),
  omitted: z.int().describe(`Findings beyond the ${MAX_FINDINGS_OF_A_KIND} of each kind.`),
});
export type Report = z.infer<typeof reportSchema>;

/** Everyone in a finding, its suspects first. */
export function namedIn(finding: Finding): PlayerId[] {
  const others = finding.kind === 'funnel' ? [finding.onward ?? [], finding.feeders].flat() : [];
  return [...new Set([...finding.suspects, ...others.map(({ player }) => player)])];
}
