import type { Actor, GuildId, Instant, Page, Paging, PlayerId, ServiceName } from '@fragua/kernel';
import { anyOf, type Call, type Database, newId, RECEIPT_LIFE } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { type ColumnType, type Generated, type InsertQueryBuilder, type InsertResult, type Kysely, sql } from 'kysely';
import { CleanUps, type Erased } from '../clean-ups';
import { GatewayParts } from '../parts';
import { jsonb, tablesOfGateway } from '../tables';
import { abridged, oneLine, playersIn } from './abridging';

/** Something that staff did, or that they should know of. */
export interface Act {
  /** Stored, so it stays as it is. A command's is `service.name`. */
  readonly act: string;
  /** It is kept for ever, so it names people only as players. Those are whom the entry is about. */
  readonly details: object;
  /** Left out, the actor's. */
  readonly reason?: string | null;
  /** The label of a token that it makes. */
  readonly label?: string;
  /** Left out, the guild's log channel as the transaction sees it. */
  readonly channel?: string | null;
  /** Left out, now. */
  readonly at?: Instant;
}

export interface StaffEntry {
  readonly id: string;
  readonly place: number;
  readonly at: Instant;
  readonly act: string;
  readonly author: PlayerId | null;
  /** `operator`, or a scoped token's id. */
  readonly token: string | null;
  readonly tokenLabel: string | null;
  readonly players: PlayerId[];
  readonly details: Record<string, unknown>;
  readonly reason: string | null;
  /** False while its service has not said that it was done. */
  readonly confirmed: boolean;
}

export interface EntryFilter {
  readonly author?: PlayerId;
  readonly player?: PlayerId;
  /** As its author or as a player. */
  readonly involving?: PlayerId;
  readonly token?: string;
  readonly exchanges?: readonly string[];
  /** Those still to be posted in this channel, the oldest first. */
  readonly waitingFor?: string;
}

export interface StaffTables {
  /** No column is named `player`, as the rows outlive an erasure. */
  staff_log: {
    guild: GuildId;
    id: string;
    place: Generated<number>;
    at: Instant;
    act: string;
    author: PlayerId | null;
    token: string | null;
    subjects: ColumnType<PlayerId[], unknown, unknown>;
    details: ColumnType<Record<string, unknown>, unknown, unknown>;
    reason: string | null;
    label: string | null;
    /** Where it is still to be posted. */
    channel: string | null;
    /** The service whose verdict is not known yet. */
    awaits: ServiceName | null;
    /** How many sendings of its command may have had effect, and when the last began. */
    tries: Generated<number>;
    sent: Instant;
  };
}

/** The id of the entry that made a token, by which later ones find its label. */
export const TOKEN_ENTRY = 'token/';

/** Whether a member of staff or a token is acting, and not the gateway or a tool that runs inside it. */
export function isStaff({ role, player, token }: Actor): boolean {
  return role === 'admin' && (player ?? token) !== undefined;
}

