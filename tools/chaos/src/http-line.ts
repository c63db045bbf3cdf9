import { type Answer, done, type GuildId, type Random, refusal, sameJson } from '@fragua/kernel';
import { systemCode } from '@fragua/runtime';
import { type Claim, count, type Line, type Order } from '@fragua/simulation';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { HttpRequest, Routes } from './routes';

const TIMEOUT = 60_000;
/** One command in this many is sent again at the end, and must get its first reply. */
const REPEAT_EVERY = 50;

const problem = z.object({ code: z.string(), details: z.record(z.string(), z.unknown()) });
const OUR_MISTAKES = /^(invalid_(input|json)|idempotency_conflict|not_found|forbidden|unauthorized|rate_limited)$/;

/** `try again` promises that nothing has changed. After the others, anything may have. */
type Heard = Answer<unknown> | 'try again' | 'pending' | 'failed' | 'no answer';

interface Sent {
  readonly request: HttpRequest;
  readonly key: string;
  readonly verdict: Answer<unknown>;
}

/** Plays over HTTP, and keeps what every acknowledged command claims. */
export class HttpLine {
  readonly claims = new Map<GuildId, Claim[]>();
  /** How commands ended, and what was heard on the way. */
  readonly counts = new Map<string, number>();
  readonly problems: string[] = [];
  acknowledged = 0;
  private readonly agent = new Agent({ keepAlive: true });
  private readonly toRepeat: Sent[] = [];
  private keys = 0;

  constructor(
    private readonly gateway: { readonly url: string; readonly token: string; readonly routes: Routes },
    private readonly random: Random,
    private readonly signal: AbortSignal,
  ) {}

  /** @param givesUp the chance of taking "try again" for an answer */
  line(givesUp: number): Line {
    return {
      send: (order) => this.send(order, this.random.chance(givesUp)),
      ask: async (query) => {
        const heard = await this.exchange(this.gateway.routes.requestFor(query));
        count(this.counts, 'queries');
        return typeof heard === 'string' ? undefined : heard;
      },
    };
  }

  /** Blocks a user, or lifts their block. It gives no reason, which a repeated refusal would lack once the block is gone. */
  async moderate(method: 'POST' | 'DELETE', guild: GuildId, user: string): Promise<void> {
    const path = `/v1/guilds/${guild}/players/${user}/blocks`;
    const request = { method, path, ...(method === 'POST' && { body: '{}' }) };
    const verdict = await this.insist(request, `command-${++this.keys}`, false);
    count(this.counts, method === 'POST' ? 'blocks' : 'unblocks');
    const isRight = verdict?.status === 'done' && (method === 'POST' || sameJson(verdict.data, { user, lifted: true }));
    if (!isRight) this.problems.push(`block: ${method} ${path} gave ${JSON.stringify(verdict)}`);
  }

  /** Returns how many it repeated. */
  async repeatSome(): Promise<number> {
    for (const { request, key, verdict } of this.toRepeat) {
      const again = await this.insist(request, key, false);
      if (!sameJson(lasting(again), lasting(verdict)))
        this.problems.push(
          `reply: ${request.path} gave ${JSON.stringify(verdict)}, and later ${JSON.stringify(again)}`,
        );
    }
    return this.toRepeat.length;
  }

  close(): void {
    this.agent.destroy();
  }

  private async send(order: Order, mayGiveUp: boolean): Promise<Answer<unknown> | undefined> {
    const [request, key] = [this.gateway.routes.requestFor(order), `command-${++this.keys}`];
    const verdict = await this.insist(request, key, mayGiveUp);
    count(this.counts, verdict?.status ?? 'turned away');
    if (!verdict) return undefined;
    if (++this.acknowledged % REPEAT_EVERY === 0) this.toRepeat.push({ request, key, verdict });
    if (verdict.status === 'done') {
      const claims = this.claims.get(order.guild) ?? [];
      this.claims.set(order.guild, claims);
      claims.push(...order.claims(verdict.data));
    } else if (OUR_MISTAKES.test(verdict.code))
      this.problems.push(`reply: ${request.path} gave ${JSON.stringify(verdict)}`);
    return verdict;
  }

  private async insist(request: HttpRequest, key: string, mayGiveUp: boolean): Promise<Answer<unknown> | undefined> {
    for (;;) {
      this.signal.throwIfAborted();
      const heard = await this.exchange(request, key);
      if (typeof heard !== 'string') return heard;
      count(this.counts, heard);
      mayGiveUp &&= heard === 'try again';
      await sleep(this.random.int(200, 800));
      if (mayGiveUp) return undefined;
    }
  }

  private async exchange(sent: HttpRequest, key?: string): Promise<Heard> {
    const response = await this.fetch(sent, key).catch((error: unknown) => {
      if (systemCode(error) === undefined) throw error;
      return undefined;
    });
    if (!response) return 'no answer';
    const { status, body } = response;
    if (status === 200) return done(JSON.parse(body));
    if (status === 202) return 'pending';
    if (status === 503) return 'try again';
    if (status >= 500) return 'failed';
    const { code, details } = problem.parse(JSON.parse(body));
    return refusal(code, details);
  }

  /** Not the global `fetch`, which would cost the load more CPU than the gateway spends on it. */
  private fetch({ method, path, body }: HttpRequest, key?: string): Promise<{ status: number; body: string }> {
    const { url, token } = this.gateway;
    const headers = {
      authorization: `Bearer ${token}`,
      ...(key && { 'content-type': 'application/json', 'idempotency-key': key }),
    };
    const options = { method: method ?? (key ? 'POST' : 'GET'), headers, agent: this.agent, timeout: TIMEOUT };
    return new Promise((resolve, reject) => {
      const sent = request(url + path, options, (response) => {
        text(response).then((received) => resolve({ status: response.statusCode ?? 0, body: received }), reject);
      });
      sent
        .on('timeout', () => sent.destroy())
        .on('error', reject)
        .end(body);
    });
  }
}

/** A reason is no part of a receipt, as erasure must reach it. The gateway adds it when it can. */
function lasting(verdict: Answer<unknown> | undefined): unknown {
  return verdict?.status === 'refused' ? { ...verdict, details: { ...verdict.details, reason: null } } : verdict;
}
