import { type Log, messageOf, systemCode } from '@fragua/runtime';
import { DiscordAPIError, HTTPError, RESTJSONErrorCodes } from 'discord.js';

export { RESTJSONErrorCodes as Code };

/** Whether Discord refused a request with one of these codes. */
export function refusedWith(error: unknown, ...codes: readonly RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** The HTTP status with which Discord refused a request. An outage or a rate limit is no refusal. */
export function refusalStatus(error: unknown): number | undefined {
  return error instanceof DiscordAPIError ? error.status : undefined;
}

/** A request's URL holds ids and tokens and its body may hold a hand, so neither is logged. */
export function reasonOf(error: unknown): string {
  if (error instanceof DiscordAPIError) return `Discord answered ${error.status} (${error.code}): ${messageOf(error)}`;
  if (error instanceof HTTPError) return `Discord answered ${error.status}`;
  return messageOf(error);
}

/** Discord and the network fail in the ordinary course of things. Anything else is a bug. */
export function logFailure(log: Log, what: string, error: unknown): void {
  const outside =
    error instanceof DiscordAPIError ||
    error instanceof HTTPError ||
    systemCode(error) !== undefined ||
    (error instanceof Error && error.name === 'AbortError');
  if (outside) log.warn({ reason: reasonOf(error) }, what);
  else log.error({ err: error }, what);
}
