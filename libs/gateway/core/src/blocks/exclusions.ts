import { progress } from '@fragua/contracts';
import type { GuildId, Instant, PlayerId } from '@fragua/kernel';
import { call, type Database, KeyedMutex, newId } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { GatewayParts } from '../parts';
import { tablesOfGateway } from '../tables';

/** An `until` that lets a player back. */
export const READMITTED: Instant = 0;

/**
 * Tells `progress` who is blocked or erased, as it places players and pays a season's prizes with no gateway at hand. A
 * row is kept only until it has heard.
 */
@Injectable()
export class Exclusions {
  private readonly inOrder = new KeyedMutex();

  constructor(@Inject(GatewayParts) private readonly parts: GatewayParts) {}

  /** Within the transaction of the block or the erasure. It replaces what was still to be told of these players. */
  async note(within: Database, guild: GuildId, players: readonly PlayerId[], until: Instant | null): Promise<void> {
    for (let first = 0; first < players.length; first += progress.MAX_EXCLUDED) {
      const news = { command: newId(), until };
      await tablesOfGateway(within)
        .insertInto('exclusions')
        .values(players.slice(first, first + progress.MAX_EXCLUDED).map((contender) => ({ guild, contender, ...news })))
        .onConflict((conflict) => conflict.columns(['guild', 'contender']).doUpdateSet(news))
        .execute();
    }
  }

  /** Returns whether all are told. Each piece of news has one command id, so a late repeat cannot undo a later one. */
  tell(guild?: GuildId): Promise<boolean> {
    const tables = tablesOfGateway(this.parts.database);
    const all = tables.selectFrom('exclusions').selectAll();
    const waiting = guild === undefined ? all : all.where('guild', '=', guild);
    return this.inOrder.runExclusive(guild ?? '', async () => {
      for (;;) {
        const first = await waiting.limit(1).executeTakeFirst();
        if (!first) return true;
        const { command: id, until } = first;
        const rows = await all.where('guild', '=', first.guild).where('command', '=', id).execute();
        const players = rows.map(({ contender }) => contender);
        const caller = { guild: first.guild, actor: { role: 'service' }, id } as const;
        const reply = await call(this.parts.bus, progress.excludePlayers, caller, { players, until });
        // A conflict means that it was told already, when it had other players too.
        const isTold = reply.status === 'done' || (reply.status === 'refused' && reply.code === 'idempotency_conflict');
        if (!isTold) return false;
        await tables.deleteFrom('exclusions').where('guild', '=', first.guild).where('command', '=', id).execute();
      }
    });
  }
}
