import type { EmbeddedStore } from '@fragua/gateway/core';
import { copyPglite, type Database, type Disk, KeyedMutex, newId, sizeOfPglite, StartError } from '@fragua/runtime';
import { createReadStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

/** A backup has no indexes and is compressed, so it takes less than this share of its database. */
export const BACKUP_SHARE = 0.5;

/** Runs `fragua` with these arguments in another process until it ends or `signal` ends it. */
export type RunFragua = (args: readonly string[], signal: AbortSignal) => Promise<{ output: string; failure: string }>;

/**
 * The data folder of a running game. PGlite has one connection, and a long read on it would stall every guild. So an
 * audit or a backup is the command of that name, run on a copy, one at a time.
 */
export class DataFolder implements EmbeddedStore {
  private readonly scratch: string;
  private readonly turns = new KeyedMutex();
  private readonly closing = new AbortController();

  constructor(
    private readonly database: Database,
    readonly disk: Disk,
    private readonly run: RunFragua,
  ) {
    this.scratch = join(disk.folder, 'pglite-scratch');
  }

  isShortOfDisk(): boolean {
    return this.disk.isShort();
  }

  async audit(): Promise<unknown> {
    return JSON.parse(await this.onCopy(['audit', '--json'], 0));
  }

  async backUpTo(file: string): Promise<void> {
    await this.onCopy(['backup', file], BACKUP_SHARE);
  }

  /** From a file, so that a slow reader keeps neither the copy nor its process. */
  async backup(): Promise<Readable> {
    const file = join(this.scratch, `${newId()}.backup`);
    await this.backUpTo(file);
    return createReadStream(file).on('close', () => void rm(file, { force: true }).catch(() => undefined));
  }

  /** Removes what a process that was killed has left. */
  clear(): Promise<void> {
    return remove(this.scratch);
  }

  async close(): Promise<void> {
    this.closing.abort(new StartError('Fragua is stopping.'));
    await this.turns.runExclusive('copy', () => this.clear());
  }

  private onCopy(args: readonly string[], shareWritten: number): Promise<string> {
    const { database, disk, closing } = this;
    return this.turns.runExclusive('copy', async () => {
      closing.signal.throwIfAborted();
      disk.requireRoom((await sizeOfPglite(disk.folder)) * (1 + shareWritten));
      const copy = join(this.scratch, newId());
      try {
        await mkdir(copy, { recursive: true, mode: 0o700 });
        await copyPglite(database, disk.folder, copy, closing.signal);
        const { output, failure } = await this.run([...args, '--data', copy], closing.signal);
        closing.signal.throwIfAborted();
        // Both commands print only once they have finished. The exit code of an audit is its verdict.
        if (output === '') throw new StartError(failure);
        return output;
      } finally {
        await remove(copy);
      }
    });
  }
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}
