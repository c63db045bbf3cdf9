import {
  amountSchema,
  goodsSchema,
  itemAssetSchema,
  pageFields,
  pagingFields,
  playerSchema,
  typedNameSchema,
} from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

export const processKindSchema = z.enum(['craft', 'smelt']);
export type ProcessKind = z.infer<typeof processKindSchema>;

/** The terms of crafting or smelting one unit. */
export const processSchema = z.object({
  kind: processKindSchema,
  item: itemAssetSchema.describe('The item that the command names: what is crafted, or what is smelted.'),
  product: itemAssetSchema,
  inputs: goodsSchema.describe('What one unit consumes, fuel included.'),
  seconds: z.number(),
  successRate: z.number(),
  level: z.int(),
});
export type Process = z.infer<typeof processSchema>;

export const jobSchema = z.object({
  job: z.int().describe("Its number, which is never used again in this player's workshop."),
  kind: processKindSchema,
  product: itemAssetSchema,
  quantity: z.int(),
  finished: z.int().describe('Units whose time is up. Whether they succeeded is not known until the job ends.'),
  successRate: z.number(),
  startedAt: z.number(),
  endsAt: z.number(),
});
export type Job = z.infer<typeof jobSchema>;

/** What came of the units that were finished. */
export const yieldSchema = z.object({ made: z.int(), failed: z.int() });
export type Yield = z.infer<typeof yieldSchema>;

const order = z.object({
  item: typedNameSchema,
  quantity: amountSchema.default(1),
  batches: z.int().min(0).optional().describe('From the recipe query. Refused as stale if another batch came between.'),
});

const batchSchema = z.object({
  exchange: z.string(),
  kind: processKindSchema,
  product: itemAssetSchema,
  quantity: z.int(),
  spent: goodsSchema,
  job: jobSchema.nullable().describe('The job that was started, if the work takes time.'),
  result: yieldSchema.nullable().describe('What came of it, if it takes none.'),
});
export type Batch = z.infer<typeof batchSchema>;

const batchRefusals = [
  'unknown_item',
  'ambiguous',
  'not_enough',
  'bag_full',
  'balance_limit',
  'too_many_jobs',
  'stale',
] as const;

export const craft = contracts.command('craft', {
  summary: 'Crafts an item from its recipe. Each unit rolls on its own; with a crafting time, it starts a job.',
  access: 'player',
  input: order,
  reply: batchSchema,
  refusals: [...batchRefusals, 'not_craftable', 'level_too_low'],
});

export const smelt = contracts.command('smelt', {
  summary: 'Smelts an item, burning fuel. With a smelting time, it starts a job.',
  access: 'player',
  input: order,
  reply: batchSchema,
  refusals: [...batchRefusals, 'not_smeltable'],
});

export const jobs = contracts.query('jobs', {
  summary: "A player's running jobs, the first to end first.",
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object({ ...pageFields(jobSchema), total: z.int(), maxJobs: z.int() }),
});

const endedJobSchema = yieldSchema.extend({
  exchange: z.string(),
  job: z.int(),
  kind: processKindSchema,
  product: itemAssetSchema,
  refunded: goodsSchema,
});
export type EndedJob = z.infer<typeof endedJobSchema>;

export const cancelJob = contracts.command('cancelJob', {
  summary: 'Ends a job early: delivers the finished units and refunds the rest. A lone job need not be named.',
  access: 'player',
  input: z.object({
    job: z.int().min(0).optional(),
    item: typedNameSchema.optional().describe('What the job makes or smelts, in place of its number.'),
  }),
  reply: endedJobSchema,
  refusals: ['no_job', 'which_job', 'unknown_item', 'ambiguous'],
});

export const jobFinished = contracts.event(
  'job_finished',
  'A timed job ended, and its goods are in the bag.',
  endedJobSchema.extend({ player: playerSchema, cancelled: z.boolean() }),
);

export const batchMade = contracts.event(
  'batch_made',
  'A player crafted or smelted something that takes no time, and has the goods.',
  batchSchema
    .pick({ exchange: true, kind: true, product: true })
    .extend({ player: playerSchema, ...yieldSchema.shape }),
);
