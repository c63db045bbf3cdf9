import { type GuildId, MINUTE, type PlayerId } from '@fragua/kernel';
import { type Database, newId } from '@fragua/runtime';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';

const PLAYER_ID = /^p-[0-9a-z]{20}$/;
const MAX_NAME = 100;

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
export class People {
  private readonly cache = new LRUCache<string, Person>({ max: 50_000, ttl: MINUTE });

  constructor(private readonly database: Database) {}

  /** A player exists from first use. A name, when given, replaces the one known. */
  async playerOf(guild: GuildId, user: UserId, shownName?: string): Promise<PlayerId> {
    const name =
      shownName
        ?.replace(/\p{Cc}/gu, ' ')
        .slice(0, MAX_NAME)
        .toWellFormed()
        .trim() || null;
    const known = this.cache.get(`${guild}/${user}`) ?? (await this.find(guild, user));
    if (known && (name === null || name === known.name)) return known.player;

    const { rows } = await sql<Person>`
      insert into gateway.people as known (guild, user_id, player, name) values (${guild}, ${user}, ${`p-${newId()}`}, ${name})
      on conflict (guild, user_id) do update set name = coalesce(excluded.name, known.name)
      returning player, user_id as user, name`.execute(this.database);
    const [person] = this.remember(guild, rows);
    if (!person) throw new Error('a person was not stored');
    return person.player;
  }

  /** Players whose person is not known in this guild are left out. */
  async behind(guild: GuildId, players: Iterable<PlayerId>): Promise<Map<PlayerId, Person>> {
    const wanted = [...new Set(players)];
    const people = wanted.flatMap((player) => this.cache.get(`${guild}:${player}`) ?? []);
    if (people.length === wanted.length) return byPlayer(people);
    const { rows } = await sql<Person>`
      select player, user_id as user, name from gateway.people
      where guild = ${guild} and player = any(${wanted}::text[])`.execute(this.database);
    return byPlayer(this.remember(guild, rows));
  }

  /** Data from a service, with each player's id replaced by the user's. */
  async reveal(guild: GuildId, data: unknown): Promise<unknown> {
    const people = await this.behind(guild, stringsIn(data).filter(isPlayerId));
    if (people.size === 0) return data;
    return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
      typeof value === 'string' ? (people.get(value)?.user ?? value) : value,
    );
  }

  private async find(guild: GuildId, user: UserId): Promise<Person | undefined> {
    const { rows } = await sql<Person>`
      select player, user_id as user, name from gateway.people where guild = ${guild} and user_id = ${user}`.execute(
      this.database,
    );
    return this.remember(guild, rows)[0];
  }

  private remember(guild: GuildId, people: Person[]): Person[] {
    for (const person of people)
      this.cache.set(`${guild}/${person.user}`, person).set(`${guild}:${person.player}`, person);
    return people;
  }
}

function byPlayer(people: readonly Person[]): Map<PlayerId, Person> {
  return new Map(people.map((person) => [person.player, person]));
}

/** Every string value in a piece of JSON. */
export function stringsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(stringsIn) : [];
}
