import { z } from 'zod';
import { type Aggregate, type Packings, storedEvent, type Upcast } from './aggregate';
import type { Answer } from './decision';
import {
  type ExchangeDecided,
  type ExchangeEvent,
  exchangeEvents,
  type ExchangeOpened,
  slipSchema,
  type StopMade,
} from './exchange';
import { packedOpening } from './exchange-packing';

/** What one service knows of an exchange. Away from home that is only its own stops. */
export interface Exchange {
  readonly opened?: ExchangeOpened;
  readonly decided?: ExchangeDecided;
  /** By the step at which a slip arrived, what came of it. */
  readonly stops: ReadonlyMap<number, StopMade>;
  readonly closed: boolean;
}

/** Schema 1 kept the whole slip that left. */
const stopWithSlip = storedEvent('StopMade', { step: z.int(), next: slipSchema });

/** What earlier stops took does no harm among this one's. */
const withoutSlip: Upcast = (event) => {
  const { type, step, next } = stopWithSlip.parse(event);
  const { cause, taken, refusal } = next;
  return { type, step, cause, taken, ...(refusal && { refusal }) };
};

export const exchanges: Aggregate<Exchange, ExchangeEvent> = {
  name: 'exchange',
  events: exchangeEvents,
  upcasts: { StopMade: [withoutSlip] },
  formerEvents: [stopWithSlip],
  packings: { ExchangeOpened: packedOpening } satisfies Packings<ExchangeEvent>,
  initial: { stops: new Map(), closed: false },
  isSpent: ({ opened, closed }) => closed || !opened,
  evolve({ opened, decided, stops, closed }, event) {
    switch (event.type) {
      case 'ExchangeOpened':
        return { opened: event, decided: event.decided, stops, closed: event.closed ?? false };
      case 'ExchangeAccepted':
      case 'ExchangeRefused':
        return { opened, decided: event, stops, closed };
      case 'StopMade':
        return { opened, decided, stops: new Map(stops).set(event.step, event), closed };
      case 'ExchangeClosed':
        return { opened, decided, stops, closed: true };
    }
  },
};

/** Nothing until the exchange has closed. */
export function outcomeOf({ closed, decided }: Exchange): Answer<Record<string, unknown>> | undefined {
  if (!closed || !decided) return undefined;
  return decided.type === 'ExchangeRefused' ? decided.refusal : { status: 'done', data: decided.result };
}
