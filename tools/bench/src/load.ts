import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Crowd, type Running } from './crowd';
import { type HeldRate, heldRate } from './held-rate';
import { embeddedHost, type Host } from './hosts';
import { type Figures, quantile } from './measure';

export interface UnderLoad extends HeldRate {
  readonly running: Running;
  /** By process, megabytes at the start and after each minute of the last rate that was tried. */
  readonly memory: Record<string, number[]>;
}

/** Finds the highest rate that the crowd can keep up, and watches memory meanwhile. */
export async function underLoad(host: Host, minutes: number): Promise<UnderLoad> {
  try {
    const memory = Object.fromEntries(Object.entries(host.memory()).map(([name, size]) => [name, [size]]));
    const crowd = new Crowd(host);
    const running = await crowd.gather();
    const afterMinute = (minute: number, { perSecond, p99 }: Figures): void => {
      for (const [name, size] of Object.entries(host.memory())) memory[name]?.splice(minute, Infinity, size);
      console.error(`minute ${minute}: ${Math.round(perSecond)} a second, p99 ${Math.round(p99)} ms`);
    };
    const held = await heldRate({ play: (rate, seconds) => crowd.play(rate, seconds), afterMinute }, minutes);
    return { ...held, running, memory };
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
