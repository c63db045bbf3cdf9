import { goodsSchema, itemAssetSchema, pageFields, pagingFields, playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

export const mutationTermsSchema = z.object({
  from: itemAssetSchema,
  to: itemAssetSchema,
  cost: goodsSchema.describe('Spent whatever the outcome, besides the item itself.'),
  level: z.int(),
  successRate: z.number(),
  keepOnFail: z.boolean(),
});
export type MutationTerms = z.infer<typeof mutationTermsSchema>;

export const mutationsOf = contracts.query('mutationsOf', {
  summary: 'The mutations from an item, and then those that lead to it.',
  access: 'guild',
  input: z.object({ item: z.string().max(200).describe('Its exact key.'), ...pagingFields }),
  reply: z.object({ ...pageFields(mutationTermsSchema), total: z.int() }),
});

const obstacles = ['unknown_item', 'ambiguous', 'level_too_low', 'not_enough', 'bag_full', 'balance_limit'] as const;

export const quoteMutation = contracts.command('quoteMutation', {
  summary: "Shows a mutation's cost and odds, to be confirmed. It spends nothing, and replaces any earlier quote.",
  access: 'player',
  input: z.object({ item: typedNameSchema, result: typedNameSchema.optional() }),
  reply: mutationTermsSchema.extend({ quote: z.int(), lapsesAt: z.number() }),
  refusals: [...obstacles, 'not_mutable', 'which_mutation'],
});

const quote = z.int().min(0).optional().describe('The number of the quote. Left out, the one that is open.');

const attemptSchema = z.object({
  exchange: z.string(),
  from: itemAssetSchema,
  to: itemAssetSchema,
  cost: goodsSchema,
  outcome: z.enum(['mutated', 'kept', 'lost']),
});

export const confirmMutation = contracts.command('confirmMutation', {
  summary: 'Tries the quoted mutation, once, if its terms have not changed. The most worn copy is used.',
  access: 'player',
  input: z.object({
    quote,
    item: typedNameSchema.optional().describe('If given, the quote must be for this item.'),
    result: typedNameSchema.optional().describe('If given, the quote must be for this result.'),
  }),
  reply: attemptSchema.extend({ outcome: attemptSchema.shape.outcome.nullable().describe('Null while pending.') }),
  refusals: [...obstacles, 'stale', 'nothing_to_confirm'],
});

export const declineMutation = contracts.command('declineMutation', {
  summary: 'Drops the quoted mutation.',
  access: 'player',
  input: z.object({ quote }),
  reply: z.object({ quote: z.int() }),
  refusals: ['stale', 'nothing_to_confirm'],
});

export const mutationTried = contracts.event(
  'mutation_tried',
  'A player tried a mutation.',
  attemptSchema.extend({ player: playerSchema }),
);
