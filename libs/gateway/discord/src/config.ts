import { StartError, urlSchema } from '@fragua/runtime';
import { z } from 'zod';

const MAX_SHARDS = 4096;
const SHARD_LIST = 'must list shard ids or ranges, like 0,1 or 0-3';
const SHARD_COUNT = `must be a whole number from 1 to ${MAX_SHARDS}`;

function idsIn(list: string): number[] {
  const ids = list.split(',').flatMap((part) => {
    const [first = 0, last = first] = part.split('-').map(Number);
    return last < first ? [NaN] : Array.from({ length: last - first + 1 }, (_, place) => first + place);
  });
  return [...new Set(ids)].sort((a, b) => a - b);
}

export const discordConfigFields = {
  DISCORD_TOKEN: z.string().optional(),
  DISCORD_API_URL: urlSchema(/^https?:\/\//, 'https://discord.com/api').optional(),
  DISCORD_SHARDS: z
    .string()
    .regex(/^\d{1,4}(-\d{1,4})?(\s*,\s*\d{1,4}(-\d{1,4})?)*$/, SHARD_LIST)
    .transform(idsIn)
    .refine((ids) => ids.every(Number.isInteger), SHARD_LIST)
    .optional(),
  DISCORD_SHARD_COUNT: z
    .string()
    .regex(/^\d+$/, SHARD_COUNT)
    .transform(Number)
    .pipe(z.number().min(1, SHARD_COUNT).max(MAX_SHARDS, SHARD_COUNT))
    .optional(),
};
export type DiscordConfig = z.infer<z.ZodObject<typeof discordConfigFields>>;

/** The shards that one gateway holds, of `count` in all. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

export function allShards(count: number): Shards {
  return { ids: Array.from({ length: count }, (_, id) => id), count };
}

/** Nothing when Discord is left to say how many there are. */
export function chosenShards({ DISCORD_SHARDS: ids, DISCORD_SHARD_COUNT: count }: DiscordConfig): Shards | undefined {
  if (ids === undefined) return count === undefined ? undefined : allShards(count);
  if (count === undefined) throw new StartError('DISCORD_SHARDS needs DISCORD_SHARD_COUNT, the same in every gateway.');
  const stray = ids.find((id) => id >= count);
  if (stray !== undefined)
    throw new StartError(`DISCORD_SHARDS names shard ${stray}, but ${count} shards run from 0 to ${count - 1}.`);
  return { ids, count };
}
