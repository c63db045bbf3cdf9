import { inventory, match } from '@fragua/contracts';
import { type Contract, type GuildId, type Instant, type PlayerId, type Reply, SECOND } from '@fragua/kernel';
import { type Bus, call, type Call, newId } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { CleanUps } from '../clean-ups';
import { GatewayParts } from '../parts';
import { Resumable } from '../resumable';
import { tablesOfGateway } from '../tables';
import { Blocklist, inForce } from './blocklist';
import { Exclusions } from './exclusions';

/** By then every gateway knows of a block, and the commands that passed one before it did have arrived. */
const SETTLING = 30 * SECOND;

/** Something that a player leaves open for others to take. */
interface OfferKind {
  readonly takenBy: readonly Contract[];
  withdraw(bus: Bus, caller: Call, player: PlayerId): Promise<Reply<unknown>>;
}

const OFFER_KINDS: readonly OfferKind[] = [
  {
    takenBy: [inventory.buyListing, inventory.buyCheapest],
    withdraw: (bus, caller, player) => call(bus, inventory.closeStalls, caller, { players: [player], why: 'removed' }),
  },
  {
    takenBy: [inventory.acceptTrade],
    withdraw: (bus, caller, player) => call(bus, inventory.withdrawTrades, caller, { player }),
  },
  {
    takenBy: [match.acceptChallenge],
    withdraw: (bus, caller, player) => call(bus, match.withdrawChallenges, caller, { player }),
  },
];

export interface Unsettled {
  readonly guild: GuildId;
  readonly holder: PlayerId;
  readonly at: Instant;
}

/**
 * Withdraws a blocked player's listings, proposals and challenges: at once, and again when the block has settled. The
 * block's own row says what is left to do, so an outage or a crash only delays it.
 */
@Injectable()
export class Withdrawals extends Resumable {
  constructor(
    @Inject(GatewayParts) protected readonly parts: GatewayParts,
    @Inject(Blocklist) private readonly blocklist: Blocklist,
    @Inject(Exclusions) private readonly exclusions: Exclusions,
    @Inject(CleanUps) cleanUps: CleanUps,
  ) {
    super(cleanUps, "blocked players' offers could not be withdrawn");
  }

  /** With a service down, it leaves the block due. */
  async settle({ guild, holder, at }: Unsettled): Promise<void> {
    const isLast = Math.abs(this.parts.clock.now() - at) >= SETTLING;
    if (!(await this.withdraw(OFFER_KINDS, guild, [holder]))) return;
    await tablesOfGateway(this.parts.database)
      .updateTable('blocks')
      .set({ due: isLast ? null : at + SETTLING })
      .where(({ and }) => and({ guild, holder, at }))
      .execute();
    if (isLast) this.blocklist.announceChange(guild);
  }

  /** Makes sure that a command finds no blocked player's offer to take. False if their service does not answer. */
  async clearWayFor(contract: Contract, guild: GuildId): Promise<boolean> {
    const kinds = OFFER_KINDS.filter(({ takenBy }) => takenBy.includes(contract));
    if (kinds.length === 0) return true;
    const holders = (await this.unsettled(guild)).map(({ holder }) => holder);
    return this.withdraw(kinds, guild, holders);
  }

  protected catchUp(): Promise<void> {
    return this.settleAll().catch((error: unknown) => {
      this.expectWork();
      throw error;
    });
  }

  private async settleAll(): Promise<void> {
    const waiting = await this.unsettled();
    if (waiting.length > 0) this.expectWork();
    const now = this.parts.clock.now();
    await Promise.all(waiting.filter(({ due }) => due <= now || due > now + SETTLING).map((row) => this.settle(row)));
    if (!(await this.exclusions.tell())) this.expectWork();
  }

  private unsettled(guild?: GuildId): Promise<(Unsettled & { due: Instant })[]> {
    const all = tablesOfGateway(this.parts.database)
      .selectFrom('blocks')
      .select(['guild', 'holder', 'at', 'due'])
      .where('due', 'is not', null)
      .where('holder', 'is not', null)
      .where(inForce(this.parts.clock.now()))
      .$narrowType<{ holder: PlayerId; due: Instant }>();
    return (guild === undefined ? all : all.where('guild', '=', guild)).execute();
  }

  private async withdraw(kinds: readonly OfferKind[], guild: GuildId, players: readonly PlayerId[]): Promise<boolean> {
    const caller = (): Call => ({ guild, actor: { role: 'service' }, id: newId() });
    const replies = await Promise.all(
      kinds.flatMap((kind) => players.map((player) => kind.withdraw(this.parts.bus, caller(), player))),
    );
    return replies.every(({ status }) => status === 'done');
  }
}
