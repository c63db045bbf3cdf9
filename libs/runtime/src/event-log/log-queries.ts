import {
  type Answer,
  type Contract,
  type ContractFor,
  Contracts,
  done,
  type GuildId,
  type InputOf,
  type Instant,
  type ReplyOf,
  type ServiceName,
  serviceNameSchema,
  SERVICES,
} from '@fragua/kernel';
import { z } from 'zod';
import type { Bus } from '../bus/bus';
import { call } from '../bus/caller';
import { Outage } from '../failure';
import { invalidInput } from '../service/requests';
import {
  type EventLog,
  type HeadsQuery,
  headsQuerySchema,
  type LogHead,
  logHeadSchema,
  type LogPage,
  logPageSchema,
  type LogQuery,
  logQuerySchema,
  type LogSource,
} from './event-log';

const ASK_TIMEOUT = 3000;
/** For a query that is about no guild. */
const NO_GUILD = 'none';

/** What every service answers of its log and its checkpoints, to the others and to the gateway. */
function queriesOf(service: ServiceName): {
  read: ContractFor<LogQuery, LogPage>;
  heads: ContractFor<HeadsQuery, LogHead[]>;
  passed: ContractFor<{ source: ServiceName }, number | null>;
} {
  const contracts = new Contracts(service);
  const access = 'service';
  return {
    read: contracts.query('log.read', {
      summary: "A page of a guild's log.",
      access,
      input: logQuerySchema,
      reply: logPageSchema,
    }),
    heads: contracts.query('log.heads', {
      summary: "Where each guild's log ends.",
      access,
      input: headsQuerySchema,
      reply: z.array(logHeadSchema),
    }),
    passed: contracts.query('log.passed', {
      summary: "How far all of its reactions have come in a guild's log of that source; null if none follows it.",
      access,
      input: z.object({ source: serviceNameSchema }),
      reply: z.int().nullable(),
    }),
  };
}

type LogQueries = ReturnType<typeof queriesOf>;

export const LOG_CONTRACTS: readonly Contract[] = SERVICES.flatMap((service) => Object.values(queriesOf(service)));

/** Another service's log, over the bus. Its methods throw `Outage` when that service does not answer. */
export class RemoteLog implements LogSource {
  private readonly queries: LogQueries;

  constructor(
    private readonly bus: Bus,
    service: ServiceName,
  ) {
    this.queries = queriesOf(service);
  }

  read(guild: GuildId, query: LogQuery): Promise<LogPage> {
    return this.ask(this.queries.read, guild, query);
  }

  heads(query: HeadsQuery): Promise<LogHead[]> {
    return this.ask(this.queries.heads, NO_GUILD, query);
  }

  passed(guild: GuildId, source: ServiceName): Promise<number | null> {
    return this.ask(this.queries.passed, guild, { source });
  }

  private async ask<C extends Contract>(query: C, guild: GuildId, input: InputOf<C>): Promise<ReplyOf<C>> {
    const reply = await call(this.bus, query, { guild, actor: { role: 'service' } }, input, ASK_TIMEOUT);
    if (reply.status === 'done') return reply.data;
    throw new Outage(`${query.service} did not answer ${query.name}`, false);
  }
}

export type LogAnswerer = (guild: GuildId, input: unknown) => Promise<Answer<unknown>>;

/** By the name of its query. These are asked every few seconds, so they are neither traced nor counted as commands. */
export function logAnswerers(
  service: ServiceName,
  log: LogSource,
  passed: RemoteLog['passed'],
): Map<string, LogAnswerer> {
  const queries = queriesOf(service);
  const entry = <I>(
    { name, input: schema }: ContractFor<I, unknown>,
    run: (guild: GuildId, input: I) => Promise<unknown>,
  ): [string, LogAnswerer] => [
    name,
    async (guild, input) => {
      const parsed = schema.safeParse(input);
      return parsed.success ? done(await run(guild, parsed.data)) : invalidInput(parsed.error);
    },
  ];
  return new Map([
    entry(queries.read, (guild, query) => log.read(guild, query)),
    entry(queries.heads, (_guild, query) => log.heads(query)),
    entry(queries.passed, (guild, { source }) => passed(guild, source)),
  ]);
}

/** Removes what is old and every reaction has passed. A service that does not answer may have some, so it keeps all. */
export async function pruneLog(source: ServiceName, log: EventLog, bus: Bus, before: Instant): Promise<void> {
  const followers = new Set(SERVICES.map((service) => new RemoteLog(bus, service)));
  for (const guild of await log.guildsOlderThan(before)) {
    let least = Number.MAX_SAFE_INTEGER;
    for (const follower of followers) {
      const passed = await follower.passed(guild, source);
      if (passed === null) followers.delete(follower);
      else least = Math.min(least, passed);
    }
    await log.prune(guild, before, least);
  }
}
