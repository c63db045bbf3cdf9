import type { GuildId } from '@fragua/kernel';
import { messageOf } from '@fragua/runtime';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Gateway } from '../../gateway';
import type { CommandId } from './idempotency';

const MAX_UNSTORED_CHARACTERS = 32 * 1024 * 1024;

const keptSchema = z.object({
  /** The id of the token that sent it. */
  token: z.string(),
  route: z.string(),
  params: z.record(z.string(), z.string()),
  user: z.string().optional(),
  given: z.unknown(),
  expires: z.number(),
});
export type KeptRequest = z.infer<typeof keptSchema>;

/** Requests that were answered with 202. Following their `Location` asks again under the same command id. */
export class PendingRequests {
  /** A command is often pending because the database is down, and its `Location` must work all the same. */
  private readonly unstored = new LRUCache<string, string>({
    maxSize: MAX_UNSTORED_CHARACTERS,
    sizeCalculation: (request) => request.length,
  });

  constructor(private readonly gateway: Gateway) {
    gateway.hourly(() =>
      sql`delete from gateway.pending_requests where expires < ${gateway.clock.now()}`.execute(gateway.database),
    );
  }

  async keep(guild: GuildId, { id, expires }: CommandId, kept: Omit<KeptRequest, 'expires'>): Promise<void> {
    const { database, people, log } = this.gateway;
    const request = JSON.stringify({ ...kept, expires });
    try {
      const player = kept.user === undefined ? null : await people.playerOf(guild, kept.user);
      await sql`
        insert into gateway.pending_requests (id, guild, player, request, expires)
        values (${id}, ${guild}, ${player}, ${request}, ${expires}) on conflict (id) do nothing`.execute(database);
    } catch (error) {
      log.warn({ reason: messageOf(error) }, 'a pending request is kept in memory only');
      this.unstored.set(`${guild}/${id}`, request);
    }
  }

  async find(guild: GuildId, id: string): Promise<KeptRequest | undefined> {
    const request = this.unstored.get(`${guild}/${id}`) ?? (await this.stored(guild, id));
    const kept = request === undefined ? undefined : keptSchema.parse(JSON.parse(request));
    return kept && kept.expires > this.gateway.clock.now() ? kept : undefined;
  }

  private async stored(guild: GuildId, id: string): Promise<string | undefined> {
    const { rows } = await sql<{ request: string }>`
      select request from gateway.pending_requests where id = ${id} and guild = ${guild}`.execute(
      this.gateway.database,
    );
    return rows[0]?.request;
  }
}
