import {
  bySection,
  CONTENT_KINDS,
  type NamedSettings,
  type World,
  WORLD_FORMAT,
  WORLD_SECTIONS,
  type WorldSection,
} from '@fragua/contracts';
import { type ContentKind, inParts, sizeOf } from '@fragua/kernel';

export interface PackedSection {
  /** By key, each entry's size. */
  readonly sizes: Map<string, number>;
  readonly names: string[];
  /** The entries as JSON lists, each of which fits in a message. */
  readonly parts: string[];
}

/**
 * A world as it passes between threads. Copying its objects would block the event loop for as long as the world is
 * large, while text is copied at once and can be read a part at a time.
 */
export interface PackedWorld extends Readonly<Record<WorldSection, PackedSection>> {
  readonly settings: NamedSettings;
  readonly exportedFrom?: string;
}

export function emptyPackedWorld(settings: NamedSettings = {}): PackedWorld {
  return { settings, ...bySection((): PackedSection => ({ sizes: new Map(), names: [], parts: [] })) };
}

export function packEntries(into: PackedSection, kind: ContentKind, entries: readonly unknown[]): void {
  for (const entry of entries) {
    const { key, name } = kind.identify(entry);
    into.sizes.set(key, sizeOf(entry));
    into.names.push(name);
  }
  for (const part of inParts(entries)) into.parts.push(JSON.stringify(part));
}

export function unpackPart(part: string): unknown[] {
  return JSON.parse(part) as unknown[];
}

export function pack(world: World): PackedWorld {
  const packed = { ...emptyPackedWorld(world.settings), exportedFrom: world.exportedFrom };
  for (const section of WORLD_SECTIONS) packEntries(packed[section], CONTENT_KINDS[section], world[section]);
  return packed;
}

export function unpack(packed: PackedWorld): World {
  const sections = bySection(({ section }) => packed[section].parts.flatMap(unpackPart));
  // Each section was packed from entries of its own kind.
  return { format: WORLD_FORMAT, settings: packed.settings, ...sections } as World;
}
