import { missingServers } from '@fragua/servers';
import { spawnSync } from 'node:child_process';

/** Where real servers come from, or why there are none. */
export type Provider = { readonly kind: 'docker' | 'local' } | { readonly kind: 'none'; readonly reason: string };

export interface Machine {
  /** `FRAGUA_TEST_SERVERS`: `docker` or `local` rules the other out. */
  readonly wanted: string | undefined;
  dockerRuns(): boolean;
  missingServers(): string[];
}

export function chooseProvider(machine: Machine): Provider {
  const { wanted } = machine;
  if (wanted && wanted !== 'docker' && wanted !== 'local') {
    throw new Error(`FRAGUA_TEST_SERVERS must be "docker" or "local", not "${wanted}".`);
  }
  if (wanted !== 'local' && machine.dockerRuns()) return { kind: 'docker' };
  if (wanted === 'docker') return { kind: 'none', reason: 'Docker is not running.' };
  const missing = machine.missingServers();
  if (missing.length === 0) return { kind: 'local' };
  return { kind: 'none', reason: [...(wanted ? [] : ['Docker is not running.']), ...missing].join(' ') };
}

let dockerAnswers: boolean | undefined;

/** Synchronous, because Jest must know which suites exist before it runs any. */
function dockerRuns(): boolean {
  return (dockerAnswers ??= spawnSync('docker', ['info'], { stdio: 'ignore', timeout: 15_000 }).status === 0);
}

export function provider(wanted: string | undefined = process.env['FRAGUA_TEST_SERVERS']): Provider {
  return chooseProvider({ wanted, dockerRuns, missingServers });
}
