import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Crowd } from './crowd';
import { embeddedHost, type Host } from './hosts';
import { type Figures, quantile } from './measure';

const RATES = [50, 100, 150, 200, 250, 300, 400, 500, 650, 800, 1000];
const STEP_SECONDS = 15;
const P99_LIMIT = 250;

export interface Load {
  /** Commands a second, the highest at which none failed and p99 stayed under the limit; 0 if the lowest did not. */
  readonly rate: number;
  readonly steps: Record<number, Figures>;
  /** By process, megabytes at the start and after each minute at that rate. */
  readonly memory: Record<string, number[]>;
}

/** Raises the arrival rate until the game no longer keeps up, then holds the last good rate and watches memory. */
export async function underLoad(host: Host, minutes: number): Promise<Load> {
  try {
    const memory = Object.fromEntries(Object.entries(host.memory()).map(([name, size]) => [name, [size]]));
    const crowd = new Crowd(host.url);
    await crowd.gather();
    await crowd.play(100, STEP_SECONDS);
    const steps: Record<number, Figures> = {};
    let rate = 0;
    for (const next of RATES) {
      const { failures, p99 } = (steps[next] = await crowd.play(next, STEP_SECONDS));
      if (failures > 0 || !(p99 < P99_LIMIT)) break;
      rate = next;
    }
    for (let minute = 0; minute < minutes; minute++) {
      await crowd.play(Math.max(rate, 50), 60);
      for (const [name, size] of Object.entries(host.memory())) memory[name]?.push(size);
    }
    return { rate, steps, memory };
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
