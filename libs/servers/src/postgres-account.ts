import { spawnSync } from 'node:child_process';
import { existsSync, lchownSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from './start-error';

export interface Account {
  readonly uid: number;
  readonly gid: number;
}

function lookUp(user: string): Account | undefined {
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, user], { encoding: 'utf8' }).stdout));
  return uid && gid ? { uid, gid } : undefined;
}

/**
 * Postgres refuses to run as root, so root runs it as another account: the owner of `data` if there is one, so that
 * a user's folder stays theirs. Undefined for an ordinary user, who runs it as themselves.
 */
export function postgresAccount(data: string): Account | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const owner = existsSync(data) ? statSync(data) : undefined;
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
  const account = lookUp('postgres') ?? lookUp('nobody');
  if (account) return account;
  throw new StartError('Postgres cannot run as root, and there is no `postgres` or `nobody` user to run it as.');
}

/** Gives `path` and all under it to `account`. The top goes last, so its owner shows that the whole is done. */
export function handOver(path: string, account: Account): void {
  const stat = lstatSync(path);
  if (stat.uid === account.uid) return;
  if (stat.isDirectory()) for (const name of readdirSync(path)) handOver(join(path, name), account);
  lchownSync(path, account.uid, account.gid);
}
