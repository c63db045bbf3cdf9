import { z } from 'zod';
import { WORLD_SECTIONS } from './kinds';

/** What the start of a link is to its end. A link runs the way that play does: from what is needed to what comes of it. */
const RELATIONS = [
  'meets',
  'boss',
  'drops',
  'gathers',
  'holds',
  'rewards',
  'sells',
  'ingredient',
  'smelts',
  'fuel',
  'mutates',
  'becomes',
  'pays',
  'opens',
  'tool',
  'goal',
  'unlocks',
  'raided',
  'card',
] as const;
export type Relation = (typeof RELATIONS)[number];

export const GRAPH_LIMITS = { nodes: 25_000, links: 100_000 };

const placeSchema = z.int().describe('A place in `nodes`.');

export const worldGraphSchema = z.object({
  nodes: z.array(
    z.object({
      section: z.enum(WORLD_SECTIONS),
      key: z.string(),
      name: z.string(),
      missing: z.literal(true).optional().describe('An entry names it, but it is retired or not defined.'),
    }),
  ),
  links: z
    .array(z.tuple([placeSchema, placeSchema, z.enum(RELATIONS)]))
    .describe('From what is needed, to what comes of it, and how.'),
  marks: z
    .array(
      z.object({
        sort: z.enum(['loop', 'dead_end', 'warning']),
        code: z.string(),
        message: z.string(),
        nodes: z.array(placeSchema).describe('The entry that it is about, then the rest of its loop. May be empty.'),
      }),
    )
    .describe('The warnings of the check.'),
  complete: z.boolean().describe(`False past ${GRAPH_LIMITS.nodes} nodes or ${GRAPH_LIMITS.links} links.`),
});
export type WorldGraph = z.infer<typeof worldGraphSchema>;
