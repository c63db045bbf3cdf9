import { refuse } from '@fragua/contracts';
import {
  type CoreTables,
  Gateway,
  jsonb,
  StaffLog,
  tablesOfGateway,
  TOKEN_ENTRY,
  type UserId,
} from '@fragua/gateway/core';
import {
  type Actor,
  type Answer,
  done,
  type GuildId,
  meets,
  type Page,
  type Paging,
  type PlayerId,
  RIGHTS,
  rightSchema,
  SECOND,
} from '@fragua/kernel';
import { anyOf, type Unsubscribe } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { type Expression, type ExpressionBuilder, type Kysely, sql, type SqlBool } from 'kysely';
import { LRUCache } from 'lru-cache';
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { HttpTables } from '../storage';
import {
  Bearer,
  type DailyLimit,
  dailyLimitSchema,
  digest,
  forbid,
  type Grant,
  type Scope,
  scopeSchema,
} from './bearer';

const REVOKED = 'fragua.gateway.tokens';
const SCOPED_SECRET = /^fragua-[0-9a-f]{48}$/;

export const MAX_MADE_BY_ONE = 100;
export const MAX_OWN_LINKS = 10;
/** Begins the id of a token that a player asked for themselves. */
const OWN_LINK = 'own-link-';

export const tokenSchema = z.object({
  id: z.string(),
  scope: scopeSchema,
  guild: z.string(),
  user: z.string().nullable().describe('The user whom it plays as.'),
  label: z.string().nullable(),
  madeBy: z.string().nullable().describe('The id of the scoped token that made it. It ends when that one does.'),
  rights: z
    .array(rightSchema)
    .nullable()
    .describe('Of an admin token. Null if it names none, and so has content and money.'),
  dailyLimit: dailyLimitSchema.nullable().describe('The most that a granting token grants in a day.'),
  createdAt: z.number(),
  expiresAt: z.number().nullable(),
});
export type Token = z.infer<typeof tokenSchema>;
type TokenTables = HttpTables & Pick<CoreTables, 'people'>;
type Condition = (eb: ExpressionBuilder<TokenTables, 'tokens'>) => Expression<SqlBool>;
type Row = Token & Pick<Grant, 'player'>;

export interface TokenOrder {
  readonly guild: GuildId;
  readonly scope: Scope;
  readonly user?: UserId;
  readonly label?: string;
  /** Of an admin token. Left out, those of a scoped maker. */
  readonly rights?: Grant['rights'];
  readonly dailyLimit?: DailyLimit;
  /** In seconds. */
  readonly expiresIn?: number;
  /** Left out for an admin whom Discord vouches for. */
  readonly maker?: Bearer;
  /** Whose act it is, in the staff log. A player's own link is no act of staff. */
  readonly actor: Actor;
  /** Unguessable. The same seed from the same maker gives the same token again, though only its hash is stored. */
  readonly seed: string;
}

/** The scoped tokens. A gateway that misses the signal of a revocation catches up in seconds. */
@Injectable()
export class Tokens implements OnModuleDestroy {
  private readonly stop: Unsubscribe;
  private readonly tables: Kysely<TokenTables>;
  private readonly cache = new LRUCache<string, Grant>({ max: 50_000, ttl: 5 * SECOND });
  private readonly watchers: (() => void)[] = [];

  private revocations = 0;

  constructor(@Inject(Gateway) private readonly gateway: Gateway) {
    this.tables = tablesOfGateway<TokenTables>(gateway.database);
    this.stop = gateway.bus.listen(REVOKED, () => this.forget());
    gateway.people.onErasure(() => this.forget());
  }

  onModuleDestroy(): Promise<void> {
    return this.stop();
  }

  async bearerOf(secret: string): Promise<Bearer | undefined> {
    const grant = SCOPED_SECRET.test(secret) ? await this.grantOf(digest(secret).toString('hex')) : undefined;
    return grant && (grant.expiresAt ?? Infinity) > this.gateway.clock.now() ? new Bearer(grant, secret) : undefined;
  }

