import { inventory } from '@fragua/contracts';
import type { GuildId } from '@fragua/kernel';
import { anyOf, call, type Database, newId } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { GatewayParts } from '../parts';
import { tablesOfGateway } from '../tables';
import type { Person } from './people';

/** An erased player's listings must leave the market. Their random id is kept, alone, until the inventory has seen to it. */
@Injectable()
export class ErasedSellers {
  constructor(@Inject(GatewayParts) private readonly parts: GatewayParts) {}

  /** Within their erasure, so that no crash falls between the two. */
  async note(within: Database, guild: GuildId, erased: readonly Person[]): Promise<void> {
    await tablesOfGateway(within)
      .insertInto('erased_sellers')
      .values(erased.map(({ player }) => ({ guild, seller: player })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Returns whether all are done. With the inventory down, it leaves them. Asking twice withdraws nothing twice. */
  async withdrawListings(): Promise<boolean> {
    const tables = tablesOfGateway(this.parts.database);
    const waiting = tables.selectFrom('erased_sellers');
    for (;;) {
      const { guild } = (await waiting.select('guild').limit(1).executeTakeFirst()) ?? {};
      if (guild === undefined) return true;
      const rows = await waiting.select('seller').where('guild', '=', guild).limit(inventory.MAX_SELLERS).execute();
      const players = rows.map(({ seller }) => seller);
      const caller = { guild, actor: { role: 'service' }, id: newId() } as const;
      if ((await call(this.parts.bus, inventory.closeStalls, caller, { players })).status !== 'done') return false;
      await tables
        .deleteFrom('erased_sellers')
        .where('guild', '=', guild)
        .where('seller', '=', anyOf(players))
        .execute();
    }
  }
}
