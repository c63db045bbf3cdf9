import { type Aggregate, type EventOf, itemAssetSchema, storedEvent } from '@fragua/kernel';
import { z } from 'zod';

const luckEvents = [storedEvent('MissesCounted', { chest: itemAssetSchema, misses: z.int() })];

/** For each chest with a guarantee, a player's openings in a row that have not met it. Every such opening appends. */
export const luck: Aggregate<Readonly<Record<string, number>>, EventOf<typeof luckEvents>> = {
  name: 'luck',
  events: luckEvents,
  initial: {},
  evolve: (state, { chest, misses }) => ({ ...state, [chest]: misses }),
};
