import type { Environment } from '../config';
import type { Lifetime } from '../lifetime';

const EXPORT_SETTINGS = ['OTEL_EXPORTER_OTLP_ENDPOINT', 'OTEL_EXPORTER_OTLP_TRACES_ENDPOINT', 'OTEL_TRACES_EXPORTER'];

/** Loads the SDK only when the operator has said where to export. Call it before a database is opened. */
export async function startTelemetry(
  app: string,
  lifetime: Lifetime,
  environment: Environment = process.env,
): Promise<void> {
  if (!EXPORT_SETTINGS.some((name) => environment[name])) return;
  const { NodeSDK, resources } = await import('@opentelemetry/sdk-node');
  const { PgInstrumentation } = await import('@opentelemetry/instrumentation-pg');
  const sdk = new NodeSDK({
    serviceName: environment.OTEL_SERVICE_NAME ?? `fragua-${app}`,
    resourceDetectors: [resources.envDetector, resources.serviceInstanceIdDetector],
    instrumentations: [new PgInstrumentation({ requireParentSpan: true })],
    logRecordProcessors: [],
    metricReaders: [],
  });
  sdk.start();
  // A collector that is down must not turn a clean stop into a failed one.
  lifetime.onEnd(() => sdk.shutdown().catch(() => undefined));
}
