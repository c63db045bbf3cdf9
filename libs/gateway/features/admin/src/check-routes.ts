import { forecastOptionsSchema, forecastSchema } from '@fragua/analysis';
import { MAX_FILE_BYTES } from '@fragua/content';
import { worldGraphSchema } from '@fragua/contracts';
import { GUILD, route } from '@fragua/gateway/http';
import { forecastGuild, onWorld, reviewWorld } from '@fragua/gateway/worlds';
import { findingSchema } from '@fragua/kernel';
import { z } from 'zod';

const ofGuild = { method: 'GET', tag: 'world', access: 'admin', right: 'either' } as const;
const ofFile = {
  method: 'POST',
  tag: 'world',
  access: 'admin',
  right: 'either',
  description: 'The body is the file itself, JSON or YAML, whatever its content type. Nothing is stored.',
  input: z.instanceof(Uint8Array),
  takesFile: true,
  maxBytes: MAX_FILE_BYTES,
} as const;
const reviewSchema = z.object({ warnings: z.array(findingSchema) });

export const balanceRoutes = [
  route({
    ...ofGuild,
    id: 'checkWorld',
    path: `${GUILD}/world/check`,
    summary:
      "Checks the guild's world for money loops, dead ends, quests that cannot be finished and mobs that are too hard.",
    input: z.object({}),
    reply: reviewSchema,
    refusals: ['too_heavy'],
    run: ({ api, guild, language }) => reviewWorld(api.gateway, guild, language),
  }),
  route({
    ...ofFile,
    id: 'checkWorldFile',
    path: `${GUILD}/world/check`,
    summary: 'The warnings that importing a file would bring.',
    reply: reviewSchema,
    refusals: ['invalid_world', 'too_heavy'],
    run: ({ api, guild, language, input }) => reviewWorld(api.gateway, guild, language, input),
  }),
  route({
    ...ofGuild,
    id: 'getWorldGraph',
    path: `${GUILD}/world/graph`,
    summary: "The guild's entries as a graph of what leads to what, with the check's warnings at their nodes.",
    input: z.object({}),
    reply: worldGraphSchema,
    refusals: ['too_heavy'],
    run: ({ api: { gateway }, guild, language }) =>
      onWorld(gateway, guild, (run, world) => run('graphStored', { world, language, now: gateway.clock.now() })),
  }),
  route({
    ...ofGuild,
    id: 'forecastWorld',
    path: `${GUILD}/world/forecast`,
    summary:
      "Plays the guild's world with seeded players: win rates, earnings, and time to each level, item and quest.",
    input: forecastOptionsSchema,
    reply: z.object({ forecast: forecastSchema }),
    refusals: ['forecast_running', 'too_heavy'],
    run: ({ api, guild, language, input }) => forecastGuild(api.gateway, guild, { ...input, language }),
  }),
  route({
    ...ofFile,
    id: 'forecastWorldFile',
    path: `${GUILD}/world/forecast`,
    summary: "Forecasts the guild's world as importing a file would leave it, and as it is.",
    query: forecastOptionsSchema,
    reply: z.object({ forecast: forecastSchema, before: forecastSchema }),
    refusals: ['invalid_world', 'too_heavy', 'forecast_running'],
    run: ({ api, guild, language, input, query }) =>
      forecastGuild(api.gateway, guild, { ...query, language, file: input }),
  }),
];
