import { LATER_SERVICES, SERVICES } from '@fragua/kernel';
import { StartError } from '@fragua/runtime';
import { existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const CLUSTER = [...SERVICES, 'gateway'];
const isLater = (name: string): boolean => LATER_SERVICES.some((later) => later === name);
const ONLY_READY = `require('node:http').createServer((_, reply) => reply.end()).listen(process.env.PORT, process.env.HOST);`;

/** Another checkout's `dist`, as typed. npm runs a script in the root, and says where it was called. */
export function findPrograms(typed: string): string {
  const folder = resolve(process.env.INIT_CWD ?? '.', typed);
  const missing = [...CLUSTER, 'cli'].find((name) => !isLater(name) && !existsSync(join(folder, `${name}.js`)));
  if (missing) throw new StartError(`--programs must name a built dist folder, but ${folder} has no ${missing}.js.`);
  return folder;
}

export interface LinkedPrograms {
  readonly folder: string;
  /** The services that the release does not have. */
  readonly absent: readonly string[];
  remove(): void;
}

/**
 * Lets `startCluster` run an older release exactly as it runs this one. It waits for each of today's services, so an
 * idle process that only says it is ready takes the place of one that came later.
 */
export function linkPrograms(programs: string): LinkedPrograms {
  const folder = mkdtempSync(join(tmpdir(), 'fragua-programs-'));
  const absent = CLUSTER.filter((name) => isLater(name) && !existsSync(join(programs, `${name}.js`)));
  for (const name of CLUSTER) {
    const link = join(folder, `${name}.js`);
    if (absent.includes(name)) writeFileSync(link, ONLY_READY);
    else symlinkSync(join(programs, `${name}.js`), link);
  }
  return { folder, absent, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
