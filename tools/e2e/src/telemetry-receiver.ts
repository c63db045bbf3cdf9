import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { z } from 'zod';

const spanSchema = z.object({
  traceId: z.string(),
  spanId: z.string(),
  parentSpanId: z.string().optional(),
  name: z.string(),
  links: z.array(z.object({ traceId: z.string(), spanId: z.string() })).default([]),
});
const tracesSchema = z.object({
  resourceSpans: z.array(
    z.object({
      resource: z.object({
        attributes: z.array(z.object({ key: z.string(), value: z.object({ stringValue: z.string().optional() }) })),
      }),
      scopeSpans: z.array(z.object({ spans: z.array(spanSchema) })),
    }),
  ),
});

export type ReceivedSpan = z.infer<typeof spanSchema> & { readonly service: string | undefined };

export interface Receiver {
  readonly url: string;
  readonly spans: readonly ReceivedSpan[];
  /** Every request's body, by its path. */
  readonly bodies: Readonly<Record<string, string[]>>;
  stop(): void;
}

/** Takes OTLP as JSON over HTTP, and keeps all of it. */
export async function startReceiver(): Promise<Receiver> {
  const spans: ReceivedSpan[] = [];
  const bodies: Record<string, string[]> = {};
  function take(path: string, body: string): void {
    (bodies[path] ??= []).push(body);
    if (path !== '/v1/traces') return;
    for (const { resource, scopeSpans } of tracesSchema.parse(JSON.parse(body)).resourceSpans) {
      const service = resource.attributes.find(({ key }) => key === 'service.name')?.value.stringValue;
      spans.push(...scopeSpans.flatMap((scope) => scope.spans.map((span) => ({ ...span, service }))));
    }
  }
  const server = createServer((request, response) => {
    text(request).then(
      (body) => {
        take(request.url ?? '', body);
        response.setHeader('content-type', 'application/json').end('{}');
      },
      () => response.destroy(),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, spans, bodies, stop: () => server.close().closeAllConnections() };
}
