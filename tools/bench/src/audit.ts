import { inDataFolder } from './load';
import { runFragua, seedLongGuild } from './long-guild';

/** Linux's own high-water mark. `maxRSS` would start from that of the process which spawned it. */
const TELL_PEAK = `data:text/javascript,${encodeURIComponent(
  `import { readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => writeSync(2, readFileSync('/proc/self/status')));`,
)}`;

interface Cost {
  readonly seconds: number;
  readonly peakMb: number;
}

async function costOf(folder: string, databaseUrl: string, ...command: string[]): Promise<Cost> {
  const began = performance.now();
  const status = await runFragua(folder, databaseUrl, command, ['--import', TELL_PEAK]);
  return { seconds: (performance.now() - began) / 1000, peakMb: Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024 };
}

/** The time and the peak resident memory of an audit, a backup and a restore of one guild, at each size in events. */
export async function auditCosts(
  freshDatabase: () => Promise<string>,
  sizes: readonly number[] = [100_000, 1_000_000],
): Promise<{ events: number; audit: Cost; backup: Cost; restore: Cost }[]> {
  const costs = [];
  for (const size of sizes) {
    const url = await freshDatabase();
    const events = await seedLongGuild(url, size);
    costs.push(
      await inDataFolder(async (folder) => ({
        events,
        audit: await costOf(folder, url, 'audit'),
        backup: await costOf(folder, url, 'backup', 'game.backup'),
        restore: await costOf(folder, await freshDatabase(), 'restore', 'game.backup'),
      })),
    );
  }
  return costs;
}
