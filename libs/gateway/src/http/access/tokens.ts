import { refuse } from '@fragua/contracts';
import { type Answer, DAY, done, type GuildId, type Instant, type Page, type Paging, SECOND } from '@fragua/kernel';
import type { Unsubscribe } from '@fragua/runtime';
import { type RawBuilder, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import type { Gateway } from '../../gateway';
import type { UserId } from '../../identity/people';
import { Bearer, forbid, type Grant, type Scope, scopeSchema } from './bearer';

const REVOKED = 'fragua.gateway.tokens';
const SCOPED_SECRET = /^fragua-[0-9a-f]{48}$/;
/** Longer than an idempotency key lives, so that repeating the request that made a token cannot bring it back. */
const KEPT_AFTER_END = 30 * DAY;
export const MAX_MADE_BY_ONE = 100;

const OPERATOR: Grant = {
  id: 'operator',
  scope: 'operator',
  guild: null,
  user: null,
  player: null,
  expiresAt: null,
  madeBy: null,
};

export const tokenSchema = z.object({
  id: z.string(),
  scope: scopeSchema,
  guild: z.string(),
  user: z.string().nullable().describe('The user whom it plays as.'),
  label: z.string().nullable(),
  madeBy: z.string().nullable().describe('The id of the scoped token that made it. It ends when that one does.'),
  createdAt: z.number(),
  expiresAt: z.number().nullable(),
});
export type Token = z.infer<typeof tokenSchema>;
type Row = Token & Pick<Grant, 'player'>;

export interface TokenOrder {
  readonly guild: GuildId;
  readonly scope: Scope;
  readonly user?: UserId;
  readonly label?: string;
  /** In seconds. */
  readonly expiresIn?: number;
  /** Left out for an admin whom Discord vouches for. */
  readonly maker?: Bearer;
  /** Unguessable. The same seed from the same maker gives the same token again, though only its hash is stored. */
  readonly seed: string;
}

function digest(secret: string): Buffer {
  return createHash('sha256').update(secret).digest();
}

/** The operator's token and the scoped ones. A gateway that misses the signal of a revocation catches up in seconds. */
export class Tokens {
  readonly stop: Unsubscribe;
  private readonly cache = new LRUCache<string, Grant>({ max: 50_000, ttl: 5 * SECOND });
  private readonly watchers: (() => void)[] = [];
  private readonly operatorDigest: Buffer;
  private revocations = 0;

  constructor(
    private readonly gateway: Gateway,
    operatorToken: string,
  ) {
    this.operatorDigest = digest(operatorToken);
    this.stop = gateway.bus.listen(REVOKED, () => this.forget());
    gateway.people.onErasure(() => this.forget());
    gateway.hourly(() => this.deleteEnded());
  }

  async bearerOf(secret: string): Promise<Bearer | undefined> {
    const hash = digest(secret);
    if (timingSafeEqual(hash, this.operatorDigest)) return new Bearer(OPERATOR, secret);
    const grant = SCOPED_SECRET.test(secret) ? await this.grantOf(hash.toString('hex')) : undefined;
    return grant && (grant.expiresAt ?? Infinity) > this.gateway.clock.now() ? new Bearer(grant, secret) : undefined;
  }

  /** A token that a scoped one makes never has more rights or a longer life than its maker. */
  async make(order: TokenOrder): Promise<Answer<Token & { token: string }>> {
    const { guild, scope, user, label, expiresIn, maker, seed } = order;
    const { database, people, clock } = this.gateway;
    const id = this.gateway.hash('token', seed);
    const parent = maker?.isOperator ? undefined : maker?.grant;
    if (parent) {
      if (parent.madeBy !== null) return forbid('made_by_token');
      if (user !== undefined && user !== parent.user) return forbid('other_player');
      const others = await this.valid(sql`t.made_by = ${parent.id} and t.id <> ${id}`, MAX_MADE_BY_ONE);
      if (others.length >= MAX_MADE_BY_ONE) return refuse('too_many_tokens', { limit: MAX_MADE_BY_ONE });
    }

    const mac = createHmac('sha256', maker?.secret ?? '').update(seed);
    const token = `fragua-${mac.digest('hex').slice(0, 48)}`;
    const player = user === undefined ? null : await people.playerOf(guild, user);
    const now = clock.now();
    const end = Math.min(now + (expiresIn ?? Infinity) * SECOND, parent?.expiresAt ?? Infinity);
    const { rows } = await sql<{ createdAt: Instant; expiresAt: Instant | null }>`
      insert into gateway.tokens (id, hash, guild, scope, player, label, made_by, created, expires)
      values (${id}, ${digest(token).toString('hex')}, ${guild}, ${scope}, ${player}, ${label ?? null},
        ${parent?.id ?? null}, ${now}, ${end === Infinity ? null : end})
      on conflict (id) do update set hash = excluded.hash
      returning created::float8 as "createdAt", expires::float8 as "expiresAt"`.execute(database);
    if (!rows[0]) throw new Error('a token was not stored');
    const madeBy = parent?.id ?? null;
    return done({ id, scope, guild, user: user ?? null, label: label ?? null, madeBy, ...rows[0], token });
  }

  /** The guild's valid tokens, the oldest first. */
  async list(guild: GuildId, { cursor = '0', limit }: Paging): Promise<Page<Token>> {
    const [place, id] = cursor.split(':');
    const after = id === undefined ? sql`true` : sql`(t.created, t.id) > (${Number(place)}::float8, ${id})`;
    const found = await this.valid(sql`t.guild = ${guild} and ${after}`, limit + 1, id ? 0 : Number(place));
    const rows = found.slice(0, limit).map(({ player, ...token }) => token);
    const last = rows.at(-1);
    return { rows, next: last && found.length > limit ? `${last.createdAt}:${last.id}` : null };
  }

  /** Also ends the tokens that it made. Revoking one again changes nothing. */
  async revoke(guild: GuildId, id: string): Promise<boolean> {
    const { rows } = await sql`
      update gateway.tokens set revoked = coalesce(revoked, ${this.gateway.clock.now()})
      where guild = ${guild} and id = ${id} returning id`.execute(this.gateway.database);
    if (rows.length === 0) return false;
    this.forget();
    this.gateway.bus.signal(REVOKED, guild);
    return true;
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
    const [grant] = await this.valid(sql`t.hash = ${hash}`, 1);
    // What was read while a revocation went by may already be wrong.
    if (grant && before === this.revocations) this.cache.set(hash, grant);
    return grant;
  }

  /** A token whose person has been erased is not valid either. */
  private async valid(which: RawBuilder<unknown>, limit: number, offset: number = 0): Promise<Row[]> {
    const { rows } = await sql<Row>`
      select t.id, t.scope, t.guild, person.user_id as user, t.player, t.label, t.made_by as "madeBy",
        t.created::float8 as "createdAt", t.expires::float8 as "expiresAt"
      from gateway.tokens t
      left join gateway.people person on person.player = t.player
      left join gateway.tokens maker on maker.id = t.made_by
      where ${which} and t.revoked is null and maker.revoked is null
        and (t.expires is null or t.expires > ${this.gateway.clock.now()})
        and (t.player is null or person.player is not null)
      order by t.created, t.id limit ${limit} offset ${offset}`.execute(this.gateway.database);
    return rows;
  }

  private async deleteEnded(): Promise<void> {
    const { database, clock } = this.gateway;
    await sql`delete from gateway.tokens where least(expires, revoked) < ${clock.now() - KEPT_AFTER_END}`.execute(
      database,
    );
  }
}
