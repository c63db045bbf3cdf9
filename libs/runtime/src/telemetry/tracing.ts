import {
  context,
  INVALID_SPAN_CONTEXT,
  propagation,
  ProxyTracer,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  type SpanOptions,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { z } from 'zod';

/** W3C trace context, as it travels in requests, outbox rows and events. */
export const traceSchema = z.record(z.string(), z.string());
export type Trace = z.infer<typeof traceSchema>;

export { SpanKind };

const NO_SPAN = trace.wrapSpanContext(INVALID_SPAN_CONTEXT);

/** Until an SDK has started, the API hands out stand-ins. Skipping their spans spares every command some work. */
function isTracing(): boolean {
  return !(trace.getTracer('fragua') instanceof ProxyTracer);
}

export function currentTrace(): Trace {
  const carrier: Trace = {};
  if (isTracing()) propagation.inject(context.active(), carrier);
  return carrier;
}

export interface SpanStart extends Pick<SpanOptions, 'kind' | 'attributes'> {
  /** Continues this trace, in place of the active one. */
  readonly parent?: Trace;
  /** Starts a trace of its own, with a link to this one. */
  readonly link?: Trace;
}

export function inSpan<T>(name: string, start: SpanStart, body: (span: Span) => Promise<T>): Promise<T> {
  if (!isTracing()) return body(NO_SPAN);
  const { parent, link, kind, attributes } = start;
  const linked = link && trace.getSpanContext(propagation.extract(ROOT_CONTEXT, link));
  const from = parent ? propagation.extract(ROOT_CONTEXT, parent) : link ? ROOT_CONTEXT : context.active();
  const links = linked ? [{ context: linked }] : [];
  return trace.getTracer('fragua').startActiveSpan(name, { kind, attributes, links }, from, async (span) => {
    try {
      return await body(span);
    } catch (error) {
      // The message is left out, as it may quote what a player typed.
      span
        .setStatus({ code: SpanStatusCode.ERROR })
        .setAttribute('error.type', error instanceof Error ? error.name : 'Error');
      throw error;
    } finally {
      span.end();
    }
  });
}
