import { economy, progress, refuse } from '@fragua/contracts';
import type { Contract, GuildId, PlayerId, Refusal } from '@fragua/kernel';
import { Inject, Injectable } from '@nestjs/common';
import type { CommandHook, Outgoing, Veto } from '../command-hooks';
import { isPlayerId, People, stringsIn } from '../identity/people';
import { unlessOutage } from '../outages';
import { GatewayParts } from '../parts';
import { tablesOfGateway } from '../tables';
import { type Block, Blocklist, holds } from './blocklist';
import { Exclusions } from './exclusions';
import { Withdrawals } from './withdrawals';

/** What the gateway sends in its own name, for something that a player did. */
const ON_BEHALF: readonly Contract[] = [economy.rewardMessage];

function isPlayersCommand(contract: Contract): boolean {
  return contract.access === 'player' || contract.access === 'guild' || ON_BEHALF.includes(contract);
}

/** Refuses players' commands by or to someone who is blocked. What staff and the services do passes. */
@Injectable()
export class BlockGuard implements CommandHook {
  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(People) private readonly people: People,
    @Inject(Blocklist) private readonly blocklist: Blocklist,
    @Inject(Withdrawals) private readonly withdrawals: Withdrawals,
    @Inject(Exclusions) private readonly exclusions: Exclusions,
  ) {}

  async veto({ contract, caller: { guild, actor }, input }: Outgoing): Promise<Veto | undefined> {
    const { held, unheld } = await this.blocklist.in(guild);
    if (held.size + unheld.size === 0) return undefined;
    const named = stringsIn([actor.player, input]);
    // Also in a command of staff's, which could put someone who has come back on a board.
    if (unheld.size > 0) await this.recognise(guild, named, unheld);
    if (!isPlayersCommand(contract)) return undefined;
    const blocks = (await this.blocklist.in(guild)).held;
    for (const player of named) {
      const block = blocks.get(player);
      if (!block || !holds(block, this.parts.clock.now())) continue;
      const { until, reason } = block;
      const details = { own: player === actor.player, until, ...(isPlayerId(player) && { player }) };
      return { refusal: refuse('blocked', details), unkept: reason === null ? {} : { reason } };
    }
    return undefined;
  }

  async before({ contract, caller: { guild } }: Outgoing): Promise<Refusal | undefined> {
    if (contract === progress.endSeason && !(await this.exclusions.tell(guild)))
      return refuse('unavailable', { service: contract.service });
    if (!(await this.blocklist.in(guild)).isUnsettled) return undefined;
    // The gateway that made the block may have died.
    this.withdrawals.expectWork();
    const isClear = await this.withdrawals.clearWayFor(contract, guild);
    return isClear ? undefined : refuse('unavailable', { service: contract.service });
  }

  /** Someone who was erased comes back as another player, who now takes over their block. */
  private async recognise(guild: GuildId, named: PlayerId[], unheld: ReadonlyMap<string, Block>): Promise<void> {
    for (const { player, user } of (await this.people.behind(guild, named.filter(isPlayerId))).values()) {
      const hash = this.people.markOf(guild, user);
      if (!unheld.has(hash)) continue;
      await this.parts.database.transaction().execute(async (within) => {
        const tables = tablesOfGateway(within);
        // From the table and not the cache, which may have missed an erasure.
        const holder = tables.selectFrom('people').select('player').where('player', '=', player);
        const taken = await tables
          .updateTable('blocks')
          .set({ holder })
          .where('hash', '=', hash)
          .where('holder', 'is', null)
          .returning(['holder', 'until'])
          .executeTakeFirst();
        if (taken?.holder) await this.exclusions.note(within, guild, [taken.holder], taken.until);
      });
      this.blocklist.announceChange(guild);
      if (!(await unlessOutage(this.exclusions.tell(guild)))) this.withdrawals.expectWork();
    }
  }
}
