import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const TOKEN = 'operator-token-of-the-tests';

type Environment = Readonly<Record<string, string>>;

export function temporaryFolder(): { readonly path: string; remove(): void } {
  const path = mkdtempSync(join(tmpdir(), 'fragua-e2e-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** A built program in a process of its own. It inherits no setting, and starts in a folder with no `.env`. */
export class Program {
  stdout = '';
  stderr = '';
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;

  constructor(name: string, args: readonly string[], folder: string, env: Environment = {}) {
    this.child = spawn(process.execPath, [resolve('dist', `${name}.js`), ...args], {
      cwd: folder,
      env: { PATH: process.env.PATH, FRAGUA_API_TOKEN: TOKEN, ...env },
    });
    this.child.stdout?.on('data', (text) => (this.stdout += text));
    this.child.stderr?.on('data', (text) => (this.stderr += text));
    this.exited = once(this.child, 'close').then(([code]) => code as number | null);
  }

  /** Waits until it says where it is running. */
  url(): Promise<string> {
    return new Promise((found, fail) => {
      const look = (): void => {
        const url = /running at (http:\S+)/.exec(this.stdout)?.[1];
        if (url) found(url);
      };
      this.child.stdout?.on('data', look);
      void this.exited.then((code) => fail(new Error(`it ended with ${code}: ${this.stderr}`)));
      look();
    });
  }

  end(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
