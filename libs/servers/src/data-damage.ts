import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/*
 * Looks at a Postgres data directory without opening it. Opening writes to it, and PGlite makes a new database over
 * one that it does not recognise.
 */

const CONTROL = 'global/pg_control';
const CONTROL_BYTES = 8192;
/** Places in the control file, the same in every version. */
const [STATE_AT, CHECKPOINT_AT] = [16, 32];
const SHUT_DOWN = 1;
const [SEGMENT_BYTES, PAGE_BYTES] = [16 * 1024 * 1024, 8192];
/** Where a page of the write-ahead log holds its own address. */
const ADDRESS_AT = 8;

/** A line for each file with its size, under the hash of the control file that they go with. */
const MANIFEST = 'fragua-manifest';

const FILES = ['PG_VERSION', 'postgresql.conf', CONTROL, 'global/pg_filenode.map'];
const FILLED_FOLDERS = ['base', 'pg_xact', 'pg_multixact/offsets', 'pg_wal'];
const FOLDERS = [
  'pg_commit_ts',
  'pg_logical/mappings',
  'pg_logical/snapshots',
  'pg_multixact/members',
  'pg_notify',
  'pg_replslot',
  'pg_snapshots',
  'pg_subtrans',
  'pg_tblspc',
  'pg_twophase',
];

/** What is wrong with the directory, as a clause, or nothing. It only reads. */
export function damageIn(data: string): string | undefined {
  if (!statSync(data).isDirectory()) return 'it is not a folder';
  const missing = [...FILES, ...FILLED_FOLDERS, ...FOLDERS].find((name) => !existsSync(join(data, name)));
  if (missing) return `${missing} is missing`;
  const empty =
    FILES.find((name) => sizeOf(data, name) === 0) ??
    FILLED_FOLDERS.find((name) => readdirSync(join(data, name)).length === 0);
  if (empty) return `${empty} is empty`;
  if (!/^\d+\s*$/.test(readFileSync(join(data, 'PG_VERSION'), 'utf8'))) return 'PG_VERSION holds no version';
  const control = readFileSync(join(data, CONTROL));
  if (control.length !== CONTROL_BYTES || !hasChecksum(control)) return `${CONTROL} fails its checksum`;
  if (!holdsCheckpoint(data, control)) return 'pg_wal lacks the last checkpoint';
  return lossSinceStop(data, control);
}

/** After a clean stop, notes the files that hold rows, so that the next start can tell if one was lost or cut short. */
export function writeManifest(data: string): void {
  try {
    noteFiles(data);
  } catch {
    // The next start does without, as it does after a crash. A full disk must not fail a stop.
  }
}

function noteFiles(data: string): void {
  const control = readFileSync(join(data, CONTROL));
  if (control.readUInt32LE(STATE_AT) !== SHUT_DOWN) return;
  const folders = ['global', 'pg_xact', ...readdirSync(join(data, 'base')).map((name) => `base/${name}`)];
  const lines = folders.flatMap((folder) =>
    readdirSync(join(data, folder))
      .filter((name) => /^([\dA-F]+(\.\d+)?|PG_VERSION|pg_filenode\.map)$/.test(name))
      .map((name) => `${folder}/${name} ${sizeOf(data, `${folder}/${name}`)}\n`),
  );
  writeFileSync(join(data, MANIFEST), `${hashOf(control)}\n${lines.join('')}`);
}

/** Any start changes the control file, so a manifest that is out of date is never believed. */
function lossSinceStop(data: string, control: Buffer): string | undefined {
  if (!existsSync(join(data, MANIFEST))) return undefined;
  const [hash, ...lines] = readFileSync(join(data, MANIFEST), 'utf8').split('\n').slice(0, -1);
  if (hash !== hashOf(control)) return undefined;
  for (const [name = '', size] of lines.map((line) => line.split(' '))) {
    const found = sizeOf(data, name);
    if (found === undefined) return `${name} is missing`;
    if (found < Number(size)) return `${name} is cut short`;
  }
  return undefined;
}

/** The file is a record and then its CRC-32C. The record's length differs between versions, so each is tried. */
function hasChecksum(control: Buffer): boolean {
  let crc = ~0;
  for (let at = 0; at < 512; at++) {
    if (at > CHECKPOINT_AT && control.readInt32LE(at) === ~crc) return true;
    crc ^= control.readUInt8(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
  }
  return false;
}

function holdsCheckpoint(data: string, control: Buffer): boolean {
  const position = Number(control.readBigUInt64LE(CHECKPOINT_AT));
  const page = position - (position % PAGE_BYTES);
  const segment = Math.floor(position / SEGMENT_BYTES);
  const ending = [segment >>> 8, segment & 0xff].map((part) => part.toString(16).padStart(8, '0')).join('');
  return readdirSync(join(data, 'pg_wal'))
    .filter((name) => name.endsWith(ending.toUpperCase()))
    .map((name) => readFileSync(join(data, 'pg_wal', name)))
    .some(
      (log) =>
        log.length === SEGMENT_BYTES && Number(log.readBigUInt64LE((page % SEGMENT_BYTES) + ADDRESS_AT)) === page,
    );
}

function sizeOf(data: string, name: string): number | undefined {
  return statSync(join(data, name), { throwIfNoEntry: false })?.size;
}

function hashOf(control: Buffer): string {
  return createHash('sha256').update(control).digest('hex');
}
