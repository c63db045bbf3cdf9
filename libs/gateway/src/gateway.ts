import {
  type Actor,
  type Answer,
  type Contract,
  type GuildId,
  HOUR,
  type InputOf,
  type Reply,
  type ReplyOf,
  SERVICES,
} from '@fragua/kernel';
import { refuse } from '@fragua/contracts';
import {
  type Bus,
  type Call,
  call,
  type Clock,
  type Database,
  type Lifetime,
  type Log,
  messageOf,
  migrate,
  storedSecret,
} from '@fragua/runtime';
import { sql } from 'kysely';
import { createHmac } from 'node:crypto';
import { LongActions } from './chat/long-actions';
import { forgetDrafts } from './editors/drafts';
import { GuildSettings } from './guilds/guild-settings';
import { forgetErasures } from './identity/erasure';
import { People, stringsIn } from './identity/people';
import { barStandIns } from './identity/stand-in';
import { GATEWAY_SCHEMA, gatewayMigrations } from './migrations';

const READY_TIMEOUT = 1500;

export interface GatewayParts {
  readonly database: Database;
  readonly bus: Bus;
  readonly log: Log;
  readonly clock: Clock;
}

/** What Discord and HTTP share: the way to the services, and the gateway's own tables. */
export class Gateway implements GatewayParts {
  readonly database: Database;
  readonly bus: Bus;
  readonly log: Log;
  readonly clock: Clock;
  readonly people: People;
  readonly settings: GuildSettings;
  readonly longActions: LongActions;
  private readonly chores: (() => Promise<unknown>)[] = [];

  private constructor(
    { database, bus, log, clock }: GatewayParts,
    private readonly secret: string,
  ) {
    this.database = database;
    this.bus = bus;
    this.log = log;
    this.clock = clock;
    this.people = new People(database, bus, clock, (guild, user) => this.hash('erased', guild, user));
    this.settings = new GuildSettings(database, bus, clock);
    this.longActions = new LongActions(database, clock);
    this.hourly(() => this.longActions.forgetOld());
    this.hourly(() => this.settings.forgetReceipts());
    this.hourly(() => forgetDrafts(this));
    this.hourly(() => forgetErasures(this));
  }

  static async open(parts: GatewayParts, lifetime: Lifetime): Promise<Gateway> {
    await migrate(parts.database, GATEWAY_SCHEMA, gatewayMigrations);
    const gateway = new Gateway(parts, await storedSecret(parts.database, GATEWAY_SCHEMA, 'ids'));
    const timer = setInterval(() => void gateway.doChores(), HOUR);
    lifetime.onEnd(() => clearInterval(timer));
    lifetime.onEnd(() => gateway.settings.stop());
    lifetime.onEnd(() => gateway.people.stop());
    return gateway;
  }

  call<C extends Contract>(contract: C, caller: Call, input: InputOf<C>): Promise<Reply<ReplyOf<C>>> {
    const barred = contract.kind === 'command' && barStandIns(contract, caller, stringsIn(input), this.clock.now());
    return barred ? Promise.resolve(barred) : call(this.bus, contract, caller, input);
  }

  /** A query, which is never pending. Without an actor the gateway asks in its own name. */
  async ask<C extends Contract>(
    query: C,
    guild: GuildId,
    input: InputOf<C>,
    actor: Actor = { role: 'service' },
  ): Promise<Answer<ReplyOf<C>>> {
    const reply = await this.call(query, { guild, actor }, input);
    return reply.status === 'pending' ? refuse('unavailable', { service: query.service }) : reply;
  }

  /** A keyed hash. Command ids are made with it, as a Discord message's id points to its author. */
  hash(...parts: readonly (string | number)[]): string {
    return createHmac('sha256', this.secret).update(JSON.stringify(parts)).digest('base64url').slice(0, 24);
  }

  /** Adds a clean-up, such as forgetting expired rows. */
  hourly(chore: () => Promise<unknown>): void {
    this.chores.push(chore);
  }

  async doChores(): Promise<void> {
    for (const chore of this.chores) {
      await chore().catch((error: unknown) => this.log.warn({ reason: messageOf(error) }, 'a clean-up failed'));
    }
  }

  async isReady(): Promise<boolean> {
    const probe = { name: 'ready', guild: 'none', actor: { role: 'service' }, input: null } as const;
    try {
      const replies = await Promise.all(SERVICES.map((service) => this.bus.request(service, probe, READY_TIMEOUT)));
      await sql`select 1`.execute(this.database);
      return replies.every((reply) => reply.status === 'done' && reply.data === true);
    } catch {
      return false;
    }
  }
}
