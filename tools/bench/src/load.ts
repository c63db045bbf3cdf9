import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Crowd } from './crowd';
import { embeddedHost, type Host } from './hosts';
import { type Figures, quantile } from './measure';

const RATES = [100, 200, 250, 300, 400, 500, 600, 700, 800, 1000];
const STEP_SECONDS = 15;
const P99_LIMIT = 250;
/** The rate that two cores should carry. No higher one is held. */
const AIM = 500;

export interface Load {
  /** Commands a second, the highest at which none failed and p99 stayed under the limit; 0 if there was none. */
  readonly rate: number;
  readonly steps: Record<number, Figures>;
  /** The rate that was then held, and each minute of that. */
  readonly held: { readonly rate: number; readonly minutes: Figures[] };
  /** By process, megabytes at the start and after each of those minutes. */
  readonly memory: Record<string, number[]>;
}

/** Raises the arrival rate until two in a row are too much, then holds the last good one and watches memory. */
export async function underLoad(host: Host, minutes: number): Promise<Load> {
  try {
    const memory = Object.fromEntries(Object.entries(host.memory()).map(([name, size]) => [name, [size]]));
    const crowd = new Crowd(host.url);
    await crowd.gather();
    await crowd.play(100, STEP_SECONDS);
    const steps: Record<number, Figures> = {};
    let rate = 0;
    let misses = 0;
    for (const next of RATES) {
      const { failures, p99 } = (steps[next] = await crowd.play(next, STEP_SECONDS));
      if (failures === 0 && p99 < P99_LIMIT) [rate, misses] = [next, 0];
      else if (++misses === 2) break;
    }
    const held = { rate: Math.min(Math.max(rate, 100), AIM), minutes: [] as Figures[] };
    for (let minute = 0; minute < minutes; minute++) {
      held.minutes.push(await crowd.play(held.rate, 60));
      for (const [name, size] of Object.entries(host.memory())) memory[name]?.push(size);
    }
    return { rate, steps, held, memory };
  } finally {
    await host.stop();
  }
}

export async function inDataFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'fragua-bench-'));
  return use(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** The median of five starts on a folder that has been started before. */
export async function secondStart(folder: string): Promise<{ seconds: number; megabytes: number }> {
  const starts: { seconds: number; megabytes: number }[] = [];
  for (let start = 0; start <= 5; start++) {
    const began = performance.now();
    const host = await embeddedHost(folder);
    if (start > 0)
      starts.push({ seconds: (performance.now() - began) / 1000, megabytes: host.memory().embedded ?? NaN });
    await host.stop();
  }
  return {
    seconds: quantile(
      starts.map(({ seconds }) => seconds),
      0.5,
    ),
    megabytes: quantile(
      starts.map(({ megabytes }) => megabytes),
      0.5,
    ),
  };
}
