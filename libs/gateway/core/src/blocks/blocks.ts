import { MAX_BLOCKS, playerBlocked, playerUnblocked, refuse } from '@fragua/contracts';
import {
  type Answer,
  done,
  type GuildId,
  type Instant,
  type Page,
  type Paging,
  type PlayerId,
  SECOND,
} from '@fragua/kernel';
import { type Call, type Database, newId, RECEIPT_LIFE } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { OwnLog } from '../events/own-log';
import { isPlayerId, People, type UserId } from '../identity/people';
import { unlessOutage } from '../outages';
import { GatewayParts } from '../parts';
import { withoutMentions } from '../staff/abridging';
import { type CoreTables, tablesOfGateway } from '../tables';
import { type Block, Blocklist, inForce } from './blocklist';
import { Exclusions, READMITTED } from './exclusions';
import { Withdrawals } from './withdrawals';

export interface BlockTerms {
  /** Left out, until it is lifted. */
  readonly seconds?: number;
  readonly reason?: string;
}

export interface ListedBlock extends Block {
  /** Null for someone who has been erased. */
  readonly player: PlayerId | null;
  /** Null if a program made it. */
  readonly by: PlayerId | null;
}

type Receipt = Omit<CoreTables['block_receipts'], 'id'>;

/** Makes and lifts blocks. Each is kept under the person's mark, so it outlives their erasure. */
@Injectable()
export class Blocks {
  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(People) private readonly people: People,
    @Inject(Blocklist) private readonly blocklist: Blocklist,
    @Inject(Withdrawals) private readonly withdrawals: Withdrawals,
    @Inject(Exclusions) private readonly exclusions: Exclusions,
    @Inject(OwnLog) private readonly log: OwnLog,
  ) {}

  /** It replaces the block that the person has, if any. */
  async block(caller: Call, user: UserId, { seconds, reason: typed }: BlockTerms): Promise<Answer<Block>> {
    const { guild, actor } = caller;
    const hash = this.people.markOf(guild, user);
    const reason = withoutMentions(typed ?? actor.reason);
    const endOf = (at: Instant): Instant | null => (seconds === undefined ? null : at + seconds * SECOND);
    const known = await this.people.playerOf(guild, user);

    const { at, changed } = await this.once(caller, async (within, now) => {
      const tables = tablesOfGateway(within);
      const { others } = await tables
        .selectFrom('blocks')
        .select(({ fn }) => fn.countAll<number>().as('others'))
        .where('guild', '=', guild)
        .where('hash', '<>', hash)
        .where(inForce(now))
        .executeTakeFirstOrThrow();
      if (others >= MAX_BLOCKS) return false;
      const player = await this.lockedPlayer(within, guild, user);
      const [holder, until] = [player ?? null, endOf(now)];
      const row = {
        holder,
        reason: reason ?? null,
        author: actor.player ?? null,
        at: now,
        until,
        due: holder === null ? null : now,
      };
      await tables
        .insertInto('blocks')
        .values({ hash, guild, ...row })
        .onConflict((conflict) => conflict.column('hash').doUpdateSet(row))
        .execute();
      await this.exclusions.note(within, guild, player ? [player] : [], until);
      await this.log.announce(
        within,
        guild,
        playerBlocked,
        {
          ...(player && { player, reason }),
          until,
          by: actor.player,
        },
        { actor },
      );
      return true;
    });
    if (!changed) return refuse('too_many_blocks', { limit: MAX_BLOCKS });

    this.withdrawals.expectWork();
    // A repeat may come after the block was lifted.
    const isDue = isPlayerId(known) && (await unlessOutage(this.blocklist.of(guild, known)))?.at === at;
    if (isDue) await unlessOutage(this.withdrawals.settle({ guild, holder: known, at }));
    return done({ at, until: endOf(at), reason: reason ?? null });
  }

  /** Returns whether there was a block to lift. */
  async lift(caller: Call, user: UserId, typed?: string): Promise<boolean> {
    const { guild, actor } = caller;
    const { changed } = await this.once(caller, async (within, now) => {
      const player = await this.lockedPlayer(within, guild, user);
      const lifted = await tablesOfGateway(within)
        .deleteFrom('blocks')
        .where('hash', '=', this.people.markOf(guild, user))
        .where(inForce(now))
        .returning('hash')
        .executeTakeFirst();
      if (!lifted) return false;
      await this.exclusions.note(within, guild, player ? [player] : [], READMITTED);
      const about = player && { player, reason: withoutMentions(typed ?? actor.reason) };
      await this.log.announce(within, guild, playerUnblocked, { ...about, by: actor.player }, { actor });
      return true;
    });
    return changed;
  }

  /** The blocks in force, the latest first. */
  async page(guild: GuildId, { cursor = '0', limit }: Paging): Promise<Page<ListedBlock> & { total: number }> {
    const start = Number(cursor) || 0;
    const current = tablesOfGateway(this.parts.database)
      .selectFrom('blocks')
      .where('guild', '=', guild)
      .where(inForce(this.parts.clock.now()));
    const rows = await current
      .select(['holder as player', 'author as by', 'at', 'until', 'reason'])
      .orderBy('at', 'desc')
      .orderBy('hash')
      .offset(start)
      .limit(limit)
      .execute();
    const { total } = await current.select(({ fn }) => fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
    return { rows, next: start + limit < total ? String(start + limit) : null, total };
  }

  /** Keeps an erasure from passing between this look and the commit, which would leave a player and a reason behind. */
  private async lockedPlayer(within: Database, guild: GuildId, user: UserId): Promise<PlayerId | undefined> {
    const person = await tablesOfGateway(within)
      .selectFrom('people')
      .select('player')
      .where('guild', '=', guild)
      .where('user_id', '=', user)
      .forShare()
      .executeTakeFirst();
    return person?.player;
  }

  /** Like a service's command a change acts once for its id, so a repeated message cannot undo a later one. */
  private async once(
    { guild, id = newId() }: Call,
    change: (within: Database, now: Instant) => Promise<boolean>,
  ): Promise<Receipt> {
    const { database, clock } = this.parts;
    const key = `${guild}/${id}`;
    const receipt = await database.transaction().execute(async (within) => {
      const tables = tablesOfGateway(within);
      const at = clock.now();
      const isFirstTime = await tables
        .insertInto('block_receipts')
        .values({ id: key, at, changed: true })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!isFirstTime)
        return tables
          .selectFrom('block_receipts')
          .select(['at', 'changed'])
          .where('id', '=', key)
          .executeTakeFirstOrThrow();
      const changed = await change(within, at);
      if (!changed) await tables.updateTable('block_receipts').set({ changed }).where('id', '=', key).execute();
      return { at, changed };
    });
    this.blocklist.announceChange(guild);
    void this.log.publish(guild);
    if (!(await unlessOutage(this.exclusions.tell(guild)))) this.withdrawals.expectWork();
    return receipt;
  }
}

export async function forgetBlocks(database: Database, now: Instant): Promise<void> {
  const tables = tablesOfGateway(database);
  await tables.deleteFrom('blocks').where('until', '<=', now).execute();
  await tables
    .deleteFrom('block_receipts')
    .where('at', '<=', now - RECEIPT_LIFE)
    .execute();
}
