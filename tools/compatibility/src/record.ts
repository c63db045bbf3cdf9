import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Surface } from './losses';

/** From the root of the checkout, where both the tests and the script run. */
export const BACKUPS = 'tools/compatibility/backups';
const RECORD = 'tools/compatibility/surface.jsonl';

const lineSchema = z.tuple([z.string(), z.record(z.string(), z.array(z.string()))]);

export function recordedSurface(): Surface {
  const lines = existsSync(RECORD) ? readFileSync(RECORD, 'utf8').split(/\r?\n/).filter(Boolean) : [];
  return Object.fromEntries(lines.map((line) => lineSchema.parse(JSON.parse(line))));
}

/** One entry a line, in order, so that a diff names what changed. */
export function recordSurface(surface: Surface): void {
  const lines = Object.entries(surface).map((entry) => `${JSON.stringify(entry)}\n`);
  writeFileSync(RECORD, lines.sort().join(''));
}

/** The oldest first. Beside each lies a `.json` with what its players had. */
export function committedBackups(): string[] {
  const names = readdirSync(BACKUPS).filter((name) => name.endsWith('.backup'));
  return names.sort().map((name) => join(BACKUPS, name));
}

export function factsFileOf(backup: string): string {
  return backup.replace(/\.backup$/, '.json');
}
