import { crafting, inventory, type Mutation, refuse } from '@fragua/contracts';
import {
  activeEntries,
  type Answer,
  done,
  type Entry,
  handle,
  itemAsset,
  pageOf,
  readCatalogue,
  type Work,
} from '@fragua/kernel';
import { mutationTerms } from './terms';

const MAX_CHOICES = 25;

export const mutations = crafting.mutations.stream;

export interface Pair {
  readonly from?: string;
  readonly to?: string;
}

/** The keys behind the names that were typed. Both are looked up first, so that a wrong split of the words is `unknown_item`. */
export async function findPair(work: Work, item?: string, result?: string): Promise<Answer<Pair>> {
  const [from, to] = await Promise.all(
    [item, result].map(async (name) => (name === undefined ? undefined : work.ask(inventory.items.get, { name }))),
  );
  if (from?.status === 'refused') return from;
  if (to?.status === 'refused') return to;
  return done({ from: from?.data.key, to: to?.data.key });
}

export function joins({ from_item, to_item }: Mutation, { from = from_item, to = to_item }: Pair): boolean {
  return from === from_item && to === to_item;
}

export async function findMutation(work: Work, item: string, result?: string): Promise<Answer<Entry<Mutation>>> {
  const pair = await findPair(work, item, result);
  if (pair.status === 'refused') return pair;
  const { from = item, to } = pair.data;
  const all = activeEntries(await readCatalogue(work, mutations)).filter(({ definition }) =>
    joins(definition, { from }),
  );
  if (all.length === 0) return refuse('not_mutable', { item: itemAsset(from) });

  const keys = all.slice(0, inventory.MAX_LABELS).map(({ definition }) => definition.to_item);
  const labels = await work.ask(inventory.labels, { keys });
  if (labels.status === 'refused') return labels;
  const results = labels.data.items.filter(({ retired }) => !retired).slice(0, MAX_CHOICES);
  if (result === undefined && results.length > 1)
    return refuse('which_mutation', { item: itemAsset(from), results: results.map(({ key }) => itemAsset(key)) });
  // With no result that can be had, the first is taken, and then refused by name.
  const found = all.find(({ definition }) => joins(definition, { to: to ?? results[0]?.key }));
  return found
    ? done(found)
    : refuse('not_mutable', { item: itemAsset(from), result: to === undefined ? undefined : itemAsset(to) });
}

export async function mutationsAround(work: Work, key: string): Promise<crafting.MutationTerms[]> {
  const all = activeEntries(await readCatalogue(work, mutations)).map(({ definition }) => definition);
  return [{ from: key }, { to: key }].flatMap((pair) => all.filter((each) => joins(each, pair))).map(mutationTerms);
}

export const mutationsOf = handle(crafting.mutationsOf, async (work, { item, ...paging }) =>
  done(pageOf(await mutationsAround(work, item), paging)),
);