/** The permanent record of what each guild's staff and tokens did. */
@Injectable()
export class StaffLog {
  readonly tables: Kysely<StaffTables>;

  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(CleanUps) cleanUps: CleanUps,
  ) {
    this.tables = tablesOfGateway<StaffTables>(parts.database);
    cleanUps.add({ hourly: (_database, now) => this.giveUpPosting(now - RECEIPT_LIFE), erasing: clearReasons });
  }

  /**
   * For an act that the gateway stores itself, within its transaction. One id is recorded once. A command sent to a
   * service, and a staff event announced in `OwnLog`, are recorded without this.
   */
  async record(within: Database, caller: Call, act: Act): Promise<void> {
    await this.insertion(within, caller, act)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  insertion(
    within: Database,
    { guild, actor, id = newId() }: Call,
    { act, details, reason, label, channel, at }: Act,
    awaits?: ServiceName,
  ): InsertQueryBuilder<StaffTables, 'staff_log', InsertResult> {
    const now = this.parts.clock.now();
    const logChannel = tablesOfGateway(within)
      .selectFrom('guilds')
      .select(sql<string | null>`settings ->> 'logChannel'`.as('channel'))
      .where('guild', '=', guild);
    return tablesOfGateway<StaffTables>(within)
      .insertInto('staff_log')
      .values({
        guild,
        id,
        at: at ?? now,
        act,
        author: actor.player,
        token: actor.token,
        subjects: jsonb(playersIn(details)),
        details: jsonb(abridged(details)),
        reason: oneLine(reason || actor.reason),
        label,
        channel: channel ?? logChannel,
        awaits,
        sent: now,
      });
  }

  /** The latest first. */
  async read(guild: GuildId, filter: EntryFilter, { cursor = '0', limit }: Paging): Promise<Page<StaffEntry>> {
    const { author, player, involving, token, exchanges, waitingFor } = filter;
    const [place, isKey] = cursor.split(':');
    const about = (one: PlayerId): ReturnType<typeof sql<boolean>> => sql<boolean>`entry.subjects @> ${jsonb([one])}`;
    const found = await this.tables
      .selectFrom('staff_log as entry')
      .leftJoin('staff_log as made', (join) =>
        join
          .onRef('made.guild', '=', 'entry.guild')
          .on('made.id', '=', sql<string>`${TOKEN_ENTRY}::text || entry.token`),
      )
      .select([
        'entry.id',
        'entry.place',
        'entry.at',
        'entry.act',
        'entry.author',
        'entry.token',
        'made.label as tokenLabel',
      ])
      .select([
        'entry.subjects as players',
        'entry.details',
        'entry.reason',
        sql<boolean>`entry.awaits is null`.as('confirmed'),
      ])
      .where('entry.guild', '=', guild)
      .where((eb) =>
        eb.and(
          [
            author !== undefined && eb('entry.author', '=', author),
            player !== undefined && about(player),
            involving !== undefined && eb('entry.author', '=', involving).or(about(involving)),
            token !== undefined && eb('entry.token', '=', token),
            exchanges !== undefined && eb(sql<string>`entry.details ->> 'exchange'`, '=', anyOf(exchanges)),
            waitingFor !== undefined && eb('entry.channel', '=', waitingFor).and('entry.awaits', 'is', null),
            isKey !== undefined &&
              eb('entry.place', '<', Math.min(Math.max(0, Math.ceil(Number(place))), Number.MAX_SAFE_INTEGER)),
          ].filter((condition) => condition !== false),
        ),
      )
      .orderBy('entry.place', waitingFor === undefined ? 'desc' : 'asc')
      .offset(isKey === undefined ? Number(place) : 0)
      .limit(limit + 1)
      .execute();
    const rows = found.slice(0, limit);
    return { rows, next: found.length > limit ? `${rows.at(-1)?.place}:0` : null };
  }

  private giveUpPosting(before: Instant): Promise<unknown> {
    return this.tables
      .updateTable('staff_log')
      .set({ channel: null })
      .where('channel', 'is not', null)
      .where('at', '<', before)
      .execute();
  }
}

/** Clears what staff wrote in the entries by or about these people, and in any other that names them. */
async function clearReasons(within: Database, { guild, players, holdsIdOrName }: Erased): Promise<void> {
  const tables = tablesOfGateway<StaffTables>(within);
  const written = await tables
    .selectFrom('staff_log')
    .select(['id', 'author', 'subjects', 'reason', 'label'])
    .where('guild', '=', guild)
    .where((eb) => eb('reason', 'is not', null).or('label', 'is not', null))
    .execute();
  const gone = new Set(players);
  const theirs = written.filter(
    ({ author, subjects, reason, label }) =>
      [author ?? '', ...subjects].some((player) => gone.has(player)) ||
      holdsIdOrName(`${reason ?? ''}\n${label ?? ''}`),
  );
  await tables
    .updateTable('staff_log')
    .set({ reason: null, label: null })
    .where('guild', '=', guild)
    .where('id', '=', anyOf(theirs.map(({ id }) => id)))
    .execute();
}
