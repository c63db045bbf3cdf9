import {
  closeSync,
  existsSync,
  fstatSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type FileLock, lockFolder, tryLockFile } from './lock-folder';
import { StartError } from './start-error';
import { spawnTethered, type Tethered } from './tethered';

/** The descriptor under which a launched program finds the folder, already open. */
export const FOLDER_DESCRIPTOR = 4;

/** Longer than a watcher takes to end an orphan by force. */
const VACATE_MS = 30_000;

export interface Launch {
  readonly program: string;
  readonly args: readonly string[];
  /** The signal on which the program stops promptly and cleanly. */
  readonly stopSignal: NodeJS.Signals;
  readonly env?: NodeJS.ProcessEnv;
  readonly account?: { readonly uid: number; readonly gid: number };
}

export interface Launched {
  readonly process: Tethered;
  /** What it has logged so far. */
  output(): string;
}

function readFrom(file: string, offset: number): string {
  const descriptor = openSync(file, 'r');
  try {
    const bytes = Buffer.alloc(Math.max(0, fstatSync(descriptor).size - offset));
    return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, bytes.length, offset));
  } finally {
    closeSync(descriptor);
  }
}

/**
 * The folder of one server: its data, its log and two locks. We hold one lock, which refuses a second owner. The
 * server's processes inherit the other, so getting that one proves that none of them is left, whoever started them.
 * A process id could not prove it, as ids are reused and a zombie keeps its own.
 */
export class ServerFolder {
  readonly path: string;
  readonly logFile: string;
  readonly temporary: boolean;
  private readonly ownership: FileLock;

  /** Without a path, a temporary folder that `close` deletes. */
  constructor(path: string | undefined) {
    this.temporary = path === undefined;
    this.path = path === undefined ? mkdtempSync(join(tmpdir(), 'fragua-server-')) : resolve(path);
    this.ownership = lockFolder(this.path);
    this.logFile = join(this.path, 'server.log');
    if (existsSync(this.logFile)) renameSync(this.logFile, join(this.path, 'previous.log'));
  }

  /** A number that an earlier run noted. */
  recall(name: 'pid' | 'port'): number | undefined {
    const file = join(this.path, name);
    const value = existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0;
    return Number.isInteger(value) && value > 0 ? value : undefined;
  }

  note(name: 'pid' | 'port', value: number): void {
    writeFileSync(join(this.path, name), `${value}\n`);
  }

  /** Waits until no process that was launched here is left. */
  async vacated(): Promise<void> {
    (await this.occupy()).release();
  }

  async launch({ program, args, stopSignal, env, account }: Launch): Promise<Launched> {
    const occupancy = await this.occupy();
    const log = openSync(this.logFile, 'a', 0o600);
    const folder = openSync(this.path, 'r');
    try {
      const offset = statSync(this.logFile).size;
      const stdio = ['ignore' as const, log, log, occupancy.descriptor, folder];
      const process = spawnTethered(program, args, { cwd: '/', env, stdio, ...account }, stopSignal);
      if (process.child.pid !== undefined) this.note('pid', process.child.pid);
      return { process, output: () => readFrom(this.logFile, offset) };
    } finally {
      closeSync(folder);
      closeSync(log);
      occupancy.release();
    }
  }

  close(): void {
    if (this.temporary) rmSync(this.path, { recursive: true, force: true, maxRetries: 5 });
    this.ownership.release();
  }

  private async occupy(): Promise<FileLock> {
    for (const deadline = Date.now() + VACATE_MS; Date.now() < deadline; await sleep(25)) {
      const lock = tryLockFile(join(this.path, 'running.lock'));
      if (lock) return lock;
    }
    throw new StartError(`an earlier server (process ${this.recall('pid')}) still uses ${this.path}. Stop it first.`);
  }
}
