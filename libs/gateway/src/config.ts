import { configSchema } from '@fragua/runtime';
import type { z } from 'zod';
import { discordConfigFields } from './discord/config';
import { httpConfigFields } from './http/config';

export const gatewayConfigSchema = configSchema.extend({ ...discordConfigFields, ...httpConfigFields });
export type GatewayConfig = z.infer<typeof gatewayConfigSchema>;
