import { z } from 'zod';
import { type Catalogue, type Content, type ContentEvent, WHOLE_GUILD } from './content';
import type { PublicEvent } from './contract';
import { bySchema } from './ids';
import type { Work } from './work';

/** An import of thousands of entries becomes several events, each of which fits in a message. */
const ENTRIES_PER_EVENT = 200;

const contentChangeSchema = z.object({
  section: z.string().describe('The section of a world file, such as `items`.'),
  entries: z
    .array(z.object({ key: z.string(), revision: z.int(), retired: z.boolean() }))
    .describe(`Up to ${ENTRIES_PER_EVENT}.`),
  by: bySchema,
});

export const contentChanged: PublicEvent<typeof contentChangeSchema> = {
  kind: 'event',
  service: 'any',
  name: 'content_changed',
  version: 1,
  summary: 'Entries of one kind were added, edited, retired or brought back.',
  data: contentChangeSchema,
  staff: true,
};

/** Appends a change of content, and announces it. */
export async function changeContent<T>(
  work: Work,
  content: Content<T>,
  ...events: readonly ContentEvent<T>[]
): Promise<Catalogue<T>> {
  const stream = await work.load(content, WHOLE_GUILD);
  stream.append(...events);
  const entries = events.flatMap((event) =>
    event.type === 'ContentDefined'
      ? event.entries.map(({ key, revision, retired }) => ({ key, revision, retired }))
      : [{ key: event.key, revision: event.revision, retired: true }],
  );
  while (entries.length > 0)
    work.announce(contentChanged, {
      section: content.name,
      entries: entries.splice(0, ENTRIES_PER_EVENT),
      by: work.actor.player,
    });
  return stream.state;
}
