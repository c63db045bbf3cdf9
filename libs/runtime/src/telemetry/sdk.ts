import { metrics, type Span } from '@opentelemetry/api';
import type { Environment } from '../config';
import type { Lifetime } from '../lifetime';
import { measureWith } from './instruments';
import { keepMetrics } from './prometheus';

/** A collector that hangs must not use up the time that a process has to stop. */
const FLUSH_LIMIT = 3000;

/** Whether the operator has said where a signal goes. Left to itself, the SDK would send both to localhost. */
export function isExported(signal: 'TRACES' | 'METRICS', environment: Environment): boolean {
  const setting = (name: string): string => environment[name]?.trim().toLowerCase() ?? '';
  const exporter = setting(`OTEL_${signal}_EXPORTER`);
  if (setting('OTEL_SDK_DISABLED') === 'true' || exporter === 'none') return false;
  return Boolean(
    exporter || setting('OTEL_EXPORTER_OTLP_ENDPOINT') || setting(`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`),
  );
}

/** Postgres quotes the offending value in some of its errors, and that may be a Discord id. */
function withoutErrorText(span: Span): void {
  const setStatus = span.setStatus.bind(span);
  span.setStatus = ({ code }) => setStatus({ code });
}

/** Loads the SDK only when the operator has said where to export. Call it before a database is opened. */
export async function startTelemetry(
  app: string,
  lifetime: Lifetime,
  environment: Environment = process.env,
): Promise<void> {
  const [tracing, measuring] = [isExported('TRACES', environment), isExported('METRICS', environment)];
  if (!tracing && !measuring) return;
  const { NodeSDK, resources } = await import('@opentelemetry/sdk-node');
  const { PgInstrumentation } = await import('@opentelemetry/instrumentation-pg');
  const sdk = new NodeSDK({
    serviceName: environment.OTEL_SERVICE_NAME || `fragua-${app}`,
    resourceDetectors: [resources.serviceInstanceIdDetector, resources.envDetector],
    instrumentations: [
      new PgInstrumentation({ requireParentSpan: true, ignoreConnectSpans: true, requestHook: withoutErrorText }),
    ],
    logRecordProcessors: [],
    ...(!tracing && { spanProcessors: [] }),
    ...(!measuring && { metricReaders: [] }),
  });
  sdk.start();
  if (measuring) measureWith(metrics.getMeter('fragua'));
  await keepMetrics();
  lifetime.onEnd(
    () =>
      new Promise<void>((resolve) => {
        setTimeout(resolve, FLUSH_LIMIT).unref();
        // A collector that is down must not turn a clean stop into a failed one.
        sdk.shutdown().then(resolve, () => resolve());
      }),
  );
}
