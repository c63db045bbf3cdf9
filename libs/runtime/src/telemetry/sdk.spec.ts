import { isExported } from './sdk';

it.each([
  [{}, false, false],
  [{ OTEL_SERVICE_NAME: 'game', OTEL_EXPORTER_OTLP_ENDPOINT: ' ' }, false, false],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector' }, true, true],
  [{ OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'http://collector' }, true, false],
  [{ OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: 'http://collector' }, false, true],
  [{ OTEL_TRACES_EXPORTER: 'console' }, true, false],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector', OTEL_METRICS_EXPORTER: 'none' }, true, false],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector', OTEL_SDK_DISABLED: 'TRUE' }, false, false],
])('with %j exports traces: %s, and metrics: %s', (environment, traces, metrics) =>
  expect([isExported('TRACES', environment), isExported('METRICS', environment)]).toEqual([traces, metrics]),
);
