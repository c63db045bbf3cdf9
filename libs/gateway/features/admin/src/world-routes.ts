import { MAX_FILE_BYTES } from '@fragua/content';
import { WORLD_SECTIONS, worldSchema } from '@fragua/contracts';
import { readSettingsAtHand, settingsAtHandSchema } from '@fragua/gateway/core';
import { GUILD, route } from '@fragua/gateway/http';
import {
  exportWorld,
  importWorld,
  installStarterWorld,
  saveDefinition,
  savedSchema,
  saveSchema,
  starterReviewSchema,
} from '@fragua/gateway/worlds';
import { findingSchema } from '@fragua/kernel';
import { z } from 'zod';

const TAG = 'world';

const storedSchema = z.record(
  z.enum(WORLD_SECTIONS),
  z.object({ added: z.int(), updated: z.int(), unchanged: z.int() }),
);

const upload = route({
  id: 'importWorld',
  method: 'POST',
  path: `${GUILD}/world`,
  tag: TAG,
  summary: 'Imports a world file, adding and updating.',
  description: 'The body is the file itself, JSON or YAML, whatever its content type. It is checked whole first.',
  access: 'admin',
  right: 'content',
  input: z.instanceof(Uint8Array),
  takesFile: true,
  maxBytes: MAX_FILE_BYTES,
  reply: z.object({
    stored: storedSchema,
    warnings: z.array(findingSchema),
  }),
  refusals: ['invalid_world', 'too_many_entries', 'world_full', 'too_heavy', 'import_incomplete', 'role_forbidden'],
  run: ({ api, bearer, guild, id, input, language }) =>
    importWorld(api.gateway, { guild, actor: bearer.actor, id }, input, language),
});

const starter = route({
  id: 'installStarterWorld',
  method: 'POST',
  path: `${GUILD}/world/starter`,
  tag: TAG,
  summary: "Adds what the guild lacks of the starter world, in the guild's language.",
  description: 'What an admin has edited or retired stays as it is.',
  access: 'admin',
  right: 'content',
  input: z.object({ update: z.boolean().default(false).describe('Also updates the entries that nobody has edited.') }),
  reply: starterReviewSchema.extend({ stored: storedSchema }),
  refusals: ['revision_conflict', 'too_many_entries', 'world_full', 'import_incomplete'],
  run: ({ api, bearer, guild, id, input }) =>
    installStarterWorld(api.gateway, { guild, actor: bearer.actor, id }, input),
});

const save = route({
  id: 'saveEntry',
  method: 'POST',
  path: `${GUILD}/world/save`,
  tag: TAG,
  summary: 'Saves one entry with the checks of an import, unless someone else has saved it first.',
  access: 'admin',
  right: 'content',
  input: saveSchema,
  reply: savedSchema,
  mayDefer: true,
  refusals: ['invalid_world', 'revision_conflict', 'too_many_entries', 'world_full', 'too_heavy', 'role_forbidden'],
  run: ({ api, bearer, guild, id, input, language }) =>
    saveDefinition(api.gateway, { guild, actor: bearer.actor, id }, input, language),
});

const download = route({
  id: 'exportWorld',
  method: 'GET',
  path: `${GUILD}/world`,
  tag: TAG,
  summary: "Exports the guild's settings and content as a world file.",
  access: 'observe',
  input: z.object({}),
  reply: worldSchema,
  run: ({ api, guild }) => exportWorld(api.gateway, guild),
});

const settings = route({
  id: 'getSettings',
  method: 'GET',
  path: `${GUILD}/settings`,
  tag: TAG,
  summary: 'Every setting of the guild. To change some, import a file that holds only `settings`.',
  description: 'While `progress` is down its settings are left out.',
  access: 'guild',
  input: z.object({}),
  reply: settingsAtHandSchema,
  run: ({ api, guild }) => readSettingsAtHand(api.gateway, guild),
});

export const worldRoutes = [upload, starter, save, download, settings];
