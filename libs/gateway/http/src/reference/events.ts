import type { PublicEvent } from '@fragua/kernel';
import { publishedEventSchema, subjects } from '@fragua/runtime';
import { z } from 'zod';
import type { JsonSchema } from '../requests/shape';
import { published } from './components';

export const eventListSchema = z.object({
  events: z.array(
    z.object({
      type: z.string(),
      version: z.int(),
      service: z.string(),
      summary: z.string(),
      subject: z.string().describe('The NATS subject; `*` stands for the guild.'),
      schema: z.string().describe('The path of its JSON Schema.'),
    }),
  ),
});

export function listingOf(event: PublicEvent): z.infer<typeof eventListSchema>['events'][number] {
  const { name, version, service, summary } = event;
  const subject = subjects.event({ type: name, version, guild: '*' });
  return { type: name, version, service, summary, subject, schema: `/schemas/events/${name}.v${version}.json` };
}

/** The schema of a whole message: the envelope and its data. */
export function eventJsonSchema({ name, version, summary, data }: PublicEvent): JsonSchema {
  const message = publishedEventSchema
    .extend({ type: z.literal(name), version: z.literal(version), data })
    .meta({ title: name, description: summary });
  return published(z.toJSONSchema(message, { unrepresentable: 'any' }), 'output');
}
