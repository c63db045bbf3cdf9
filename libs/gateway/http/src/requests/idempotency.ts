import { refuse } from '@fragua/contracts';
import { Gateway } from '@fragua/gateway/core';
import { type Answer, DAY, done, type Instant, MINUTE } from '@fragua/kernel';
import { newId, statement } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';

/** A little less than a service keeps its receipt: an id that outlived its receipt would run a second time. */
const ID_LIFE = 7 * DAY - 5 * MINUTE;
const LARGEST_BATCH = 500;

/** Raw, as it is one prepared statement for a batch of any size, and every keyed request runs it. */
const CLAIM = `
  insert into gateway.idempotency_keys as kept (key, fingerprint, command, expires)
  select key, fingerprint, id, expires
  from json_to_recordset($1::text::json) as claim (key text, fingerprint text, id text, expires bigint)
  order by key
  on conflict (key) do update set
    fingerprint = case when kept.expires <= $2 then excluded.fingerprint else kept.fingerprint end,
    command = case when kept.expires <= $2 then excluded.command else kept.command end,
    expires = case when kept.expires <= $2 then excluded.expires else kept.expires end
  returning key, fingerprint, command as id, expires`;

/** The id under which a request's command is sent, and until when it is safe to send it again. */
export interface CommandId {
  readonly id: string;
  readonly expires: Instant;
}

interface Claim extends CommandId {
  readonly key: string;
  readonly fingerprint: string;
}

interface Waiting {
  readonly claim: Claim;
  resolve(standing: Claim): void;
  reject(error: unknown): void;
}

/**
 * Ties each `Idempotency-Key` to one request and one command id. A service's receipts alone could not tell that a key
 * had been used on another service's route. Claims that arrive while one statement runs share the next.
 */
@Injectable()
export class IdempotencyKeys {
  private waiting: Waiting[] = [];
  private writing = false;

  constructor(@Inject(Gateway) private readonly gateway: Gateway) {}

  fresh(): CommandId {
    return { id: newId(), expires: this.gateway.clock.now() + ID_LIFE };
  }

  /** Both arguments are keyed hashes, so the table holds nothing about anyone. */
  async claim(key: string, fingerprint: string): Promise<Answer<CommandId>> {
    const standing = await new Promise<Claim>((resolve, reject) => {
      this.waiting.push({ claim: { key, fingerprint, ...this.fresh() }, resolve, reject });
      if (!this.writing) void this.writeAll();
    });
    return standing.fingerprint === fingerprint ? done(standing) : refuse('idempotency_conflict', {});
  }

  private async writeAll(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) {
      const batch = this.waiting.splice(0, LARGEST_BATCH);
      try {
        const standing = await this.write(batch.map(({ claim }) => claim));
        for (const { claim, resolve } of batch) resolve(standing.get(claim.key) ?? claim);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.writing = false;
  }

  private async write(claims: readonly Claim[]): Promise<Map<string, Claim>> {
    // One statement may not write a row twice, and the order by key keeps two gateways from deadlocking.
    const firsts = [...new Map(claims.toReversed().map((claim) => [claim.key, claim])).values()];
    const { clock, database } = this.gateway;
    const { rows } = await statement<Claim>(CLAIM, [JSON.stringify(firsts), clock.now()]).execute(database);
    return new Map(rows.map((row) => [row.key, row]));
  }
}
