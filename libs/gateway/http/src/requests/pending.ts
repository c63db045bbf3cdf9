import { Gateway, tablesOfGateway } from '@fragua/gateway/core';
import type { GuildId } from '@fragua/kernel';
import { messageOf } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { HttpTables } from '../storage';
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
@Injectable()
export class PendingRequests {
  private readonly tables: Kysely<HttpTables>;
  /** A command is often pending because the database is down, and its `Location` must work all the same. */
  private readonly unstored = new LRUCache<string, string>({
    maxSize: MAX_UNSTORED_CHARACTERS,
    sizeCalculation: (request) => request.length,
  });

  constructor(@Inject(Gateway) private readonly gateway: Gateway) {
    this.tables = tablesOfGateway<HttpTables>(gateway.database);
  }

  async keep(guild: GuildId, { id, expires }: CommandId, kept: Omit<KeptRequest, 'expires'>): Promise<void> {
    const { people, log } = this.gateway;
    const request = JSON.stringify({ ...kept, expires });
    try {
      const player = kept.user === undefined ? null : await people.playerOf(guild, kept.user);
      await this.tables
        .insertInto('pending_requests')
        .values({ id, guild, player, request, expires })
        .onConflict((conflict) => conflict.column('id').doNothing())
        .execute();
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
    return (
      await this.tables
        .selectFrom('pending_requests')
        .select('request')
        .where(({ and }) => and({ id, guild }))
        .executeTakeFirst()
    )?.request;
  }
}
