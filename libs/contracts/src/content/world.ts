import { type ContentKind, MAX_ENTRIES } from '@fragua/kernel';
import { z } from 'zod';
import { bySection, CONTENT_KINDS, type WorldSection } from './kinds';
import { namedSettingsSchema } from './settings';

export const WORLD_FORMAT = 1;

type Sections = { [S in WorldSection]: z.ZodPrefault<z.ZodArray<(typeof CONTENT_KINDS)[S]['schema']>> };

// Each section is a list of its own kind's schema, which a mapping over the kinds cannot tell the compiler.
const sections = bySection(({ schema, summary, maxEntries = MAX_ENTRIES }) =>
  z.array(schema).max(maxEntries).prefault([]).describe(summary),
) as Sections;

/** The normal form, which is itself a world file. */
export const worldSchema = z.object({
  format: z.literal(WORLD_FORMAT).default(WORLD_FORMAT).describe('The version of this format.'),
  exportedFrom: z.string().max(100).optional().describe('The guild whose roles and channels it names.'),
  settings: namedSettingsSchema.prefault({}).describe('Only the settings named here change.'),
  ...sections,
});
export type World = z.infer<typeof worldSchema>;
export type WorldInput = z.input<typeof worldSchema>;

export function keysOf(world: World, section: WorldSection): string[] {
  const kind: ContentKind = CONTENT_KINDS[section];
  return world[section].map((entry) => kind.identify(entry).key);
}
