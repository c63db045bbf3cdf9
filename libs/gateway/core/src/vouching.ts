import { economy, type GatewaySettings, inventory, match, refuse, RIGHT_SETTINGS } from '@fragua/contracts';
import {
  type Answer,
  type Contract,
  done,
  type MemberFacts,
  type PlayerId,
  type Reply,
  type TransferRules,
} from '@fragua/kernel';
import { call } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Outgoing } from './command-hooks';
import { GuildSettings } from './guild-settings';
import { youngUntil } from './identity/account-age';
import { People } from './identity/people';
import { GatewayParts } from './parts';
import { Servers } from './servers';

export function hasTransferRules(settings: GatewaySettings): boolean {
  return settings.transferMinLevel > 1 || settings.transferMinAccountDays > 0 || settings.transferDailyLimit !== null;
}

export function takesMemberFacts(contract: Contract): boolean {
  return contract === economy.buy || contract === economy.collect;
}

/** Tells the services what only the gateway knows: a guild's transfer rules, which accounts are too young, and who has which role. */
@Injectable()
export class Vouching {
  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(People) private readonly people: People,
    @Inject(GuildSettings) private readonly settings: GuildSettings,
    @Inject(Servers) private readonly servers: Servers,
  ) {}

  /** A surface that has just seen the member's roles puts them in the call. Only a claim is worth asking Discord for. */
  async factsFor({ contract, caller: { guild, actor, member } }: Outgoing): Promise<MemberFacts | undefined> {
    if (contract === economy.buy) {
      const rules = this.servers.roleRulesOf(guild);
      const settings = rules && (await this.settings.of(guild));
      const isStaffs = (role: string): boolean => RIGHT_SETTINGS.some((name) => settings?.[name] === role);
      return { ...member, grantable: rules?.grantable.filter((role) => !isStaffs(role)) };
    }
    if (member?.worn || actor.player === undefined) return member;
    const user = (await this.people.behind(guild, [actor.player])).get(actor.player)?.user;
    const membership = user === undefined ? undefined : await this.servers.membershipOf(guild, user);
    return membership && { worn: [...membership.roles] };
  }

  async rulesFor(request: Outgoing): Promise<Answer<TransferRules | undefined>> {
    const { guild } = request.caller;
    const settings = await this.settings.of(guild);
    if (!hasTransferRules(settings)) return done(undefined);
    const { transferMinLevel: minLevel, transferMinAccountDays: days, transferDailyLimit: dailyLimit } = settings;
    const senders = days > 0 ? await this.sendersOf(request) : done([]);
    if (senders.status === 'refused') return senders;
    const people = await this.people.behind(guild, senders.data);
    const now = this.parts.clock.now();
    const accounts = senders.data.map((player) => ({
      player,
      youngUntil: youngUntil(people.get(player)?.user ?? '', days, now),
    }));
    return done({ minLevel, minAccountDays: days, dailyLimit, accounts });
  }

  /** Whoever accepts a trade or a duel makes its proposer send too, and need not name them. */
  private async sendersOf({ contract, caller: { guild, actor }, input }: Outgoing): Promise<Answer<PlayerId[]>> {
    const is = (other: Contract): boolean => contract === other;
    if (is(economy.allowance)) return done([economy.allowance.input.safeParse(input).data?.player ?? []].flat());
    const { player } = actor;
    if (player === undefined) return done([]);
    const { bus } = this.parts;
    const caller = { guild, actor: { role: 'service', player } } as const;
    const including = <T>(reply: Reply<T>, others: (data: T) => PlayerId[]): Answer<PlayerId[]> => {
      if (reply.status === 'pending') return refuse('unavailable', { service: contract.service });
      return reply.status === 'done' ? done([player, ...others(reply.data)]) : reply;
    };
    if (is(inventory.acceptTrade))
      return including(await call(bus, inventory.trades, caller, {}), ({ trades }) => trades.map(({ from }) => from));
    if (is(match.acceptChallenge))
      return including(await call(bus, match.challengers, caller, { player }), ({ players }) => players);
    return done([player]);
  }
}
