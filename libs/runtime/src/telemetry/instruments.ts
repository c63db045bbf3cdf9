import type { Attributes, Meter, ObservableGauge } from '@opentelemetry/api';

/** Longer than this, a database that hangs would cost a scrape every other metric too. */
const SAMPLE_LIMIT = 3000;
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

/** A label's values must come from the code, never from a request: a guild's or player's id would grow without end. */
export type Labels<Name extends string> = Readonly<Record<Name, string>>;
export type Recorder<Name extends string> = (value: number, labels: Labels<Name>) => void;

export interface Reading {
  readonly gauge: { readonly name: string };
  readonly value: number;
  readonly labels: Attributes;
}
export type Sampler = () => Promise<readonly Reading[]> | readonly Reading[];

const gauges: { readonly name: string; readonly description: string }[] = [];
const samplers = new Set<Sampler>();
const recorders: ((meter: Meter) => void)[] = [];
let meters = 0;

/** False until something reads the metrics, which lets a caller skip the work of a measurement. */
export function isMeasuring(): boolean {
  return meters > 0;
}

function recorder<Name extends string>(create: (meter: Meter) => Recorder<Name>): Recorder<Name> {
  const outlets: Recorder<Name>[] = [];
  recorders.push((meter) => outlets.push(create(meter)));
  return (value, labels) => {
    for (const outlet of outlets) outlet(value, labels);
  };
}

export function counter<Name extends string>(name: string, description: string): Recorder<Name> {
  return recorder((meter) => {
    const instrument = meter.createCounter(name, { description });
    return (value, labels) => instrument.add(value, labels);
  });
}

export function durations<Name extends string>(name: string, description: string): Recorder<Name> {
  return recorder((meter) => {
    const advice = { explicitBucketBoundaries: SECONDS };
    const instrument = meter.createHistogram(name, { description, unit: 's', advice });
    return (value, labels) => instrument.record(value, labels);
  });
}

/** Gives the function with which a sampler words a reading. */
export function gauge<Name extends string>(
  name: string,
  description: string,
): (value: number, labels: Labels<Name>) => Reading {
  const declared = { name, description };
  gauges.push(declared);
  return (value, labels) => ({ gauge: declared, value, labels });
}

/** Runs the sampler whenever the metrics are read, until the returned function is called. */
export function sample(sampler: Sampler): () => void {
  samplers.add(sampler);
  return () => void samplers.delete(sampler);
}

export function secondsSince(began: number): number {
  return (performance.now() - began) / 1000;
}

/** A sampler that fails or hangs gives no reading; `fragua.ready` is what tells of the outage. */
async function readingsOf(sampler: Sampler): Promise<readonly Reading[]> {
  let timer: NodeJS.Timeout | undefined;
  try {
    const late = new Promise<Reading[]>((resolve) => (timer = setTimeout(resolve, SAMPLE_LIMIT, [])));
    return await Promise.race([sampler(), late]);
  } catch {
    return [];
  } finally {
    clearTimeout(timer);
  }
}

/** From now on every instrument records into this meter as well. */
export function measureWith(meter: Meter): void {
  meters++;
  for (const attach of recorders) attach(meter);
  const observed = new Map<string, ObservableGauge>(
    gauges.map(({ name, description }) => [name, meter.createObservableGauge(name, { description })]),
  );
  meter.addBatchObservableCallback(
    async (result) => {
      for (const { gauge, value, labels } of (await Promise.all([...samplers].map(readingsOf))).flat()) {
        const instrument = observed.get(gauge.name);
        if (instrument) result.observe(instrument, value, labels);
      }
    },
    [...observed.values()],
  );
}
