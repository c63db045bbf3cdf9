import { statfsSync } from 'node:fs';
import { StartError } from '../failure';
import type { Log } from '../log';

const MEGABYTE = 1024 * 1024;
/** PGlite spins for ever on a full disk. This is room for its buffers, a new segment of its log and a large commit. */
const RESERVE = 100 * MEGABYTE;
/** Even a database that is only read may begin a new segment. */
const TO_OPEN = 20 * MEGABYTE;

function freeBytesAt(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** The free space under an embedded database. */
export class Disk {
  private wasShort = false;

  constructor(
    readonly folder: string,
    private readonly log?: Log,
    private readonly freeBytes: (folder: string) => number = freeBytesAt,
  ) {}

  /** Whether writes must stop. Each change of the answer is logged. */
  isShort(): boolean {
    const reason = this.lacks(RESERVE);
    if (reason && !this.wasShort) this.log?.error({ reason }, 'the disk is nearly full, so writes are refused');
    if (!reason && this.wasShort) this.log?.info('the disk has room again, so writes are taken');
    return (this.wasShort = reason !== undefined);
  }

  /** Throws unless `bytes` can be written without stopping the game. */
  requireRoom(bytes: number = 0): void {
    this.require(RESERVE + bytes);
  }

  requireRoomToRead(): void {
    this.require(TO_OPEN);
  }

  private require(bytes: number): void {
    const reason = this.lacks(bytes);
    if (reason) throw new StartError(`${reason}; free some space.`);
  }

  private lacks(bytes: number): string | undefined {
    const free = this.freeBytes(this.folder);
    if (free >= bytes) return undefined;
    return `the disk of ${this.folder} has ${Math.floor(free / MEGABYTE)} MB free, and ${Math.ceil(bytes / MEGABYTE)} MB are needed`;
  }
}
