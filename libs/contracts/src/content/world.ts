import { deckSchema } from '@fragua/engine';
import { MAX_ENTRIES } from '@fragua/kernel';
import { z } from 'zod';
import { areaSchema } from './area';
import { itemSchema } from './item';
import { mobSchema } from './mob';
import { mutationSchema } from './mutation';
import { offerSchema } from './offer';
import { namedSettingsSchema } from './settings';

export const WORLD_FORMAT = 1;

function section<T extends z.ZodType>(entry: T, description: string): z.ZodPrefault<z.ZodArray<T>> {
  return z.array(entry).max(MAX_ENTRIES).prefault([]).describe(description);
}

/** The normal form, which is itself a world file. */
export const worldSchema = z.object({
  format: z.literal(WORLD_FORMAT).default(WORLD_FORMAT).describe('The version of this format.'),
  settings: namedSettingsSchema.prefault({}).describe('Only the settings named here change.'),
  items: section(itemSchema, 'Things that players hold.'),
  offers: section(offerSchema, 'What the shop sells.'),
  mobs: section(mobSchema, 'Enemies.'),
  areas: section(areaSchema, 'Places to explore.'),
  mutations: section(mutationSchema, 'Ways to turn one item into another.'),
  decks: section(deckSchema, 'Decks for duels.'),
});
export type World = z.infer<typeof worldSchema>;
export type WorldInput = z.input<typeof worldSchema>;

export const WORLD_SECTIONS = ['items', 'offers', 'mobs', 'areas', 'mutations', 'decks'] as const;
export type WorldSection = (typeof WORLD_SECTIONS)[number];
