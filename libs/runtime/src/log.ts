import { trace } from '@opentelemetry/api';
import { destination, type Logger, pino, stdTimeFunctions } from 'pino';

export type Log = Logger;

/** JSON lines on standard error, which leaves standard output to what a person asked for. */
export function createLog(app: string, level: string): Log {
  return pino(
    {
      level,
      base: { app },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // Errors of drivers and of discord.js carry whole rows, requests and tokens in their other fields.
      serializers: { err: (error: unknown) => ({ stack: stackOf(error) }) },
      mixin: () => {
        const span = trace.getActiveSpan()?.spanContext();
        return span && trace.isSpanContextValid(span) ? { trace_id: span.traceId, span_id: span.spanId } : {};
      },
    },
    destination({ dest: 2, sync: true }),
  );
}

function stackOf(error: unknown): string {
  if (typeof error !== 'object' || error === null || !('stack' in error)) return String(error);
  return 'cause' in error && error.cause
    ? `${String(error.stack)}\nCaused by ${stackOf(error.cause)}`
    : String(error.stack);
}
