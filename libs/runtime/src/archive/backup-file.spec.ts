import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readBackupFile, writeBackupFile } from './backup-file';

const HEADER = { fragua: 'backup', format: 1, createdAt: 5, migrations: { shop: ['001'] } };
const HEADING = { schema: 'shop', table: 'notes', columns: ['text'] };
const ROWS = [['one\ntwo\r\u2028ñ🐉'], [null], ['100 coins']];

let folder;
let file;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fragua-backup-'));
  file = join(folder, 'game.backup');
});
afterEach(() => rmSync(folder, { recursive: true }));

async function* values(rows = ROWS, midway = () => undefined) {
  yield [HEADER, HEADING];
  midway();
  yield rows;
}
async function read() {
  const parts = [];
  for await (const part of readBackupFile(file)) parts.push(part.row ? JSON.parse(part.row) : part);
  return parts;
}
async function rewritten(change) {
  await writeBackupFile(file, values(), true);
  writeFileSync(file, gzipSync(change(gunzipSync(readFileSync(file)).toString())));
  return read();
}

it('reads back what was written, a row of megabytes included', async () => {
  const rows = [...ROWS, ['é'.repeat(1_000_000)]];
  await writeBackupFile(file, values(rows), false);
  expect(await read()).toEqual([{ header: HEADER }, { heading: HEADING }, ...rows]);
  expect(readdirSync(folder)).toEqual(['game.backup']);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});

it('replaces a file only when asked to, even one that appears while it writes', async () => {
  const racing = values(ROWS, () => writeFileSync(file, 'mine'));
  await expect(writeBackupFile(file, racing, false)).rejects.toThrow('exists already');
  await expect(writeBackupFile(file, values(), false)).rejects.toThrow('pass --force');
  expect(readFileSync(file, 'utf8')).toBe('mine');
  await writeBackupFile(file, values(), true);
  expect(await read()).toHaveLength(5);
});

it('leaves the earlier backup, and nothing else, when it fails midway', async () => {
  writeFileSync(file, 'earlier');
  const failing = values(ROWS, () => {
    throw new Error('connection lost');
  });
  await expect(writeBackupFile(file, failing, true)).rejects.toThrow(/cannot write the backup .*: connection lost/);
  expect(readdirSync(folder)).toEqual(['game.backup']);
  expect(readFileSync(file, 'utf8')).toBe('earlier');
});

it('refuses a file cut at any byte', async () => {
  await writeBackupFile(file, values(), false);
  const whole = readFileSync(file);
  for (let length = 0; length < whole.length; length++) {
    writeFileSync(file, whole.subarray(0, length));
    await expect(read()).rejects.toThrow('is truncated');
  }
});

it('refuses a file with any byte of its contents changed', async () => {
  await writeBackupFile(file, values(), false);
  const whole = readFileSync(file);
  const GZIP_HEADER = 10;
  for (let at = GZIP_HEADER; at < whole.length; at++) {
    writeFileSync(file, whole.with(at, whole[at] ^ 0xff));
    await expect(read()).rejects.toThrow(/is (damaged|truncated|not a backup)/);
  }
});

it.each([
  ['an edited row', (text) => text.replace('100 coins', '900 coins'), 'checksum does not match'],
  ['a lost row', (text) => text.replace('[null]\n', ''), 'checksum does not match'],
  ['no last line', (text) => text.replace(/.*\n$/, ''), 'is truncated'],
  ['two backups in one', (text) => text + text, 'goes on after its end'],
  ['a later format', (text) => text.replace('"format":1', '"format":2'), 'later version of Fragua (format 2)'],
  ['something else', () => '{"items": []}\n', 'is not a backup'],
])('refuses sound gzip with %s', (_name, change, message) => expect(rewritten(change)).rejects.toThrow(message));

it('names a file that is missing or is no backup', async () => {
  await expect(read()).rejects.toThrow(/cannot read the backup .*no such file/);
  writeFileSync(file, '{"items": []}');
  await expect(read()).rejects.toThrow('is not a backup');
});
