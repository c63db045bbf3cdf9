import { setTimeout as sleep } from 'node:timers/promises';

/** One side of a comparison: it does one operation for a client, and throws if that failed. */
export type Operation = (client: number) => Promise<unknown>;

export interface Figures {
  readonly perSecond: number;
  /** Latencies, in milliseconds. */
  readonly p50: number;
  readonly p99: number;
  readonly failures: number;
}

export interface Comparison {
  /** The median of the rounds' ratios. */
  readonly ratio: number;
  readonly ours: Figures;
  readonly peer: Figures;
  /** The size of the peer's pool, where a trial chose it. */
  readonly peerConnections?: number;
}

export interface Plan {
  readonly rounds: number;
  readonly seconds: number;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
}

/** Each client starts its next operation when its last has ended. Only successes count. */
export async function closedLoop(operation: Operation, clients: number, seconds: number): Promise<Figures> {
  const latencies: number[] = [];
  let failures = 0;
  const start = performance.now();
  await Promise.all(
    Array.from({ length: clients }, async (_, client) => {
      for (let began = start; began < start + seconds * 1000; began = performance.now()) {
        await operation(client).then(
          () => latencies.push(performance.now() - began),
          () => failures++,
        );
      }
    }),
  );
  const perSecond = (latencies.length * 1000) / (performance.now() - start);
  return { perSecond, p50: quantile(latencies, 0.5), p99: quantile(latencies, 0.99), failures };
}

/** Waits for a tenth of a second in which this process has next to nothing to do. */
export async function untilIdle(): Promise<void> {
  for (let tenth = 0; tenth < 1200; tenth++) {
    const before = performance.eventLoopUtilization();
    await sleep(100);
    if (performance.eventLoopUtilization(before).utilization < 0.05) return;
  }
  throw new Error('Fragua is still at work two minutes after its last command');
}

/** After a round of warming up, runs both sides in every round, taking turns to go first. Any failure of ours ends it. */
export async function interleaved(
  ours: () => Promise<Figures>,
  peer: () => Promise<Figures>,
  rounds: number,
): Promise<Comparison> {
  const results: { ours: Figures; peer: Figures }[] = [];
  for (let round = 0; round <= rounds; round++) {
    const result =
      round % 2 === 0 ? { ours: await ours(), peer: await peer() } : { peer: await peer(), ours: await ours() };
    if (result.ours.failures > 0) throw new Error(`${result.ours.failures} of Fragua's operations failed`);
    if (round > 0) results.push(result);
  }
  const median = (pick: (result: (typeof results)[number]) => number): number => quantile(results.map(pick), 0.5);
  const side = (name: 'ours' | 'peer'): Figures => ({
    perSecond: median((result) => result[name].perSecond),
    p50: median((result) => result[name].p50),
    p99: median((result) => result[name].p99),
    failures: results.reduce((sum, result) => sum + result[name].failures, 0),
  });
  return {
    ratio: median((result) => result.ours.perSecond / result.peer.perSecond),
    ours: side('ours'),
    peer: side('peer'),
  };
}

export function compare(
  ours: Operation,
  peer: Operation,
  clients: number,
  { rounds, seconds }: Plan,
): Promise<Comparison> {
  return interleaved(
    () => closedLoop(ours, clients, seconds),
    () => closedLoop(peer, clients, seconds),
    rounds,
  );
}

/** Does a task for each number below `count`, so many at a time. */
export async function forEachOf(count: number, atOnce: number, task: (n: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      while (next < count) await task(next++);
    }),
  );
}
