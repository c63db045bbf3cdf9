import { economy, refuse } from '@fragua/contracts';
import type { GuildId, Refusal } from '@fragua/kernel';
import { anyOf, call, type Database } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Kysely } from 'kysely';
import type { CommandHook, Outgoing } from '../command-hooks';
import { GatewayParts } from '../parts';
import { type CoreTables, tablesOfGateway } from '../tables';
import { People, type Person, stringsIn, type UserId } from './people';

/**
 * The economy imports a player's balance once, but an erased person comes back as another player. So a keyed hash of
 * those who had imported outlives their erasure, with no amount and no player.
 */
@Injectable()
export class PastImports implements CommandHook {
  private readonly tables: Kysely<CoreTables>;

  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(People) private readonly people: People,
  ) {
    this.tables = tablesOfGateway(parts.database);
  }

  /** Within their erasure. It need not wait for the economy: all count as having imported until `sift` has asked. */
  async note(within: Database, guild: GuildId, erased: readonly Person[]): Promise<void> {
    await tablesOfGateway(within)
      .insertInto('past_imports')
      .values(erased.map(({ user, player }) => ({ hash: this.people.markOf(guild, user), guild, unasked: player })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Forgets those who had imported nothing, and the player of the others. With the economy down, it leaves them. */
  async sift(): Promise<void> {
    const unasked = this.tables.selectFrom('past_imports').where('unasked', 'is not', null);
    for (;;) {
      const { guild } = (await unasked.select('guild').limit(1).executeTakeFirst()) ?? {};
      if (guild === undefined) return;
      const rows = await unasked.select('unasked').where('guild', '=', guild).limit(economy.MAX_IMPORTERS).execute();
      const players = rows.flatMap((row) => row.unasked ?? []);
      const reply = await call(this.parts.bus, economy.importers, { guild, actor: { role: 'service' } }, { players });
      if (reply.status !== 'done') return;
      await this.tables
        .updateTable('past_imports')
        .set({ unasked: null })
        .where('unasked', '=', anyOf(reply.data.players))
        .execute();
      await this.tables.deleteFrom('past_imports').where('unasked', '=', anyOf(players)).execute();
    }
  }

  /** Those of these users who imported a balance before they were erased. */
  async among(guild: GuildId, users: readonly UserId[]): Promise<Set<UserId>> {
    const marked = new Map(users.map((user) => [this.people.markOf(guild, user), user]));
    const rows = await this.tables
      .selectFrom('past_imports')
      .select('hash')
      .where('hash', '=', anyOf([...marked.keys()]))
      .execute();
    return new Set(rows.flatMap(({ hash }) => marked.get(hash) ?? []));
  }

  async before({ contract, caller: { guild }, input }: Outgoing): Promise<Refusal | undefined> {
    if (!Object.is(contract, economy.importBalance)) return undefined;
    const people = [...(await this.people.behind(guild, stringsIn(input))).values()];
    const past = await this.among(
      guild,
      people.map(({ user }) => user),
    );
    const person = people.find(({ user }) => past.has(user));
    return person && refuse('imported_before_erasure', { player: person.player });
  }
}
