import { itemAssetSchema } from '@fragua/kernel';
import { z } from 'zod';

const aboutItem = z.object({ item: itemAssetSchema });

export const craftingRefusals = {
  not_craftable: aboutItem,
  not_smeltable: aboutItem,
  /** It has no mutation, or none into the `result` that was named. */
  not_mutable: aboutItem.extend({ result: itemAssetSchema.optional() }),
  too_many_jobs: z.object({ limit: z.int() }),
  /** No such job is running: there never was one, or it has been delivered or cancelled. */
  no_job: z.object({}),
  /** More than one job could be meant; these are their numbers. */
  which_job: z.object({ jobs: z.array(z.int()) }),
  /** The item mutates into several things; these are the first 25. */
  which_mutation: z.object({ item: itemAssetSchema, results: z.array(itemAssetSchema) }),
  /** A mutation was confirmed or declined whose terms the player has not just been shown. */
  nothing_to_confirm: z.object({}),
};
