import { economy, refuse } from '@fragua/contracts';
import {
  type Aggregate,
  type Answer,
  bySchema,
  done,
  type ExchangeKind,
  exchanges,
  handle,
  type Refusal,
  storedEvent,
  type Work,
} from '@fragua/kernel';
import { z } from 'zod';
import { arrivals } from './balance-import';
import { customers, sales } from './offer';
import { reversalOf, spentSince } from './reversal';
import { patrons } from './role-sales';

/** `exchange` is the undo itself. Only one that an earlier version made has a `reason`, which no erasure can clear. */
const exchangeUndone = storedEvent('ExchangeUndone', {
  exchange: z.string(),
  at: z.number(),
  by: bySchema,
  reason: z.string().optional(),
});
export type ExchangeUndone = z.infer<typeof exchangeUndone>;

/** The stream's id is the exchange that is undone. Every undo of it appends here, so only one of them can be made. */
export const reversals: Aggregate<ExchangeUndone | null, ExchangeUndone> = {
  name: 'reversal',
  events: [exchangeUndone],
  initial: null,
  evolve: (_state, event) => event,
};

async function alreadyUndone(work: Work, { exchange, at, by, reason }: ExchangeUndone): Promise<Refusal> {
  if (reason === undefined) return refuse('already_undone', { exchange, at, by });
  const terms = economy.reversalSchema.safeParse((await work.read(exchanges, exchange)).opened?.terms).data;
  const players = [...(terms?.takes ?? []), ...(terms?.gives ?? [])].map(({ player }) => player);
  return refuse('already_undone', { exchange, at, by, reason, players: [...new Set(players)] });
}

export const undoing: ExchangeKind<economy.Reversal & Pick<ExchangeUndone, 'by'>> = {
  name: 'undo',
  async decide(work, { id: exchange, terms: { undoes, cause, takes, restocks, role, by } }) {
    const stream = await work.load(reversals, undoes);
    if (stream.state) return alreadyUndone(work, stream.state);
    stream.append({ type: 'ExchangeUndone', exchange, at: work.now, by });
    if (restocks) {
      const { offer, buyer, quantity } = restocks;
      (await work.load(sales, offer)).append({ type: 'OfferRestocked', offer, buyer, quantity, exchange, undoes });
      (await work.load(customers, buyer)).append({ type: 'OfferReturned', offer, quantity });
      if (role?.seconds === null)
        (await work.load(patrons, buyer)).append({ type: 'RoleReturned', role: role.id, exchange: undoes });
    }
    for (const { player } of cause === 'import' ? takes : [])
      (await work.load(arrivals, player)).append({ type: 'ImportUndone', exchange });
    return done({});
  },
  closed(work, { id, terms, outcome }) {
    if (outcome.status === 'done') work.announce(economy.exchangeUndone, { ...terms, exchange: id });
  },
};

async function quoteUndo(work: Work, exchange: string): Promise<Answer<economy.Reversal>> {
  const earlier = await work.read(reversals, exchange);
  if (earlier) return alreadyUndone(work, earlier);
  const reversal = await reversalOf(work, exchange);
  if (reversal.status === 'refused') return reversal;
  const spent = await spentSince(work, reversal.data.takes);
  if (spent.status === 'refused') return spent;
  return spent.data.length > 0 ? refuse('already_spent', { spent: spent.data }) : reversal;
}

export const undoHandlers = [
  handle(economy.previewUndo, (work, { exchange }) => quoteUndo(work, exchange)),

  // What goes back is a refund, so it lands even in a full bag.
  handle(economy.undo, async (work, { exchange }) => {
    const reversal = await quoteUndo(work, exchange);
    if (reversal.status === 'refused') return reversal;
    const { takes, gives } = reversal.data;
    const terms = { ...reversal.data, by: work.actor.player };
    return done({ ...reversal.data, exchange: work.open(undoing, { takes, gives, by: terms.by, terms }) });
  }),
];
