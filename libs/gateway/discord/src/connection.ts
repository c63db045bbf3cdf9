import { MINUTE, SECOND } from '@fragua/kernel';
import { type Log, metrics, sample, StartError } from '@fragua/runtime';
import {
  type APIGatewaySessionStartLimit,
  Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  REST,
  RESTEvents,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { allShards, type Shards } from './config';
import { reasonOf } from './failures';
import { measuredRequest } from './measured-rest';

const FIRST_WAIT = 2 * SECOND;
const LONGEST_WAIT = 10 * MINUTE;
/** A session that lasted this long was a good one, so the next wait starts short again. */
const STEADY = 10 * MINUTE;

const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN. Reset the token on the developer portal's Bot page and copy it whole.";
export const NO_CONTENT =
  'The Message Content intent is off, so "!" commands cannot be read; slash commands and "@bot command" work. ' +
  "Switch it on in the developer portal's Bot page and restart.";

const gatewayInfoSchema = z.object({
  shards: z.int().min(1),
  session_start_limit: z.object({ total: z.number(), remaining: z.number(), reset_after: z.number() }),
});

export interface Login {
  readonly token: string;
  readonly api?: string;
  readonly shards?: Shards;
}

export interface Session {
  readonly client: Client<true>;
  readonly shards: Shards;
}

export interface Listener {
  /** Called before each login, as a new login is a new client. */
  attach(client: Client): void;
  ready(session: Session): void;
}

/**
 * Discord resets a token that logs in too often in a day. Once half of the logins are gone the rest are spread over
 * the time that is left, which also slows a program that is restarted in a loop.
 */
export function loginDelay(limit: Omit<APIGatewaySessionStartLimit, 'max_concurrency'>, shards: number): number {
  const { total, remaining, reset_after: resetAfter } = limit;
  return remaining - shards >= total / 2 ? 0 : Math.ceil(resetAfter * Math.min(1, shards / Math.max(1, remaining)));
}

/** discord.js drops its token at the first 401. A token that was really reset also closes the socket, which stops the bot. */
class SteadyRest extends REST {
  override setToken(token: string | null): this {
    return token === null ? this : super.setToken(token);
  }
}

/** Keeps the bot logged in. discord.js resumes a dropped socket by itself; this takes over when it gives up. */
export class Connection {
  /** For every request of ours. It outlives a client, so that a reply on its way survives a new login. */
  readonly rest: REST;
  client?: Client;
  session?: Session;
  readsContent = true;
  private readonly token: string;
  private readonly stopping = new AbortController();
  private running?: Promise<void>;
  private readonly stopSampling = sample(() => {
    for (const kind of ['held', 'rejected']) metrics.discordLimits(0, { kind });
    // The ping is negative, or not a number, until the first heartbeat has been answered.
    const ping = this.session?.client.ws.ping ?? NaN;
    const connected = metrics.discordConnected(Number(this.session !== undefined), {});
    return ping >= 0 ? [connected, metrics.discordPing(ping / SECOND, {})] : [connected];
  });

  constructor(
    private readonly login: Login,
    private readonly log: Log,
  ) {
    this.token = login.token.replace(/^Bot\s+/i, '');
    this.rest = new SteadyRest(this.restOptions()).setToken(this.token);
    this.rest.on(RESTEvents.RateLimited, () => metrics.discordLimits(1, { kind: 'held' }));
  }

  /** Resolves when logged in, or with the reason why that will take longer. Rejects if it never can. */
  start(listener: Listener): Promise<string | undefined> {
    return new Promise((resolve, reject) => {
      let told = false;
      const tell = (problem?: string): void => {
        if (told && problem) this.log.warn({ reason: problem }, 'not connected to Discord; trying again');
        told = true;
        resolve(problem);
      };
      this.running = this.run(listener, tell).catch((error: unknown) => {
        if (told) this.log.error({ reason: reasonOf(error) }, 'the bot has stopped');
        reject(error);
      });
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.stopSampling();
    await this.running;
    this.rest.clearHashSweeper();
    this.rest.clearHandlerSweeper();
  }

  private async run(listener: Listener, tell: (problem?: string) => void): Promise<void> {
    if (!/^[!-~]+$/.test(this.token)) throw new StartError(BAD_TOKEN);
    for (let failures = 0; !this.stopping.signal.aborted;) {
      const began = performance.now();
      const end = await this.hold(listener, tell).catch((error: unknown) =>
        error instanceof DiscordAPIError && error.status === 401
          ? GatewayCloseCodes.AuthenticationFailed
          : reasonOf(error),
      );
      if (end === undefined) return;
      if (end === GatewayCloseCodes.AuthenticationFailed) throw new StartError(BAD_TOKEN);
      if (end === GatewayCloseCodes.ShardingRequired && this.login.shards)
        throw new StartError('Discord needs more shards for this bot; raise DISCORD_SHARD_COUNT.');
      if (end === GatewayCloseCodes.DisallowedIntents && this.readsContent) {
        this.readsContent = false;
        this.log.warn(NO_CONTENT);
        continue;
      }
      tell(typeof end === 'string' ? end : `Discord closed the connection with ${end}`);
      if (performance.now() - began > STEADY) failures = 0;
      await this.pause(Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** failures++));
    }
  }

  /** One login, until it ends: with a close code, with a reason, or with nothing if we are stopping. */
  private async hold(listener: Listener, tell: (problem?: string) => void): Promise<number | string | undefined> {
    const { signal } = this.stopping;
    const info = gatewayInfoSchema.parse(await this.rest.get(Routes.gatewayBot(), { signal }));
    const shards = this.login.shards ?? allShards(info.shards);
    const delay = loginDelay(info.session_start_limit, shards.ids.length);
    if (delay > 0) {
      tell(`few of the day's logins are left, so the next waits ${Math.ceil(delay / SECOND)} s`);
      await this.pause(delay);
    }
    if (signal.aborted) return undefined;

    const client = (this.client = this.newClient(shards));
    const over = new AbortController();
    try {
      return await new Promise((resolve) => {
        signal.addEventListener('abort', () => resolve(undefined), { signal: over.signal });
        client.on(Events.ShardDisconnect, ({ code }) => resolve(code));
        client.once(Events.ClientReady, (ready) => {
          this.session = { client: ready, shards };
          this.log.info({ shards: shards.ids, of: shards.count }, 'connected to Discord');
          listener.ready(this.session);
          tell();
        });
        listener.attach(client);
        client.login(this.token).catch((error: unknown) => resolve(reasonOf(error)));
      });
    } finally {
      over.abort();
      this.session = undefined;
      await client.destroy();
    }
  }

  private newClient({ ids, count }: Shards): Client {
    const { Guilds, GuildMessages, MessageContent } = GatewayIntentBits;
    const isSelf = ({ id, client }: { id: string; client: Client }): boolean => id === client.user?.id;
    const warn = (error: Error): void => this.log.warn({ reason: reasonOf(error) }, 'the Discord client had an error');
    return new Client({
      intents: [Guilds, GuildMessages, ...(this.readsContent ? [MessageContent] : [])],
      shards: ids,
      shardCount: count,
      rest: this.restOptions(),
      allowedMentions: { parse: [] },
      enforceNonce: true,
      // Each event says who its member is and which roles they have now, so a cache could only be staler.
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        GuildMemberManager: { maxSize: 1, keepOverLimit: isSelf },
        UserManager: { maxSize: 1, keepOverLimit: isSelf },
      }),
    })
      .on(Events.Error, warn)
      .on(Events.ShardError, warn);
  }

  private restOptions(): Partial<RESTOptions> {
    const { api } = this.login;
    return { makeRequest: measuredRequest, ...(api !== undefined && { api: api.replace(/\/+$/, '') }) };
  }

  private async pause(milliseconds: number): Promise<void> {
    await sleep(milliseconds, undefined, { signal: this.stopping.signal }).catch(() => undefined);
  }
}
