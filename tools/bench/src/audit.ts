import { economy } from '@fragua/contracts';
import { SERVICES } from '@fragua/kernel';
import { type StoreTables, tablesIn } from '@fragua/runtime';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { clusterHost } from './hosts';
import { inDataFolder } from './load';
import { forEachOf } from './measure';
import { CAPPED_HEAP, type Disturbance, neighbours } from './neighbours';
import { ONE_OFFER, Services } from './services';

const GUILD = 'long';
const PLAYERS = 1000;
const SEEDING = 256;
/** No fewer than a round of three commands stores, so that seeding closes in on its size from below. */
const MOST_EVENTS_A_ROUND = 16;

/** Linux's own high-water mark. `maxRSS` would start from that of the process which spawned it. */
const TELL_PEAK = `data:text/javascript,${encodeURIComponent(
  `import { readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => writeSync(2, readFileSync('/proc/self/status')));`,
)}`;

interface Cost {
  readonly seconds: number;
  readonly peakMb: number;
}

async function countEvents({ gateway }: Services): Promise<number> {
  let events = 0;
  for (const service of SERVICES) {
    const { count } = await tablesIn<StoreTables>(gateway.database, service)
      .selectFrom('events')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    events += count;
  }
  return events;
}

/** Grants, purchases and payments by the real services, until the guild has so many events. */
async function seed(databaseUrl: string, size: number): Promise<number> {
  const services = await Services.start(databaseUrl);
  try {
    await services.define(GUILD, ONE_OFFER);
    for (let round = 0; ;) {
      const events = await countEvents(services);
      if (events >= size) return events;
      await forEachOf(Math.ceil((size - events) / MOST_EVENTS_A_ROUND), SEEDING, async () => {
        const [player, to] = [`p${round % PLAYERS}`, `p${++round % PLAYERS}`];
        await services.call(economy.grant, GUILD, { player, coins: 2 });
        await services.call(economy.buy, GUILD, { offer: 'bread' }, player);
        await services.call(economy.pay, GUILD, { to, amount: 1 }, player);
      });
    }
  } finally {
    await services.stop();
  }
}

/** Runs `fragua` as an operator would, in a folder with no `.env`. It throws unless that succeeds. */
async function costOf(folder: string, databaseUrl: string, ...command: string[]): Promise<Cost> {
  const began = performance.now();
  const { stderr } = await promisify(execFile)(
    process.execPath,
    ['--import', TELL_PEAK, join(__dirname, 'cli.js'), ...command],
    { cwd: folder, env: { PATH: process.env.PATH, DATABASE_URL: databaseUrl } },
  );
  return { seconds: (performance.now() - began) / 1000, peakMb: Number(/VmHWM:\s*(\d+)/.exec(stderr)?.[1]) / 1024 };
}

async function besideAudit(databaseUrl: string, natsUrl: string): Promise<Disturbance | undefined> {
  const host = await clusterHost(databaseUrl, natsUrl, CAPPED_HEAP);
  return (await neighbours(host, { audit: (guild) => guild.audit() }))['audit'];
}

/**
 * The time and the peak resident memory of an audit, a backup and a restore of one guild, at each size in events, and what
 * a second guild notices when the cluster's gateway runs that audit.
 */
export async function auditCosts(
  freshDatabase: () => Promise<string>,
  natsUrl: string,
  sizes: readonly number[] = [100_000, 1_000_000],
): Promise<{ events: number; audit: Cost; backup: Cost; restore: Cost; beside?: Disturbance }[]> {
  const costs = [];
  for (const size of sizes) {
    const url = await freshDatabase();
    const events = await seed(url, size);
    costs.push(
      await inDataFolder(async (folder) => ({
        events,
        audit: await costOf(folder, url, 'audit'),
        backup: await costOf(folder, url, 'backup', 'game.backup'),
        restore: await costOf(folder, await freshDatabase(), 'restore', 'game.backup'),
        beside: size === sizes.at(-1) ? await besideAudit(url, natsUrl) : undefined,
      })),
    );
  }
  return costs;
}
