import { type GuildId, type Instant, type PlayerId, SECOND } from '@fragua/kernel';
import type { Unsubscribe } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { LRUCache } from 'lru-cache';
import { People } from '../identity/people';
import { GatewayParts } from '../parts';
import { type CoreTables, tablesOfGateway } from '../tables';

const CHANGED = 'fragua.gateway.blocks';

export interface Block {
  readonly at: Instant;
  /** Null if only staff can end it. */
  readonly until: Instant | null;
  readonly reason: string | null;
}

/** A guild's blocks as they were read. Any of them may have run out since. */
export interface GuildBlocks {
  /** By player, and by the stand-in of someone just erased. */
  readonly held: ReadonlyMap<PlayerId, Block>;
  /** By mark, those of erased people who have not been seen since. */
  readonly unheld: ReadonlyMap<string, Block>;
  readonly struckOff: readonly PlayerId[];
  /** Whether someone's offers may still be open. */
  readonly isUnsettled: boolean;
}

export function holds({ until }: Pick<Block, 'until'>, now: Instant): boolean {
  return until === null || until > now;
}

/** `holds`, as the condition of a query. */
export function inForce(now: Instant): (eb: ExpressionBuilder<CoreTables, 'blocks'>) => Expression<SqlBool> {
  return (eb) => eb('until', 'is', null).or('until', '>', now);
}

/**
 * Who is blocked. Every command asks, so it is cached; a change is signalled to the other gateways, and one that misses
 * the signal catches up within seconds.
 */
@Injectable()
export class Blocklist implements OnModuleDestroy {
  /** It holds the reading itself, so that a crowd shares one, and one that a change overtakes is dropped with it. */
  private readonly cache = new LRUCache<GuildId, Promise<GuildBlocks>>({ max: 50_000, ttl: 10 * SECOND });
  /** The readings that found no block, which no erasure outdates. */
  private readonly empty = new WeakSet<Promise<GuildBlocks>>();
  private readonly stop: Unsubscribe;

  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(People) people: People,
  ) {
    this.stop = parts.bus.listen(CHANGED, (guild) => this.cache.delete(guild));
    people.onErasure((guild) => {
      const cached = this.cache.get(guild);
      if (cached && !this.empty.has(cached)) this.cache.delete(guild);
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.stop();
  }

  /** The players who are blocked now, and those who were erased while they were. */
  async playersIn(guild: GuildId): Promise<Set<PlayerId>> {
    const { held, struckOff } = await this.in(guild);
    const now = this.parts.clock.now();
    return new Set([...struckOff, ...[...held].flatMap(([player, block]) => (holds(block, now) ? player : []))]);
  }

  async of(guild: GuildId, player: PlayerId): Promise<Block | undefined> {
    const block = (await this.in(guild)).held.get(player);
    return block && holds(block, this.parts.clock.now()) ? block : undefined;
  }

  in(guild: GuildId): Promise<GuildBlocks> {
    const cached = this.cache.get(guild);
    if (cached) return cached;
    const reading = this.read(guild);
    this.cache.set(guild, reading);
    reading.then(
      ({ held, unheld }) => held.size + unheld.size === 0 && this.empty.add(reading),
      () => this.cache.delete(guild),
    );
    return reading;
  }

  /** Makes this gateway and the others read the guild's blocks again. */
  announceChange(guild: GuildId): void {
    this.cache.delete(guild);
    this.parts.bus.signal(CHANGED, guild);
  }

  private async read(guild: GuildId): Promise<GuildBlocks> {
    const tables = tablesOfGateway(this.parts.database);
    const rows = await tables
      .selectFrom('blocks')
      .where(inForce(this.parts.clock.now()))
      .where('guild', '=', guild)
      .leftJoin('erasures', 'erasures.hash', 'blocks.hash')
      .select(['blocks.hash', 'holder', 'stand_in', 'at', 'until', 'reason', 'due'])
      .execute();
    const struckOff = await tables.selectFrom('struck_off').select('former').where('guild', '=', guild).execute();
    const [held, unheld] = [new Map<PlayerId, Block>(), new Map<string, Block>()];
    for (const { hash, holder, stand_in: standIn, at, until, reason } of rows) {
      const block = { at, until, reason };
      const player = holder ?? standIn;
      if (player !== null) held.set(player, block);
      if (holder === null) unheld.set(hash, block);
    }
    const isUnsettled = rows.some(({ due }) => due !== null);
    return { held, unheld, struckOff: struckOff.map(({ former }) => former), isUnsettled };
  }
}
