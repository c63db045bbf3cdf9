import { type GuildId, type PlayerId, SECOND } from '@fragua/kernel';
import { Inject, Injectable } from '@nestjs/common';
import type { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { GatewayParts } from '../parts';
import { type CoreTables, tablesOfGateway } from '../tables';
import { People, type UserId } from './people';

const MAX_CACHED = 200_000;

/** The players who are known to have left their server. They keep all that they have. */
@Injectable()
export class Absences {
  private readonly tables: Kysely<CoreTables>;
  /** Every message asks whether its author is back. Only the gateway with the guild's shard writes. */
  private readonly cache = new LRUCache<GuildId, ReadonlyMap<UserId, PlayerId>>({
    maxSize: MAX_CACHED,
    sizeCalculation: ({ size }) => size + 1,
    ttl: 10 * SECOND,
  });
  private changes = 0;

  constructor(
    @Inject(GatewayParts) { database }: GatewayParts,
    @Inject(People) private readonly people: People,
  ) {
    this.tables = tablesOfGateway(database);
    people.onErasure(() => this.cache.clear());
  }

  /** Their players, by user. */
  async in(guild: GuildId): Promise<ReadonlyMap<UserId, PlayerId>> {
    const cached = this.cache.get(guild);
    if (cached) return cached;
    const before = this.changes;
    const absent = await this.read(guild);
    // What was read while a change went by may already be wrong.
    if (before === this.changes) this.cache.set(guild, absent);
    return absent;
  }

  /** Nothing is stored of someone who never played. */
  async noteLeft(guild: GuildId, user: UserId): Promise<void> {
    const player = await this.people.known(guild, user);
    if (player === undefined) return;
    await this.tables
      .insertInto('absences')
      .values({ guild, player })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    this.forget(guild);
  }

  async notePresent(guild: GuildId, user: UserId): Promise<void> {
    const player = (await this.in(guild)).get(user);
    if (player === undefined) return;
    await this.tables.deleteFrom('absences').where('guild', '=', guild).where('player', '=', player).execute();
    this.forget(guild);
  }

  private forget(guild: GuildId): void {
    this.changes++;
    this.cache.delete(guild);
  }

  private async read(guild: GuildId): Promise<Map<UserId, PlayerId>> {
    const rows = await this.tables
      .selectFrom('absences')
      .innerJoin('people', 'people.player', 'absences.player')
      .select(['people.user_id', 'people.player'])
      .where('absences.guild', '=', guild)
      .execute();
    return new Map(rows.map(({ user_id, player }) => [user_id, player]));
  }
}
