import { crafting, refuse } from '@fragua/contracts';
import {
  type Answer,
  done,
  type ExchangeKind,
  type Goods,
  handle,
  MINUTE,
  type PlayerId,
  readCatalogue,
  type Refusal,
  sumGoods,
  type Work,
} from '@fragua/kernel';
import { meansFor, whyNotMake, whyTooLow } from './means';
import { findMutation, findPair, joins, mutations } from './mutations';
import { mutationTerms } from './terms';
import { type MutationQuote, type Workshop, workshops } from './workshop';

const QUOTE_LIFE = 15 * MINUTE;

const outcomeSchema = crafting.mutationTried.data.pick({ outcome: true });

export const mutating: ExchangeKind<crafting.MutationTerms & { readonly player: PlayerId }> = {
  name: 'mutation',
  async decide(work, { id, terms: { player, from, to, successRate, keepOnFail }, taken }) {
    const workshop = await work.load(workshops, player);
    const succeeded = workshop.random().chance(successRate);
    workshop.append({ type: 'MutationRolled', exchange: id, succeeded });
    if (succeeded)
      return done({ gives: [{ player, goods: [{ asset: to, quantity: 1 }] }], result: { outcome: 'mutated' } });
    if (!keepOnFail) return done({ result: { outcome: 'lost' } });
    // The cost may hold more copies of the same item. Those are spent, and the best one is the one that was kept.
    const copies = taken(player).filter(({ asset }) => asset === from);
    const best = copies.toSorted((a, b) => (a.wear ?? 0) - (b.wear ?? 0)).slice(0, 1);
    return done({
      gives: [{ player, goods: best.map((lot) => ({ ...lot, quantity: 1 })) }],
      result: { outcome: 'kept' },
    });
  },
  closed(work, { id, terms: { player, from, to, cost }, outcome }) {
    if (outcome.status === 'done')
      work.announce(crafting.mutationTried, {
        exchange: id,
        player,
        from,
        to,
        cost,
        ...outcomeSchema.parse(outcome.data),
      });
  },
};

function takenBy({ from, cost }: crafting.MutationTerms): Goods {
  return sumGoods([{ asset: from, quantity: 1 }], cost);
}

async function whyNotMutate(work: Work, terms: crafting.MutationTerms): Promise<Refusal | undefined> {
  const means = await meansFor(work, takenBy(terms));
  if (means.status === 'refused') return means;
  return (
    (await whyTooLow(work, terms.level)) ??
    whyNotMake(work, means.data, takenBy(terms), [{ asset: terms.to, quantity: 1 }])
  );
}

/** A button names its quote. A typed word means whichever is open. */
function openQuote({ quote }: Workshop, now: number, number?: number): Answer<MutationQuote> {
  if (quote && now < quote.lapsesAt && (number ?? quote.number) === quote.number) return done(quote);
  return number === undefined ? refuse('nothing_to_confirm', {}) : refuse('stale', {});
}

export const mutatingHandlers = [
  handle(crafting.quoteMutation, async (work, { item, result }) => {
    const found = await findMutation(work, item, result);
    if (found.status === 'refused') return found;
    const { key, revision, definition } = found.data;
    const terms = mutationTerms(definition);
    const obstacle = await whyNotMutate(work, terms);
    if (obstacle) return obstacle;
    const workshop = await work.load(workshops, work.player);
    const quote = { number: workshop.state.lastQuote + 1, mutation: key, revision, lapsesAt: work.now + QUOTE_LIFE };
    workshop.append({ type: 'MutationQuoted', quote });
    return done({ ...terms, quote: quote.number, lapsesAt: quote.lapsesAt });
  }),

  handle(crafting.confirmMutation, async (work, { quote: number, item, result }) => {
    const { player } = work;
    const pair = await findPair(work, item, result);
    if (pair.status === 'refused') return pair;
    const workshop = await work.load(workshops, player);
    const quote = openQuote(workshop.state, work.now, number);
    if (quote.status === 'refused') return quote;
    // Editing or retiring a mutation makes a new revision.
    const entry = (await readCatalogue(work, mutations)).get(quote.data.mutation);
    if (entry?.revision !== quote.data.revision) return refuse('stale', {});
    if (!joins(entry.definition, pair.data)) return refuse('nothing_to_confirm', {});
    const terms = mutationTerms(entry.definition);
    const obstacle = await whyNotMutate(work, terms);
    if (obstacle) return obstacle;

    // Used up before anything is taken, so that the second of two clicks opens no exchange at all.
    workshop.append({ type: 'MutationConfirmed', quote: quote.data.number });
    const exchange = work.open(mutating, { takes: [{ player, goods: takenBy(terms) }], terms: { ...terms, player } });
    return done({ exchange, from: terms.from, to: terms.to, cost: terms.cost, outcome: null });
  }),

  handle(crafting.declineMutation, async (work, { quote: number }) => {
    const workshop = await work.load(workshops, work.player);
    const quote = openQuote(workshop.state, work.now, number);
    if (quote.status === 'refused') return quote;
    workshop.append({ type: 'MutationDeclined', quote: quote.data.number });
    return done({ quote: quote.data.number });
  }),
];
