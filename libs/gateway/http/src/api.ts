import { Gateway } from '@fragua/gateway/core';
import { Inject, Injectable } from '@nestjs/common';
import { timingSafeEqual } from 'node:crypto';
import { Bearer, digest, OPERATOR } from './access/bearer';
import { RateLimit } from './access/rate-limit';
import { Tokens } from './access/tokens';
import { HttpOptions } from './config';
import { NoticeStreams } from './notice-streams';
import { IdempotencyKeys } from './requests/idempotency';
import { PendingRequests } from './requests/pending';

/** What the routes of one HTTP server share. */
@Injectable()
export class Api {
  readonly tokens: Tokens;
  readonly perPlayer: RateLimit;
  readonly perToken: RateLimit;
  readonly databaseUrl: string | undefined;
  readonly auditUrl: string | undefined;
  private readonly operatorDigest: Buffer;

  constructor(
    @Inject(Gateway) readonly gateway: Gateway,

    @Inject(IdempotencyKeys) readonly keys: IdempotencyKeys,
    @Inject(PendingRequests) readonly pending: PendingRequests,
    @Inject(NoticeStreams) readonly streams: NoticeStreams,
    @Inject(HttpOptions) { config, operatorToken }: HttpOptions,
  ) {
    this.tokens = gateway.get(Tokens);
    this.perPlayer = new RateLimit('player', config.FRAGUA_PLAYER_RATE_LIMIT);
    this.perToken = new RateLimit('token', config.FRAGUA_TOKEN_RATE_LIMIT);
    this.databaseUrl = config.DATABASE_URL;
    this.auditUrl = config.AUDIT_DATABASE_URL;
    this.operatorDigest = digest(operatorToken);
  }

  async bearerOf(secret: string): Promise<Bearer | undefined> {
    return timingSafeEqual(digest(secret), this.operatorDigest)
      ? new Bearer(OPERATOR, secret)
      : this.tokens.bearerOf(secret);
  }
}
