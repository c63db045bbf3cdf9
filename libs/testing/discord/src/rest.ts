import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Upload } from './files';
import type { Guild } from './guild';
import type { Draft } from './messages';
import { Refusal, Violation } from './refusal';
import { type Handler, routes } from './routes';
import type { World } from './world';

export interface Fault {
  /** Tested against `METHOD /path`, such as `POST /channels/1/messages`. By default, any request. */
  readonly route?: RegExp;
  readonly times?: number;
  /** Carries the request out and loses only the answer, so that a retry repeats it. */
  readonly afterActing?: boolean;
}

export interface Exchange {
  /** `METHOD /path` */
  readonly route: string;
  readonly body: unknown;
  readonly status: number;
}

interface Answer {
  readonly status: number;
  readonly json?: unknown;
  readonly headers?: Record<string, string>;
}

const failures = {
  400: { status: 400, json: { code: 50035, message: 'Invalid Form Body' } },
  401: { status: 401, json: { code: 0, message: '401: Unauthorized' } },
  404: { status: 404, json: { code: 10003, message: 'Unknown Channel' } },
  403: { status: 403, json: { code: 50013, message: 'Missing Permissions' } },
  429: {
    status: 429,
    json: { message: 'You are being rate limited.', retry_after: 0.05, global: false },
    headers: { 'retry-after': '0.05', 'x-ratelimit-scope': 'shared' },
  },
  502: { status: 502, json: { code: 0, message: 'Bad Gateway' } },
} satisfies Record<number, Answer>;
export type FaultStatus = keyof typeof failures;

async function readDraft(request: IncomingMessage): Promise<Draft> {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/'))
    return { body: bytes.length ? JSON.parse(String(bytes)) : undefined, uploads: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads: Upload[] = [];
  for (const part of form.values()) {
    if (typeof part === 'string') continue;
    uploads.push({ name: part.name, data: Buffer.from(await part.arrayBuffer()), contentType: part.type });
  }
  return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
}

/** The HTTP side: authentication, faults on demand, and the record of requests. */
export class Rest {
  readonly requests: Exchange[] = [];
  private readonly faults: (Fault & { status: FaultStatus; left: number })[] = [];
  private readonly unanswered = new Set<string>();
  private readonly table: readonly (readonly [RegExp, Handler])[];

  constructor(private readonly world: World<Guild>) {
    this.table = Object.entries(routes(world)).map(([route, handler]) => [
      new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`),
      handler,
    ]);
  }

  fail(status: FaultStatus, fault: Fault): void {
    this.faults.push({ ...fault, status, left: fault.times ?? 1 });
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const url = new URL(request.url ?? '/', 'http://127.0.0.1');
      const [, fileId] = /^\/attachments\/(\d+)\//.exec(url.pathname) ?? [];
      if (fileId) return this.serveFile(fileId, response);

      const route = `${request.method} ${decodeURIComponent(url.pathname).replace(/^\/api\/v10/, '')}`;
      const draft = await readDraft(request);
      const { status, json, headers } = this.answer(route, draft, url.searchParams, request.headers.authorization);
      this.requests.push({ route, body: draft.body, status });
      if (json === undefined) response.writeHead(status).end();
      else response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(json));
    } catch (error) {
      // A bot that is killed in mid-request has broken no rule.
      if (request.complete) this.world.transcript.violate(`${request.method} ${request.url}: ${String(error)}`);
      response.writeHead(400).end();
    }
    this.world.transcript.changed();
  }

  private serveFile(id: string, response: ServerResponse): void {
    const file = this.world.files.find(id);
    if (!file) response.writeHead(404).end('This content is no longer available.');
    else response.setHeader('content-type', file.contentType ?? 'application/octet-stream').end(file.data);
  }

  private answer(route: string, draft: Draft, query: URLSearchParams, authorization: string | undefined): Answer {
    // An interaction's token is its own credential.
    if (!/^\w+ \/(interactions|webhooks)\//.test(route) && authorization !== `Bot ${this.world.token}`) {
      return { status: 401, json: { code: 0, message: '401: Unauthorized' } };
    }
    const fault = this.faults.find((one) => one.left > 0 && (one.route?.test(route) ?? true));
    if (!fault) return this.carryOut(route, draft, query);
    fault.left--;
    if (fault.afterActing) {
      this.carryOut(route, draft, query);
      this.unanswered.add(route);
    }
    return failures[fault.status];
  }

  private carryOut(route: string, draft: Draft, query: URLSearchParams): Answer {
    try {
      for (const [pattern, handler] of this.table) {
        const match = pattern.exec(route);
        if (!match) continue;
        const json = handler({ ...draft, query, resent: this.unanswered.delete(route) }, ...match.slice(1));
        return { status: json === undefined ? 204 : 200, json };
      }
      throw new Violation(404, 0, 'the stand-in has no such route');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error instanceof Violation) this.world.transcript.violate(`${route}: ${error.message}`);
      return { status: error.status, json: { code: error.code, message: error.message } };
    }
  }
}
