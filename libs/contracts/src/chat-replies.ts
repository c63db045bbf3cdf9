import { languageSchema, needSchema } from '@fragua/kernel';
import { z } from 'zod';
import { viewSchema } from './chat-view';
import { currencyLookSchema } from './content/currencies';
import { optionalTopicSchema } from './content/optional-topics';

export const TOPICS = ['player', 'shop', 'items', 'fights', 'workshop', 'duels', 'admin'] as const;
export type Topic = (typeof TOPICS)[number];

export const chatReplySchema = z.object({
  status: z.enum(['done', 'refused', 'pending']),
  code: z.string().optional().describe('The code of a refusal.'),
  data: z.unknown().describe("The service's reply, or the refusal's details."),
  view: viewSchema,
});

export const noticeSchema = z.object({
  id: z.string().describe('The same if a notice comes twice.'),
  type: z.string().describe('The public event that caused it.'),
  user: z.string().describe('For one to everyone, the user whose notices were asked for, or else empty.'),
  at: z.number().describe('When that happened.'),
  quiet: z
    .literal(true)
    .optional()
    .describe('Its user needs no telling: it only brings their other screens up to date.'),
  everyone: z.literal(true).optional().describe('It is for the whole guild.'),
  view: viewSchema,
});

export const commandSchema = z.object({
  id: z.string(),
  name: z.string(),
  aliases: z.array(z.string()),
  phrases: z
    .array(z.string())
    .optional()
    .describe('For a command in a group, its names of two words, in any language.'),
  topic: z.enum(TOPICS),
  admin: z.boolean(),
  right: needSchema.optional().describe("The right that an admin's command takes."),
  summary: z.string(),
  usage: z.string(),
  example: z.string().optional().describe('Arguments, as they would follow the name.'),
  args: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      description: z.string(),
      kind: z.string().describe('Such as `item`, `amount`, `player`, `cell`, `choice`, `text` or `file`.'),
      required: z.boolean(),
      completed: z.boolean().describe('Whether the completion route knows its kind.'),
      choices: z.array(z.string()).optional(),
    }),
  ),
});

export const commandListSchema = z.object({
  language: languageSchema,
  prefix: z.string(),
  commands: z.array(commandSchema).describe('Of a topic that is off, only those that finish or show something.'),
  disabledTopics: z.array(optionalTopicSchema),
  currencies: z
    .object({ coins: currencyLookSchema, gems: currencyLookSchema })
    .describe("The guild's own names; null where it has none."),
});

export const completionSchema = z.object({ label: z.string(), value: z.string() });
