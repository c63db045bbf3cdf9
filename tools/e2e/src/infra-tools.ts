import { spawnSync } from 'node:child_process';

/** The first of these command lines that runs here. */
export function firstWorking(...candidates: readonly (readonly [string, ...string[]])[]): string[] | undefined {
  const found = candidates.find(([program, ...args]) => spawnSync(program, args, { stdio: 'ignore' }).status === 0);
  return found && [...found];
}

/** A suite that needs an outside program. Without it the suite is skipped by name, or fails under CI. */
export function describeWith(program: string, present: boolean, name: string, body: () => void): void {
  const reason = `${program} is not installed.`;
  if (present) return describe(name, body);
  if (['true', '1'].includes(process.env.CI ?? ''))
    return describe(name, () => it(`has ${program}`, () => Promise.reject(new Error(reason))));
  process.stderr.write(`SKIPPED ${name} (${reason})\n`);
  describe.skip(`${name} (${reason})`, body);
}
