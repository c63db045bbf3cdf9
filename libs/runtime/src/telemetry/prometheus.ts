import { measureWith, sample } from './instruments';
import { metrics } from './metrics';

export const PROMETHEUS_TEXT = 'text/plain; version=0.0.4; charset=utf-8';

let opening: Promise<() => Promise<string>> | undefined;

async function open(): Promise<() => Promise<string>> {
  const { MeterProvider } = await import('@opentelemetry/sdk-metrics');
  const { PrometheusExporter, PrometheusSerializer } = await import('@opentelemetry/exporter-prometheus');
  const reader = new PrometheusExporter({ preventServerStart: true });
  measureWith(new MeterProvider({ readers: [reader] }).getMeter('fragua'));
  sample(() => [metrics.memory(process.memoryUsage.rss(), {})]);
  // Without the resource and scope labels: Prometheus itself knows whom it scraped.
  const serializer = new PrometheusSerializer(undefined, false, undefined, true, true);
  return async () => serializer.serialize((await reader.collect()).resourceMetrics);
}

/** Starts to keep the figures that `scrape` gives. */
export async function keepMetrics(): Promise<void> {
  await (opening ??= open());
}

/** The metrics as Prometheus reads them. A process that exports nothing starts to count at its first scrape. */
export async function scrape(): Promise<string> {
  return (await (opening ??= open()))();
}
