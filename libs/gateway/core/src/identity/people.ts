import { type GuildId, MINUTE, type PlayerId } from '@fragua/kernel';
import { anyOf, newId, Pauses, statement, type Unsubscribe } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { type Expression, type Kysely, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { Hasher } from '../hasher';
import { GatewayParts } from '../parts';
import { type CoreTables, tablesOfGateway } from '../tables';
import { latestReturn } from './stand-in';

const PLAYER_ID = /^p-[0-9a-z]{20}$/;
const MAX_NAME = 100;
const ERASED = 'fragua.gateway.erasures';
export const PERSON = ['player', 'user_id as user', 'name'] as const;

/** Raw, as a player's first command in each minute runs it. */
const FIND = `
  select player, user_id as "user", name from gateway.people where guild = $1 and user_id = $2
  union all select stand_in, '', null from gateway.erasures where hash = $3 and expires > $4 and expires <= $5`;

/** A Discord user's id, or one that an HTTP caller chose. */
export type UserId = string;

export interface Person {
  readonly player: PlayerId;
  readonly user: UserId;
  readonly name: string | null;
}

export function isPlayerId(text: string): boolean {
  return PLAYER_ID.test(text);
}

/** The only link between people and players. Services, subjects, logs and traces know the random player id alone. */
@Injectable()
export class People implements OnModuleDestroy {
  private readonly stop: Unsubscribe;
  private readonly tables: Kysely<CoreTables>;
  /** A gateway that misses the signal of an erasure forgets the person when the entry runs out. */
  private readonly cache = new LRUCache<string, Person>({ max: 50_000, ttl: MINUTE });
  /** Those who were lately read about and have no player, so that the answer can name them. */
  private readonly strangers = new LRUCache<string, Person>({ max: 50_000, ttl: MINUTE });
  private readonly pauses = new Pauses();
  private readonly watchers: ((guild: GuildId) => void)[] = [];
  private erasures = 0;

  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(Hasher) private readonly hasher: Hasher,
  ) {
    this.tables = tablesOfGateway(parts.database);
    this.stop = parts.bus.listen(ERASED, (guild) => this.forget(guild));
  }

  onModuleDestroy(): Promise<void> {
    return this.stop();
  }

  /** By which an erased person is recognised without being known. */
  markOf(guild: GuildId, user: UserId): string {
    return this.hasher.hash('erased', guild, user);
  }

  /** A player exists from first use, but someone just erased gets a stand-in. A name replaces the one known. */
  async playerOf(guild: GuildId, user: UserId, shownName?: string): Promise<PlayerId> {
    const name =
      shownName
        ?.replace(/\p{Cc}/gu, ' ')
        .slice(0, MAX_NAME)
        .toWellFormed()
        .trim() || null;
    // A statement writes nothing when another gateway has just added or erased the person, and the next look shows it.
    for (let known = this.cache.get(`${guild}/${user}`); ; known = undefined) {
      known ??= await this.find(guild, user);
      if (known && (name === null || name === known.name || !isPlayerId(known.player))) return known.player;
      const [person] = await this.read(
        guild,
        known
          ? this.tables.updateTable('people').set({ name }).where('player', '=', known.player).returning(PERSON)
          : this.tables
              .insertInto('people')
              .values({ guild, user_id: user, player: `p-${newId()}`, name })
              .onConflict((conflict) => conflict.columns(['guild', 'user_id']).doNothing())
              .returning(PERSON),
      );
      if (person) return person.player;
    }
  }

  /** For queries alone. It stores nothing: someone unknown gets an id that no player has, and so holds nothing. */
  async lookUp(guild: GuildId, user: UserId): Promise<PlayerId> {
    const known = this.cache.get(`${guild}/${user}`) ?? (await this.find(guild, user));
    if (known) return known.player;
    const player = `p-${Buffer.from(this.hasher.hash('stranger', guild, user), 'base64url').toString('hex', 0, 10)}`;
    this.strangers.set(`${guild}:${player}`, { player, user, name: null });
    return player;
  }

  /** The player of someone who has one. */
  async known(guild: GuildId, user: UserId): Promise<PlayerId | undefined> {
    const person = this.cache.get(`${guild}/${user}`) ?? (await this.find(guild, user));
    return person && isPlayerId(person.player) ? person.player : undefined;
  }

  /** The person with exactly this id; or else up to two whose id or name it is, whatever its case and spaces. */
  async called(guild: GuildId, typed: string): Promise<Person[]> {
    const exact = this.cache.get(`${guild}/${typed}`) ?? (await this.find(guild, typed));
    if (exact) return [{ ...exact, user: typed }];
    const bare = (text: Expression<unknown>): Expression<string> => sql`replace(lower(${text}), ' ', '')`;
    const wanted = bare(sql`${typed}::text`);
    const query = this.tables
      .selectFrom('people')
      .select(PERSON)
      .where('guild', '=', guild)
      .where((eb) => eb(bare(eb.ref('user_id')), '=', wanted).or(bare(eb.ref('name')), '=', wanted))
      .limit(2);
    return this.read(guild, query);
  }

  /** Players whose person is not known in this guild are left out. */
  async behind(guild: GuildId, players: Iterable<PlayerId>): Promise<Map<PlayerId, Person>> {
    const wanted = [...new Set(players)];
    if (wanted.length === 0) return new Map();
    const strangers = wanted.flatMap((player) => this.strangers.get(`${guild}:${player}`) ?? []);
    const people = [...strangers, ...wanted.flatMap((player) => this.cache.get(`${guild}:${player}`) ?? [])];
    if (people.length === wanted.length) return byPlayer(people);
    const query = this.tables
      .selectFrom('people')
      .select(PERSON)
      .where('guild', '=', guild)
      .where('player', '=', anyOf(wanted));
    return byPlayer([...strangers, ...(await this.read(guild, query))]);
  }

  /** Data from a service, with each player's id replaced by the user's. */
  async reveal(guild: GuildId, data: unknown): Promise<unknown> {
    const people = await this.behind(guild, stringsIn(data).filter(isPlayerId));
    return people.size === 0 ? data : withStrings(data, (text) => people.get(text)?.user ?? text);
  }

  /** Makes this gateway and the others forget what they have cached of the guild's people. */
  announceErasure(guild: GuildId): void {
    this.forget(guild);
    this.parts.bus.signal(ERASED, guild);
  }

  onErasure(watcher: (guild: GuildId) => void): void {
    this.watchers.push(watcher);
  }

  private forget(guild: GuildId): void {
    this.erasures++;
    for (const key of [...this.cache.keys()])
      if (key.startsWith(`${guild}/`) || key.startsWith(`${guild}:`)) this.cache.delete(key);
    for (const watcher of this.watchers) watcher(guild);
  }

  /** One statement, which sees either the person or their erasure. */
  private async find(guild: GuildId, user: UserId): Promise<Person | undefined> {
    const now = this.parts.clock.now();
    const query = statement<Person>(FIND, [guild, user, this.markOf(guild, user), now, latestReturn(now)]);
    return (await this.read(guild, { execute: async () => (await query.execute(this.parts.database)).rows }))[0];
  }

  private async read(guild: GuildId, query: { execute(): Promise<Person[]> }): Promise<Person[]> {
    // A crowd that arrives at once would otherwise fill the database's queue ahead of every other guild.
    await this.pauses.take(guild);
    const before = this.erasures;
    const rows = await query.execute();
    // What was read while an erasure went by may already be wrong.
    for (const person of before === this.erasures ? rows : []) {
      if (isPlayerId(person.player))
        this.cache.set(`${guild}/${person.user}`, person).set(`${guild}:${person.player}`, person);
    }
    return rows;
  }
}

function byPlayer(people: readonly Person[]): Map<PlayerId, Person> {
  return new Map(people.map((person) => [person.player, person]));
}

/** A piece of JSON with each string value swapped. The parts in which none changes are shared, not copied. */
function withStrings(data: unknown, swap: (text: string) => string): unknown {
  if (typeof data === 'string') return swap(data);
  if (typeof data !== 'object' || data === null) return data;
  let copy: object | undefined;
  for (const name of Object.keys(data)) {
    const before: unknown = Reflect.get(data, name);
    const after = withStrings(before, swap);
    if (after !== before) Reflect.set((copy ??= Array.isArray(data) ? [...data] : { ...data }), name, after);
  }
  return copy ?? data;
}

/** Every string value in a piece of JSON. */
export function stringsIn(data: unknown, found: string[] = []): string[] {
  if (typeof data === 'string') found.push(data);
  else if (typeof data === 'object' && data !== null) for (const part of Object.values(data)) stringsIn(part, found);
  return found;
}
