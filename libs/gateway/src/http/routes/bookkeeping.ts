import { MAX_FILE_BYTES } from '@fragua/analysis';
import { z } from 'zod';
import { previewImport, worldDifferenceSchema } from '../../guilds/world-difference';
import { GUILD, route } from '../route';

const FILE = {
  method: 'POST',
  access: 'admin',
  input: z.instanceof(Uint8Array),
  takesFile: true,
  maxBytes: MAX_FILE_BYTES,
} as const;

const diffWorld = route({
  ...FILE,
  id: 'diffWorld',
  path: `${GUILD}/world/diff`,
  tag: 'world',
  summary: 'What importing a world file would change, field by field. It stores nothing.',
  reply: worldDifferenceSchema,
  refusals: ['invalid_world'],
  run: ({ api, guild, input, language }) => previewImport(api.gateway, guild, input, language),
});

export const bookkeepingRoutes = [diffWorld];
