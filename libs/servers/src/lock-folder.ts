import { tryLock } from 'fs-native-extensions';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { StartError, systemCode } from './start-error';

export interface FileLock {
  /** A child process that inherits this descriptor shares the lock, and keeps it for as long as it lives. */
  readonly descriptor: number;
  release(): void;
}

/** Takes the operating system's lock on `file`, or returns undefined if it is held. It cannot outlive its holders. */
export function tryLockFile(file: string): FileLock | undefined {
  const descriptor = openSync(file, 'a', 0o600);
  let open = true;
  const release = (): void => {
    if (open) closeSync(descriptor);
    open = false;
  };
  try {
    if (tryLock(descriptor)) return { descriptor, release };
  } catch (error) {
    release();
    throw error;
  }
  release();
  return undefined;
}

const reasons: Record<string, string> = {
  EACCES: 'this user may not write to it',
  EPERM: 'this user may not write to it',
  EROFS: 'its file system is read-only',
  EEXIST: 'it is a file',
  ENOTDIR: 'a part of its path is a file',
  ENOSPC: 'the disk is full',
};

/** Makes `folder` if needed and keeps it for this process alone, until released or until the process ends. */
export function lockFolder(folder: string): FileLock {
  let lock: FileLock | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = tryLockFile(join(folder, 'fragua.lock'));
  } catch (error) {
    const reason = reasons[systemCode(error) ?? ''] ?? String(error);
    throw new StartError(`${folder} cannot be used as a data folder: ${reason}.`);
  }
  if (!lock) throw new StartError(`${folder} is in use by another Fragua. Stop that one, or choose another folder.`);
  return lock;
}
