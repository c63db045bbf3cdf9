import type { Mutation } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import type { Touches } from '../description';

export const mutationTouches: Touches<Mutation> = {
  headline: ({ say }, mutation, missing) => ({
    title: (['from_item', 'to_item'] as const)
      .map((end) => (missing.includes(end) ? '…' : say.asset(itemAsset(mutation[end]))))
      .join(' → '),
  }),
};
