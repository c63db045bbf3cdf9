import type { Lifetime } from '@fragua/runtime';
import type { GatewayConfig } from './config';
import { startDiscord } from './discord';
import type { Gateway } from './gateway';
import { startHttp } from './http';

/** Opens the gateway to HTTP and Discord. Returns what to tell whoever started it. */
export async function serve(gateway: Gateway, config: GatewayConfig, lifetime: Lifetime): Promise<string> {
  const http = await startHttp(gateway, config, lifetime);
  const discord = await startDiscord(gateway, config, lifetime);
  return ['', `Fragua is running at ${http.url}`, '', ...http.howToPlay, '', ...discord, ''].join('\n');
}
