import type { Lifetime } from '@fragua/runtime';
import type { GatewayConfig } from './config';
import { startDiscord } from './discord';
import type { Gateway } from './gateway';
import { startHttp } from './http';

/** Opens the gateway to HTTP and Discord. Returns what to tell whoever started it. */
export async function serve(gateway: Gateway, config: GatewayConfig, lifetime: Lifetime): Promise<string> {
  const http = await startHttp(gateway, config, lifetime);
  const discord = await startDiscord(gateway, config, lifetime);
  // A container's output is its log, and whoever set the token knows it.
  const logged = config.FRAGUA_API_TOKEN !== undefined && process.env.NODE_ENV === 'production';
  const howToPlay = logged ? ['To play in a browser, open it and paste FRAGUA_API_TOKEN.'] : http.howToPlay;
  return ['', `Fragua is running at ${http.url}`, '', ...howToPlay, '', ...discord, ''].join('\n');
}
