import { inventory, refuse } from '@fragua/contracts';
import { type Aggregate, type EventOf, type Refusal, storedEvent } from '@fragua/kernel';
import { z } from 'zod';

const stallEvents = [
  storedEvent('StallStocked', { listing: z.string() }),
  storedEvent('StallCleared', { listing: z.string() }),
];

/** The ids of a player's open listings, the oldest first. The stream's id is the player, and it guards their limit. */
export const stalls: Aggregate<readonly string[], EventOf<typeof stallEvents>> = {
  name: 'stall',
  events: stallEvents,
  initial: [],
  evolve: (open, { type, listing }) =>
    type === 'StallStocked' ? [...open, listing] : open.filter((id) => id !== listing),
};

export function whyStallIsFull(open: readonly string[]): Refusal | undefined {
  const limit = inventory.MAX_LISTINGS;
  return open.length >= limit ? refuse('too_many_listings', { limit }) : undefined;
}
