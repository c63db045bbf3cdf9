import { gatewayConfigSchema, startHttp } from '@fragua/gateway';
import type { Gateway } from '@fragua/gateway/core';
import type { Http } from '@fragua/gateway/http';
import { Lifetime, readConfig } from '@fragua/runtime';
import { Ajv2020 } from 'ajv/dist/2020';
import { z } from 'zod';

const responseSchema = z.object({ $ref: z.string().optional(), content: z.record(z.string(), z.unknown()).optional() });
const documentSchema = z.looseObject({
  paths: z.record(z.string(), z.record(z.string(), z.looseObject({ responses: z.record(z.string(), responseSchema) }))),
});

export interface Sent {
  /** Left out, the operator's; null for none. */
  readonly token?: string | null;
  readonly key?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly json?: unknown;
  readonly body?: string | Uint8Array;
}

export interface Received {
  readonly status: number;
  readonly headers: Headers;
  readonly body: unknown;
}

/** A real HTTP server on a gateway, and a client that fails on any reply which the OpenAPI document does not describe. */
export class TestApi {
  private readonly ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false });

  private constructor(
    readonly http: Http,
    readonly document: z.infer<typeof documentSchema>,
    private readonly lifetime: Lifetime,
  ) {
    this.ajv.addSchema(document, 'api');
  }

  static async start(gateway: Gateway, environment: Record<string, string> = {}, page?: string): Promise<TestApi> {
    const lifetime = new Lifetime();
    const http = await startHttp(
      gateway,
      readConfig(gatewayConfigSchema, { PORT: '0', ...environment }),
      lifetime,
      page,
    );
    const document: unknown = await (await fetch(`${http.url}/openapi.json`)).json();
    return new TestApi(http, documentSchema.parse(document), lifetime);
  }

  stop(): Promise<void> {
    return this.lifetime.end();
  }

  get(path: string, sent?: Sent): Promise<Received> {
    return this.send('GET', path, sent);
  }

  post(path: string, json?: unknown, sent?: Sent): Promise<Received> {
    return this.send('POST', path, { json, ...sent });
  }

  /** Makes a scoped token and gives its secret. */
  async token(guild: string, terms: object, sent?: Sent): Promise<string> {
    return z.object({ token: z.string() }).parse((await this.post(`/v1/guilds/${guild}/tokens`, terms, sent)).body)
      .token;
  }

  async send(method: string, path: string, sent: Sent = {}): Promise<Received> {
    const response = await this.fetch(method, path, sent);
    const { status, headers } = response;
    const body: unknown = await response.json();
    this.check(method.toLowerCase(), path, { status, headers, body });
    return { status, headers, body };
  }

  /** For what is not JSON. */
  fetch(
    method: string,
    path: string,
    { token = this.http.token, key, headers, json, body }: Sent = {},
  ): Promise<Response> {
    return fetch(`${this.http.url}${path}`, {
      method,
      body: json === undefined ? body : JSON.stringify(json),
      headers: {
        ...(token !== null && { authorization: `Bearer ${token}` }),
        ...(key !== undefined && { 'idempotency-key': key }),
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
  }

  /** Throws unless the value fits the schema at this place in the document. */
  validate(pointer: readonly string[], value: unknown): void {
    const escaped = pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1')));
    const fits = this.ajv.getSchema(`api#/${escaped.join('/')}`);
    if (!fits) throw new Error(`the document has no ${pointer.join(' ')}`);
    if (!fits(value))
      throw new Error(`${pointer.join(' ')}: ${this.ajv.errorsText(fits.errors)} in ${JSON.stringify(value)}`);
  }

  private check(method: string, url: string, { status, headers, body }: Received): void {
    const [path = ''] = url.split('?');
    const { paths } = this.document;
    const template = Object.keys(paths).find((each) => new RegExp(`^${each.replace(/\{\w+\}/g, '[^/]+')}$`).test(path));
    const [type = ''] = (headers.get('content-type') ?? '').split(';');
    const isListed = template !== undefined && paths[template]?.[method]?.responses[status] !== undefined;
    const place = isListed
      ? ['paths', template, method, 'responses', String(status)]
      : ['components', 'responses', 'Refused'];
    this.validate([...place, 'content', type, 'schema'], body);
    if (status < 400) return;
    const { code, details } = z
      .object({ code: z.string(), details: z.unknown(), status: z.literal(status) })
      .parse(body);
    const name = code.replace(/(?:^|_)(.)/g, (_match, letter: string) => letter.toUpperCase());
    this.validate(['components', 'schemas', `${name}Details`], details);
  }
}
