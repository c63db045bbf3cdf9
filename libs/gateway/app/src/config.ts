import { discordConfigFields } from '@fragua/gateway/discord';
import { httpConfigFields } from '@fragua/gateway/http';
import { configSchema } from '@fragua/runtime';
import type { z } from 'zod';

export const gatewayConfigSchema = configSchema.extend({ ...discordConfigFields, ...httpConfigFields });
export type GatewayConfig = z.infer<typeof gatewayConfigSchema>;
