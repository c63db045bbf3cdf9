import { playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { MAX_KEY_LENGTH, MAX_NAME_LENGTH } from '../content';
import { contracts } from './contracts';

export const MAX_TOOL_TYPES = 500;
export const MAX_TOOL_OPTIONS = 3;

const typeSchema = z.string().max(4 * MAX_NAME_LENGTH);

export const heldToolSchema = z.object({
  item: z.string(),
  type: z.string(),
  tier: z.int(),
  wear: z.int(),
  maxDurability: z.int().nullable(),
});
export type HeldTool = z.infer<typeof heldToolSchema>;

export const heldTools = contracts.query('heldTools', {
  summary: "For each of these types, the best unbroken tool in a player's bag, and the best broken one.",
  access: 'service',
  input: z.object({ player: playerSchema, types: z.array(typeSchema).max(MAX_TOOL_TYPES) }),
  reply: z.object({ tools: z.array(heldToolSchema) }),
});

export const suitableTools = contracts.query('suitableTools', {
  summary: `Up to ${MAX_TOOL_OPTIONS} tools that can be had for a level, the humblest first, and which of some others would do.`,
  access: 'service',
  input: z.object({ tool: typeSchema, minTier: z.int(), others: z.array(z.string().max(MAX_KEY_LENGTH)).max(10) }),
  reply: z.object({ options: z.array(z.string()), others: z.array(z.string()) }),
});
