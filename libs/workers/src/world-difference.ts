import { CONTENT_KINDS, type World, WORLD_SECTIONS } from '@fragua/contracts';
import { type ContentKind, differences, differenceSchema, findingSchema } from '@fragua/kernel';
import { z } from 'zod';

const sectionSchema = z.enum(WORLD_SECTIONS);

export const worldDifferenceSchema = z.object({
  added: z.array(z.object({ section: sectionSchema, key: z.string() })).describe('New, or back from retirement.'),
  updated: z.array(z.object({ section: sectionSchema, key: z.string(), changes: z.array(differenceSchema) })),
  unchanged: z.int(),
  settings: z.array(differenceSchema),
  warnings: z.array(findingSchema),
});
export type WorldDifference = z.infer<typeof worldDifferenceSchema>;

/** An import only adds and updates, so what the file lacks is no difference. */
export function worldDifference(current: World, file: World): Omit<WorldDifference, 'warnings'> {
  const settings = differences(current.settings, { ...current.settings, ...file.settings });
  const found: Omit<WorldDifference, 'warnings'> = { added: [], updated: [], unchanged: 0, settings };
  for (const section of WORLD_SECTIONS) {
    const kind: ContentKind = CONTENT_KINDS[section];
    const stored = new Map<string, unknown>(current[section].map((entry) => [kind.identify(entry).key, entry]));
    for (const entry of file[section]) {
      const { key } = kind.identify(entry);
      const changes = stored.has(key) ? differences(stored.get(key), entry) : undefined;
      if (!changes) found.added.push({ section, key });
      else if (changes.length > 0) found.updated.push({ section, key, changes });
      else found.unchanged++;
    }
  }
  return found;
}
