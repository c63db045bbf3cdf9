import type { Lifetime } from '@fragua/runtime';
import type { GatewayConfig } from '../config';
import type { Gateway } from '../gateway';
import { RateLimit } from './access/rate-limit';
import { Tokens } from './access/tokens';
import { NoticeStreams } from './notice-streams';
import { IdempotencyKeys } from './requests/idempotency';
import { PendingRequests } from './requests/pending';
import type { Route } from './route';

/** What the routes of one HTTP server share. */
export class Api {
  readonly tokens: Tokens;
  readonly keys: IdempotencyKeys;
  readonly pending: PendingRequests;
  readonly streams: NoticeStreams;
  readonly perPlayer: RateLimit;
  readonly perToken: RateLimit;
  readonly auditUrl: string | undefined;

  constructor(
    readonly gateway: Gateway,
    readonly routes: readonly Route[],
    config: GatewayConfig,
    operatorToken: string,
    lifetime: Lifetime,
  ) {
    this.tokens = new Tokens(gateway, operatorToken);
    this.keys = new IdempotencyKeys(gateway);
    this.pending = new PendingRequests(gateway);
    this.streams = new NoticeStreams(gateway, this.tokens);
    this.perPlayer = new RateLimit('player', config.FRAGUA_PLAYER_RATE_LIMIT);
    this.perToken = new RateLimit('token', config.FRAGUA_TOKEN_RATE_LIMIT);
    this.auditUrl = config.AUDIT_DATABASE_URL;
    lifetime.onEnd(() => this.tokens.stop());
  }
}
