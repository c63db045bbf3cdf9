import { urlSchema } from '@fragua/runtime';
import { z } from 'zod';

export const discordConfigFields = {
  DISCORD_TOKEN: z.string().optional(),
  DISCORD_API_URL: urlSchema(/^https?:\/\//, 'https://discord.com/api').optional(),
};
