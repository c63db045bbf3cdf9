import { createLog, type Database, openPostgres, SCAN_EVERY } from '@fragua/runtime';
import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd, type CrowdSize, type Running } from './crowd';
import { type Growth, growthPerCommand } from './growth';
import { clusterHost } from './hosts';
import { countStoredEvents, liveSizes, type Sizes } from './table-sizes';

export interface BytesPlan {
  readonly crowd: CrowdSize;
  /** Commands in each guild: those that give players their first rows, and those that are measured. */
  readonly warmUp: number;
  readonly measured: number;
}

/** Of 10,000 players each would type about once in a minute, and hardly a fight or a duel would end. */
const PLAN: BytesPlan = { crowd: { guilds: 10, players: 500 }, warmUp: 300, measured: 1200 };
const MOST_SCANS = 24;

export interface Bytes extends Growth {
  readonly commands: number;
  readonly running: Running;
  /** A refusal stores next to nothing, so two figures compare only where these are alike. */
  readonly outcomes: Record<string, number>;
}

/** Reactions and exchanges store after the reply, so it waits for a whole scan of the logs that brings no event. */
async function sizesAtRest(database: Database): Promise<Sizes> {
  for (let scan = 0; scan < MOST_SCANS; scan++) {
    const events = await countStoredEvents(database);
    await sleep(SCAN_EVERY);
    if (events === (await countStoredEvents(database))) return liveSizes(database);
  }
  throw new Error(`the game still stores events ${(MOST_SCANS * SCAN_EVERY) / 1000} s after its last command`);
}

/** How much the cluster's database grows for each command of the crowd's mix. */
export async function bytes(
  databaseUrl: string,
  natsUrl: string,
  programs?: string,
  plan: BytesPlan = PLAN,
): Promise<Bytes> {
  const database = await openPostgres(databaseUrl, createLog('bench', 'warn'));
  try {
    const host = await clusterHost(databaseUrl, natsUrl, {}, programs);
    try {
      const crowd = new Crowd(host, plan.crowd);
      const running = await crowd.gather();
      await crowd.playInTurn(plan.warmUp);
      const before = await sizesAtRest(database);
      const outcomes = await crowd.playInTurn(plan.measured);
      const commands = plan.measured * plan.crowd.guilds;
      return { commands, running, outcomes, ...growthPerCommand(before, await sizesAtRest(database), commands) };
    } finally {
      await host.stop();
    }
  } finally {
    await database.destroy();
  }
}
