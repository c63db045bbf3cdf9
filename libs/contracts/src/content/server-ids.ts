import { type ContentField, fieldsOf, fieldsOfRow, type GuildId } from '@fragua/kernel';
import { CONTENT_KINDS, type EntryKind, kindNamed, WORLD_SECTIONS } from './kinds';
import type { World } from './world';

type Path = readonly (string | number)[];

/** A Discord server's roles and channels: their names, by id. */
export interface ServerLayout {
  readonly roles: ReadonlyMap<string, string>;
  /** The roles of bots, integrations and boosters, which nobody can grant. */
  readonly managed: ReadonlySet<string>;
  readonly channels: ReadonlyMap<string, string>;
  /** The channels that are no threads and can be written in, or hold threads that can. */
  readonly places?: ReadonlyMap<string, 'text' | 'forum'>;
}

/** The settings whose values mean something in one server alone. */
export const SERVER_SETTINGS = [
  ['staffRole', 'roles'],
  ['contentRole', 'roles'],
  ['moneyRole', 'roles'],
  ['logChannel', 'channels'],
  ['noticeChannel', 'channels'],
] as const;

/** Those that hold a list of its channels. */
export const CHANNEL_LISTS = ['playChannels', 'chatCoinChannels'] as const;

/** The settings that say who holds a right. */
export const RIGHT_SETTINGS = ['staffRole', 'contentRole', 'moneyRole'] as const;

export function valueAtPath(within: unknown, path: Path): unknown {
  return path.reduce(
    (part, name) => (typeof part === 'object' && part !== null ? Reflect.get(part, name) : undefined),
    within,
  );
}

export interface NamedRole {
  readonly id: string;
  readonly path: Path;
  /** Whether the game hands it out. */
  readonly granted: boolean;
}

function rolesIn(fields: readonly ContentField[], entry: unknown, above: Path): NamedRole[] {
  return fields.flatMap((field) => {
    if (field.is !== 'role' && field.is !== 'rows') return [];
    const path = [...above, ...field.path];
    const value = valueAtPath(entry, path);
    if (field.is !== 'rows') return typeof value === 'string' ? [{ id: value, path, granted: !field.held }] : [];
    return Array.isArray(value) ? value.flatMap((_, row) => rolesIn(fieldsOfRow(field), entry, [...path, row])) : [];
  });
}

/** The Discord roles that an entry in normal form names, by what its descriptor says that its fields are. */
export function rolesOf(kind: EntryKind, entry: unknown): NamedRole[] {
  return rolesIn(fieldsOf(kindNamed(kind)), entry, []);
}

export function namesServerIds(world: World): boolean {
  return (
    SERVER_SETTINGS.some(([name]) => typeof world.settings[name] === 'string') ||
    CHANNEL_LISTS.some((name) => (world.settings[name] ?? []).length > 0) ||
    WORLD_SECTIONS.some((section) =>
      world[section].some((entry) => rolesOf(CONTENT_KINDS[section].name, entry).length > 0),
    )
  );
}

/** An export says whose it is only if it names a role or a channel, so any other is the same from every guild. */
export function asExportOf(guild: GuildId, world: World): World {
  return namesServerIds(world) ? { exportedFrom: guild, ...world } : world;
}