  /** A token that a scoped one makes never has more rights or a longer life than its maker. */
  async make(order: TokenOrder): Promise<Answer<Token & { token: string }>> {
    const { guild, scope, user, label, dailyLimit = null, expiresIn, maker, actor, seed } = order;
    const { people, clock } = this.gateway;
    const isOwnLink = actor.role === 'player';
    const id = (isOwnLink ? OWN_LINK : '') + this.gateway.hash('token', seed);
    const parent = maker?.isOperator ? undefined : maker?.grant;
    const named = scope === 'admin' ? (order.rights ?? parent?.rights) : null;
    const rights = named ? RIGHTS.filter((right) => named.includes(right) || named.includes('manage')) : null;
    if (parent) {
      if (parent.madeBy !== null) return forbid('made_by_token');
      if (user !== undefined && user !== parent.user) return forbid('other_player');
      const needs = (scope === 'grant' ? (['money'] as const) : rights)?.find((right) => !meets(maker?.rights, right));
      if (needs) return forbid('weak_token', needs);
      const others = await this.valid(
        (eb) => eb('tokens.made_by', '=', parent.id).and('tokens.id', '<>', id),
        MAX_MADE_BY_ONE,
      );
      if (others.length >= MAX_MADE_BY_ONE) return refuse('too_many_tokens', { limit: MAX_MADE_BY_ONE });
    }

    const mac = createHmac('sha256', maker?.secret ?? '').update(seed);
    const token = `fragua-${mac.digest('hex').slice(0, 48)}`;
    const player = user === undefined ? null : await people.playerOf(guild, user);
    const now = clock.now();
    const end = Math.min(now + (expiresIn ?? Infinity) * SECOND, parent?.expiresAt ?? Infinity);
    const [hash, madeBy] = [digest(token).toString('hex'), parent?.id ?? null];
    const expires = end === Infinity ? null : end;
    const times = await this.gateway.database.transaction().execute(async (within) => {
      const act = {
        act: 'token_made',
        details: { token: id, scope, player, rights, dailyLimit, expiresAt: expires },
        label,
      };
      if (!isOwnLink) await this.gateway.get(StaffLog).record(within, { guild, actor, id: `${TOKEN_ENTRY}${id}` }, act);
      return tablesOfGateway<TokenTables>(within)
        .insertInto('tokens')
        .values({
          id,
          hash,
          guild,
          scope,
          player,
          label,
          rights: jsonb(rights),
          daily_limit: jsonb(dailyLimit),
          made_by: madeBy,
          created: now,
          expires,
        })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ hash }))
        .returning(['created as createdAt', 'expires as expiresAt'])
        .executeTakeFirstOrThrow();
    });
    return done({
      id,
      scope,
      guild,
      user: user ?? null,
      label: label ?? null,
      madeBy,
      rights,
      dailyLimit,
      ...times,
      token,
    });
  }

  /** The guild's valid tokens, the oldest first. */
  async list(guild: GuildId, { cursor = '0', limit }: Paging): Promise<Page<Token>> {
    const [place, id] = cursor.split(':');
    const after =
      id === undefined
        ? sql<boolean>`true`
        : sql<boolean>`(tokens.created, tokens.id) > (${Number(place)}::float8, ${id})`;
    const found = await this.valid(
      (eb) => eb('tokens.guild', '=', guild).and(after),
      limit + 1,
      id ? 0 : Number(place),
    );
    const rows = found.slice(0, limit).map(({ player, ...token }) => token);
    const last = rows.at(-1);
    return { rows, next: last && found.length > limit ? `${last.createdAt}:${last.id}` : null };
  }

  /** Also ends the tokens that it made. Revoking one again changes nothing. With one right, a token finds only its own. */
  async revoke(guild: GuildId, id: string, by: Bearer): Promise<boolean> {
    const found = await this.gateway.database.transaction().execute(async (within) => {
      const row = await tablesOfGateway<TokenTables>(within)
        .updateTable('tokens')
        .set(({ fn, val }) => ({ revoked: fn.coalesce('revoked', val(this.gateway.clock.now())) }))
        .where(({ and }) => and({ guild, id }))
        .$if(!meets(by.rights, 'both') && id !== by.grant.id, (own) => own.where('made_by', '=', by.grant.id))
        .returning(['scope', 'player'])
        .executeTakeFirst();
      if (!row) return false;
      const act = { act: 'token_revoked', details: { token: id, scope: row.scope, player: row.player } };
      await this.gateway.get(StaffLog).record(within, { guild, actor: by.actor, id: `revoked/${id}` }, act);
      return true;
    });
    if (!found) return false;
    this.forget();
    this.gateway.bus.signal(REVOKED, guild);
    return true;
  }

  /** Revokes the links that a player asked for, all but the latest `keep` and those in `spared`, and says how many. */
  async revokeOwnLinks(
    guild: GuildId,
    player: PlayerId,
    keep: number = 0,
    spared: readonly string[] = [],
  ): Promise<number> {
    const now = this.gateway.clock.now();
    const older = this.tables
      .selectFrom('tokens')
      .select('id')
      .where(({ and }) => and({ guild, player }))
      .where('id', 'like', `${OWN_LINK}%`)
      .where(({ not, eb }) => not(eb('id', '=', anyOf(spared))))
      .where('revoked', 'is', null)
      .where('expires', '>', now)
      .orderBy('created', 'desc')
      .offset(keep);
    const revoked = await this.tables
      .updateTable('tokens')
      .set({ revoked: now })
      .where('id', 'in', older)
      .returning('id')
      .execute();
    if (revoked.length === 0) return 0;
    this.forget();
    this.gateway.bus.signal(REVOKED, guild);
    return revoked.length;
  }

  onRevocation(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  private forget(): void {
    this.revocations++;
    this.cache.clear();
    for (const watcher of this.watchers) watcher();
  }

  private async grantOf(hash: string): Promise<Grant | undefined> {
    const cached = this.cache.get(hash);
    if (cached) return cached;
    const before = this.revocations;
    const [grant] = await this.valid((eb) => eb('tokens.hash', '=', hash), 1);
    // What was read while a revocation went by may already be wrong.
    if (grant && before === this.revocations) this.cache.set(hash, grant);
    return grant;
  }

  /** A token whose person has been erased is not valid either. */
  private valid(which: Condition, limit: number, offset: number = 0): Promise<Row[]> {
    return this.tables
      .selectFrom('tokens')
      .where(which)
      .leftJoin('people', 'people.player', 'tokens.player')
      .leftJoin('tokens as maker', 'maker.id', 'tokens.made_by')
      .select(['tokens.id', 'tokens.scope', 'tokens.guild', 'people.user_id as user', 'tokens.player', 'tokens.label'])
      .select(['tokens.made_by as madeBy', 'tokens.created as createdAt', 'tokens.expires as expiresAt'])
      .select(['tokens.rights', 'tokens.daily_limit as dailyLimit'])
      .where('tokens.revoked', 'is', null)
      .where('maker.revoked', 'is', null)
      .where((eb) => eb('tokens.expires', 'is', null).or('tokens.expires', '>', this.gateway.clock.now()))
      .where((eb) => eb('tokens.player', 'is', null).or('people.player', 'is not', null))
      .orderBy('tokens.created')
      .orderBy('tokens.id')
      .limit(limit)
      .offset(offset)
      .execute();
  }
}
