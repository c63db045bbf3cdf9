import { mobSchema, mobStatsSchema, worldSchema } from '@fragua/contracts';
import { deckFileSchema } from '@fragua/engine';
import { MAX_ENTRIES } from '@fragua/kernel';
import { z } from 'zod';

/** A mob written with `stats`, which needs no `tier`. */
export const statsMobSchema = mobSchema.omit({ base: true }).extend({
  tier: mobSchema.shape.tier.default(1).describe('Raises HP through scaling.hpMultiplierPerTier.'),
  stats: mobStatsSchema.describe('Its stats at area level 1.'),
});

export const mobFileSchema = z.union([mobSchema, statsMobSchema]);

/** A world as files write it, where `worldSchema` is the one normal form that they are read into. */
export const worldFileSchema = worldSchema.extend({
  mobs: z.array(mobFileSchema).max(MAX_ENTRIES).optional().describe('Enemies, with base and tier or with stats.'),
  decks: z.array(deckFileSchema).max(MAX_ENTRIES).optional().describe('Decks for duels.'),
});
