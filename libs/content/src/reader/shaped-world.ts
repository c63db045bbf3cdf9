import { worldSchema } from '@fragua/contracts';
import { type ReadOptions, readJson, readParsedWorld, readWorld, type WorldRead } from './read';
import { isRecord } from './syntax';

/** A list or a lone entry is only a part of some world. */
export type FileShape = 'world' | 'list' | 'entry';

export interface ShapedRead extends WorldRead {
  readonly shape: FileShape;
}

function shapeOf(value: unknown): FileShape {
  if (!isRecord(value)) return 'list';
  return !('key' in value) && Object.keys(worldSchema.shape).some((field) => field in value) ? 'world' : 'entry';
}

/** As `readWorld`, and tells how the file was laid out, which the normal form no longer shows. */
export function readShapedWorld(input: Uint8Array | string, options: ReadOptions = {}): ShapedRead {
  const parsed = readJson(input, options);
  // After a fault of syntax, the reader still has the rest of the file's faults to tell.
  if (parsed.value === null) return { ...readWorld(input, options), shape: 'world' };
  const read = readParsedWorld(parsed.value, options);
  return { ...read, warnings: [...parsed.warnings, ...read.warnings], shape: shapeOf(parsed.value) };
}
