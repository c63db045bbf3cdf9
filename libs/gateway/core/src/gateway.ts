import { refuse, takesTransferRules } from '@fragua/contracts';
import {
  type Actor,
  type Answer,
  type ChatHints,
  type Contract,
  type GuildId,
  type InputOf,
  type Reply,
  type ReplyOf,
} from '@fragua/kernel';
import { type Bus, type Call, call, type Clock, type Database, type Log } from '@fragua/runtime';
import { Inject, Injectable, type Type } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { sql } from 'kysely';
import { CleanUps } from './clean-ups';
import { CommandHooks, explained } from './command-hooks';
import { GuildSettings } from './guild-settings';
import { Hasher } from './hasher';
import { People, stringsIn } from './identity/people';
import { barStandIns } from './identity/stand-in';
import { type EmbeddedStore, GatewayParts } from './parts';
import { ServiceWatch } from './service-watch';
import { asToldTo, lacking } from './staff/rights';
import { takesMemberFacts, Vouching } from './vouching';

/** What Discord and HTTP share: the way to the services, and the gateway's own tables. */
@Injectable()
export class Gateway implements GatewayParts {
  readonly database: Database;
  readonly bus: Bus;
  readonly log: Log;
  readonly clock: Clock;
  readonly embedded?: EmbeddedStore;
  private readonly services: ServiceWatch;

  constructor(
    @Inject(GatewayParts) { database, bus, log, clock, embedded }: GatewayParts,
    @Inject(People) readonly people: People,
    @Inject(GuildSettings) readonly settings: GuildSettings,
    @Inject(CleanUps) readonly cleanUps: CleanUps,
    @Inject(CommandHooks) private readonly hooks: CommandHooks,
    @Inject(Vouching) private readonly vouching: Vouching,
    @Inject(Hasher) private readonly hasher: Hasher,
    @Inject(ModuleRef) private readonly modules: ModuleRef,
  ) {
    this.database = database;
    this.bus = bus;
    this.log = log;
    this.clock = clock;
    this.embedded = embedded;
    this.services = new ServiceWatch(bus, log);
  }

  /** A provider of any of its modules. Commands and routes are plain values in a table, so none is injected into them. */
  get<T>(provider: Type<T>): T {
    return this.modules.get(provider, { strict: false });
  }

  async call<C extends Contract>(contract: C, caller: Call, input: InputOf<C>): Promise<Reply<ReplyOf<C>>> {
    const { actor } = caller;
    const tooWeak = contract.access === 'admin' && actor.role === 'admin' && lacking(actor, contract.right);
    if (tooWeak) return tooWeak;
    const send = async (): Promise<Reply<ReplyOf<C>>> => {
      const reply = await this.callVouched(contract, { ...caller, actor: asToldTo(contract, actor) }, input);
      return reply.status === 'refused' ? this.hooks.detailed(caller.guild, reply) : reply;
    };
    if (contract.kind !== 'command') return send();
    const barred = barStandIns(contract, caller, stringsIn(input), this.clock.now());
    const command = { contract, caller, input };
    const veto = await this.hooks.vetoOf(command);
    if (!veto) return barred ?? this.hooks.around(command, send);
    const vetoed = { ...caller, actor: asToldTo(contract, actor), veto: veto.refusal };
    return explained(barred ? veto.refusal : await call(this.bus, contract, vetoed, input), veto);
  }

  private async callVouched<C extends Contract>(
    contract: C,
    { member: seen, ...plain }: Call,
    input: InputOf<C>,
  ): Promise<Reply<ReplyOf<C>>> {
    const caller = takesMemberFacts(contract)
      ? { ...plain, member: await this.vouching.factsFor({ contract, caller: { ...plain, member: seen }, input }) }
      : plain;
    if (!takesTransferRules(contract)) return call(this.bus, contract, caller, input);
    const rules = await this.vouching.rulesFor({ contract, caller, input });
    return rules.status === 'refused'
      ? rules
      : call(this.bus, contract, { ...caller, transferRules: rules.data }, input);
  }

  /** A query, which is never pending. Without an actor the gateway asks in its own name. */
  async ask<C extends Contract>(
    query: C,
    guild: GuildId,
    input: InputOf<C>,
    actor: Actor = { role: 'service' },
    chat?: ChatHints,
  ): Promise<Answer<ReplyOf<C>>> {
    const reply = await this.call(query, { guild, actor, chat }, input);
    return reply.status === 'pending' ? refuse('unavailable', { service: query.service }) : reply;
  }

  hash(...parts: readonly (string | number)[]): string {
    return this.hasher.hash(...parts);
  }

  async isReady(): Promise<boolean> {
    try {
      if (this.embedded?.isShortOfDisk()) return false;
      const canServe = await this.services.canServe();
      await sql`select 1`.execute(this.database);
      return canServe;
    } catch {
      return false;
    }
  }
}
