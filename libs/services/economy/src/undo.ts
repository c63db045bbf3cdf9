import { economy, refuse } from '@fragua/contracts';
import {
  type Aggregate,
  type Answer,
  bySchema,
  done,
  type ExchangeKind,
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

/** A mention or a Discord id. Events are kept for ever, so they never hold one. */
const PERSON = /<@!?[\w-]+>|(?<!\w)@[\w-]+|(?<!\w)\d{17,20}(?!\w)/g;

/** `exchange` is the undo itself. */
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

function alreadyUndone({ exchange, at, by, reason }: ExchangeUndone): Refusal {
  return refuse('already_undone', { exchange, at, by, reason });
}

export const undoing: ExchangeKind<economy.Reversal & Pick<ExchangeUndone, 'by' | 'reason'>> = {
  name: 'undo',
  async decide(work, { id: exchange, terms: { undoes, cause, takes, restocks, role, by, reason } }) {
    const stream = await work.load(reversals, undoes);
    if (stream.state) return alreadyUndone(stream.state);
    stream.append({ type: 'ExchangeUndone', exchange, at: work.now, by, reason });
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
  if (earlier) return alreadyUndone(earlier);
  const reversal = await reversalOf(work, exchange);
  if (reversal.status === 'refused') return reversal;
  const spent = await spentSince(work, reversal.data.takes);
  if (spent.status === 'refused') return spent;
  return spent.data.length > 0 ? refuse('already_spent', { spent: spent.data }) : reversal;
}

export const undoHandlers = [
  handle(economy.previewUndo, (work, { exchange }) => quoteUndo(work, exchange)),

  // What goes back is a refund, so it lands even in a full bag.
  handle(economy.undo, async (work, { exchange, reason }) => {
    const reversal = await quoteUndo(work, exchange);
    if (reversal.status === 'refused') return reversal;
    const { takes, gives } = reversal.data;
    const terms = { ...reversal.data, by: work.actor.player, reason: reason?.replace(PERSON, '@…') || undefined };
    return done({ ...reversal.data, exchange: work.open(undoing, { takes, gives, by: terms.by, terms }) });
  }),
];
