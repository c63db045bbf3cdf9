import type { Gateway } from '@fragua/gateway/core';
import type { Lifetime } from '@fragua/runtime';
import { chosenShards, type DiscordConfig } from './config';

const HOW_TO_CONNECT =
  "Discord: not connected. To play there, put your bot's token in .env as DISCORD_TOKEN (see docs/operators/bot.md).";

/** Discord waits 3 s for the first response to an interaction. */
const DEFER_AFTER = 1500;

/**
 * Logs in if there is a token. Returns the lines to show to whoever started the program.
 * @param patience the milliseconds after which an interaction is deferred
 */
export async function startDiscord(
  gateway: Gateway,
  config: DiscordConfig,
  lifetime: Lifetime,
  patience: () => number = () => DEFER_AFTER,
): Promise<string[]> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = config;
  if (token === undefined) return [HOW_TO_CONNECT];
  const shards = chosenShards(config);
  // discord.js takes a while to load, and much memory.
  const { startBot } = await import('./start-bot');
  return startBot(gateway, { token, api, shards }, lifetime, patience);
}
