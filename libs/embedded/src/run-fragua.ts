import { spawnTethered } from '@fragua/runtime';
import { constants, getPriority, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import type { RunFragua } from './data-folder';

/** @param program the path of the command line's bundle */
export function fraguaAt(program: string): RunFragua {
  return async (args, signal) => {
    const { child, ended } = spawnTethered(
      process.execPath,
      [program, ...args],
      {
        env: { ...process.env, LOG_LEVEL: 'silent' },
        stdio: ['ignore', 'pipe', 'pipe'],
        windowsHide: true,
        signal,
        killSignal: 'SIGKILL',
      },
      'SIGKILL',
    );
    // Players come first.
    if (child.pid !== undefined)
      setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    const [output, complaint, how] = await Promise.all([
      child.stdout && text(child.stdout),
      child.stderr && text(child.stderr),
      ended,
    ]);
    const failure = /^fragua: (.*)/m.exec(complaint ?? '')?.[1] ?? `its process ended with ${how}.`;
    return { output: output ?? '', failure };
  };
}
