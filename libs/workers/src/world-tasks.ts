import {
  checkChange,
  checkEdit,
  type CheckOptions,
  checkWorld,
  type Forecast,
  type ForecastOptions,
  forecastWorld,
  graphOf,
  worldWith,
  worldWithout,
} from '@fragua/analysis';
import {
  compactWorld,
  type Destination,
  type FileShape,
  type Findings,
  fitToServer,
  type Known,
  MAX_FILE_BYTES,
  readShapedWorld,
} from '@fragua/content';
import {
  asExportOf,
  type NamedSettings,
  namesServerIds,
  type World,
  type WorldGraph,
  worldSchema,
  type WorldSection,
} from '@fragua/contracts';
import type { Finding, GuildId } from '@fragua/kernel';
import { z } from 'zod';
import type { GivenFile } from './file-tasks';
import { pack, type PackedWorld, unpack, unpackPart } from './packed-world';
import { worldDifference } from './world-difference';

const taggedSchema = z.array(z.object({ tags: z.array(z.string()) }));

/** A file that was read without errors. */
export interface PackedFile {
  readonly world: PackedWorld;
  readonly shape: FileShape;
}

/** A file beside the world that it would join. */
interface Import extends PackedFile {
  readonly current: PackedWorld;
}

/** `mobs` are the guild's, as packed, whose tags a goal may name. */
export function readWorldFile({
  file,
  known,
  mobs = [],
  ...options
}: GivenFile & { known?: Known; mobs?: readonly string[] }): Findings & {
  world: PackedWorld | null;
  shape: FileShape;
  namesIds: boolean;
} {
  const tags = mobs.flatMap((part) => taggedSchema.parse(unpackPart(part))).flatMap((mob) => mob.tags);
  const { world, ...read } = readShapedWorld(file, { ...options, known: known && { ...known, tags } });
  return { ...read, world: world && pack(world), namesIds: world !== null && namesServerIds(world) };
}

export function fitImport({
  current,
  world,
  shape,
  ...destination
}: Import & Destination): Findings & { world: PackedWorld } {
  const file = { ...unpack(world), exportedFrom: world.exportedFrom };
  const fitted = fitToServer(file, shape, unpack(current), destination);
  return { ...fitted, world: pack(fitted.world) };
}

export function writeWorldFile({ guild, world }: { guild: GuildId; world: PackedWorld }): string {
  const compact = compactWorld(asExportOf(guild, unpack(world)));
  const readable = JSON.stringify(compact, null, 2);
  // What is exported must be small enough to import again.
  return Buffer.byteLength(readable) <= MAX_FILE_BYTES ? readable : JSON.stringify(compact);
}

export function compareImport({ current, world }: Import): ReturnType<typeof worldDifference> {
  return worldDifference(unpack(current), unpack(world));
}

export function checkStored({ world, ...options }: CheckOptions & { world: PackedWorld }): Finding[] {
  return checkWorld(unpack(world), options);
}

export function graphStored({ world, ...options }: CheckOptions & { world: PackedWorld }): WorldGraph {
  return graphOf(unpack(world), options);
}

export function checkImport({ current, world, shape, ...options }: CheckOptions & Import): Finding[] {
  const [before, file] = [unpack(current), unpack(world)];
  return checkChange(before, worldWith(before, file), options, { world: file, shape });
}

/** `was` is what the entry replaced, and null if it is new. */
export function checkSave(
  save: CheckOptions & { world: PackedWorld; section: WorldSection; key: string; entry: unknown; was: unknown },
): Finding[] {
  const { world, section, key, entry, was, ...options } = save;
  const after = unpack(world);
  const alone = (only: unknown): World => ({ ...worldSchema.parse({}), [section]: [only] });
  const before = was === null ? worldWithout(after, section, key) : worldWith(after, alone(was));
  return checkChange(before, after, options, { world: alone(entry), shape: 'entry' });
}

export function checkVersions({
  before,
  after,
  ...options
}: CheckOptions & { before: PackedWorld; after: PackedWorld }): Finding[] {
  return checkEdit(unpack(before), unpack(after), options);
}

/** `was` holds the settings before the change. */
export function checkSettings({
  world,
  was,
  ...options
}: CheckOptions & { world: PackedWorld; was: NamedSettings }): Finding[] {
  const after = unpack(world);
  return checkEdit({ ...after, settings: { ...after.settings, ...was } }, after, options);
}

/** Of the current world, or of what importing the file would leave. */
export function forecast({
  current,
  file,
  ...options
}: ForecastOptions & { current: PackedWorld; file?: PackedWorld }): Forecast {
  return forecastWorld(file ? worldWith(unpack(current), unpack(file)) : unpack(current), options);
}
