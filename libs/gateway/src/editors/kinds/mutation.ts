import { mutationReferences } from '@fragua/analysis';
import { crafting, type Mutation, mutationSchema } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import { type Description, input } from '../description';
import { cost, itemKey } from '../inputs/goods';
import { chance, line, yesOrNo } from '../inputs/plain';

export const mutationEditor: Description<Mutation> = {
  kind: 'mutation',
  content: crafting.mutations,
  schema: mutationSchema,
  identity: ['from_item', 'to_item'],
  standIns: { from_item: 'new.from', to_item: 'new.to' },
  sections: [
    [
      {
        name: 'base',
        path: [],
        json: 'patch',
        inputs: [
          input('from_item', itemKey),
          input('to_item', itemKey),
          input('success_rate', chance),
          input('keep_on_fail', yesOrNo),
        ],
      },
      {
        name: 'requirements',
        path: ['requirements'],
        inputs: [
          { name: 'cost', path: ['requirements'], notation: cost },
          { name: 'minPlayerLevel', path: ['requirements', 'level'], notation: line },
        ],
      },
    ],
  ],
  references: mutationReferences,
  headline: ({ say }, mutation, missing) => ({
    title: (['from_item', 'to_item'] as const)
      .map((end) => (missing.includes(end) ? '…' : say.asset(itemAsset(mutation[end]))))
      .join(' → '),
  }),
};
