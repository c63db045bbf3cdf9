import { type Gateway, OwnLog, StaffWatch } from '@fragua/gateway/core';
import { startDiscord } from '@fragua/gateway/discord';
import { type Http, serveHttp } from '@fragua/gateway/http';
import type { Lifetime } from '@fragua/runtime';
import type { GatewayConfig } from './config';
import { routeTable } from './features';

export function startHttp(
  gateway: Gateway,
  config: GatewayConfig,
  lifetime: Lifetime,
  webFolder?: string,
): Promise<Http> {
  return serveHttp(gateway, routeTable(), config, lifetime, webFolder);
}

/** Opens the gateway to HTTP and Discord. Returns what to tell whoever started it. */
export async function serve(gateway: Gateway, config: GatewayConfig, lifetime: Lifetime): Promise<string> {
  gateway.get(OwnLog).startScanning();
  gateway.get(StaffWatch).start();
  const http = await startHttp(gateway, config, lifetime);
  const discord = await startDiscord(gateway, config, lifetime);
  // A container's output is its log, and whoever set the token knows it.
  const logged = config.FRAGUA_API_TOKEN !== undefined && process.env.NODE_ENV === 'production';
  const howToPlay = logged ? ['To play in a browser, open it and paste FRAGUA_API_TOKEN.'] : http.howToPlay;
  return ['', `Fragua is running at ${http.url}`, '', ...howToPlay, '', ...discord, ''].join('\n');
}
