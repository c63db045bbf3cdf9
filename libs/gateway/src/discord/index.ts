import type { Lifetime } from '@fragua/runtime';
import type { GatewayConfig } from '../config';
import type { Gateway } from '../gateway';

/** Logs in if there is a token. Returns the lines to show to whoever started the program. */
export function startDiscord(_gateway: Gateway, _config: GatewayConfig, _lifetime: Lifetime): Promise<string[]> {
  return Promise.resolve([]);
}
