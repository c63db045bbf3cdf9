import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KeptBackups } from './kept-backups';

let folder;
let kept;
beforeEach(() => (kept = new KeptBackups((folder = mkdtempSync(join(tmpdir(), 'fragua-kept-'))))));
afterEach(() => rmSync(folder, { recursive: true }));

const add = (day, year = 2030) => kept.add(Date.UTC(year, 0, day, 12), '', (file) => writeFile(file, ''));
const days = () => kept.names().map((name) => Number(name.slice(8, 10)));

it("keeps the last seven and the operator's own files, and clears away a draft", async () => {
  const first = await add(1);
  for (const file of [join(kept.path, 'mine.backup'), `${first}.abc.part`]) writeFileSync(file, '');
  for (let day = 2; day <= 9; day++) await add(day);
  expect(days()).toEqual([9, 8, 7, 6, 5, 4, 3]);
  expect(readdirSync(kept.path).sort()).toEqual([...kept.names().reverse(), 'mine.backup']);
});

it('deletes none for a backup that fails', async () => {
  for (let day = 1; day <= 7; day++) await add(day);
  await expect(kept.add(Date.UTC(2030, 0, 8), '', () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect(days()).toEqual([7, 6, 5, 4, 3, 2, 1]);
});

it('lets those of a clock that ran ahead go first', async () => {
  for (let day = 21; day <= 27; day++) await add(day, 2099);
  expect(kept.hasOneOf(Date.UTC(2030, 0, 1))).toBe(false);
  for (let day = 1; day <= 7; day++) await add(day);
  expect(days()).toEqual([7, 6, 5, 4, 3, 2, 1]);
});
