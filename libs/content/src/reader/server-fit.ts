import {
  CHANNEL_LISTS,
  CONTENT_KINDS,
  type EntryKind,
  keysOf,
  rolesOf,
  SERVER_SETTINGS,
  type ServerLayout,
  valueAtPath,
  type World,
  WORLD_SECTIONS,
} from '@fragua/contracts';
import type { Finding, GuildId, Language } from '@fragua/kernel';
import { entryPlace } from './entries';
import { type Fault, fault, type Findings, type Path, type Place, quoted, Report } from './report';
import type { FileShape } from './shaped-world';

/** The guild that a file is to join. */
export interface Destination {
  readonly guild: GuildId;
  /** Unknown where no bot is in its server. */
  readonly layout?: ServerLayout;
  readonly language: Language;
  /** Set for an entry that an admin is saving by hand, whose ids are kept as typed. */
  readonly byHand?: boolean;
}

type Sort = 'roles' | 'channels';

function leftOut(sort: Sort, id: string): Fault {
  const [en, es] = sort === 'roles' ? ['role', 'rol'] : ['channel', 'canal'];
  return fault(
    'other_server',
    `the ${en} ${id} is not of this server, so it is left out`,
    `el ${es} ${id} no es de este servidor, así que se omite`,
  );
}

function notCleared(name: string): Fault {
  return fault(
    'other_server',
    `an export does not clear ${name}, so it stays as it is`,
    `una exportación no borra ${name}, así que se queda como está`,
  );
}

function managed(name: string | undefined): Fault {
  return fault(
    'managed_role',
    `the role ${quoted(name)} belongs to a bot, an integration or the boosters, so nobody can hand it out`,
    `el rol ${quoted(name)} es de un bot, de una integración o de quienes mejoran el servidor, y nadie puede darlo`,
  );
}

/** An error for each role of an entry that nobody can grant. */
export function managedRolesOf(kind: EntryKind, entry: unknown, layout: ServerLayout, language: Language): Finding[] {
  const report = new Report(language);
  for (const { id, path, granted } of rolesOf(kind, entry))
    if (granted && layout.managed.has(id)) report.root.at(...path).error(managed(layout.roles.get(id)));
  return report.findings().errors;
}

function withValueAt(within: unknown, [name, ...rest]: Path, value: unknown): unknown {
  if (name === undefined) return value;
  const copy: object = Array.isArray(within) ? [...within] : Object.assign({}, within);
  return Object.assign(copy, { [name]: withValueAt(valueAtPath(within, [name]), rest, value) });
}

/** Only an export names all of these, and one with no role or channel does not say whose it is. */
function isExport({ settings }: World): boolean {
  const { staffRole, noticeChannel, timeZone, prefix, bagSlots, maxRounds, maxJobs, turnSeconds } = settings;
  return ![staffRole, noticeChannel, timeZone, prefix, bagSlots, maxRounds, maxJobs, turnSeconds].includes(undefined);
}

/** The file with this guild's own roles and channels, or none, in place of another server's. */
export function fitToServer(
  file: World,
  shape: FileShape,
  current: World,
  { guild, layout, language, byHand }: Destination,
): Findings & { world: World } {
  const report = new Report(language);
  const isOwn = byHand || file.exportedFrom === guild;
  const isForeign = (sort: Sort, id: string): boolean =>
    !isOwn && (layout ? !layout[sort].has(id) : file.exportedFrom !== undefined);

  const settings = { ...file.settings };
  for (const [name, sort] of SERVER_SETTINGS) {
    const id = settings[name];
    if (id === undefined || id === (current.settings[name] ?? null)) continue;
    if (id === null ? isOwn || !isExport(file) : !isForeign(sort, id)) continue;
    report.root.at('settings', name).warn(id === null ? notCleared(name) : leftOut(sort, id));
    settings[name] = current.settings[name] ?? null;
  }
  for (const name of CHANNEL_LISTS) {
    const [ids, was = []] = [settings[name], current.settings[name]];
    if (ids === undefined) continue;
    const foreign = ids.filter((id) => !was.includes(id) && isForeign('channels', id));
    const at = report.root.at('settings', name);
    for (const id of foreign) at.warn(leftOut('channels', id));
    const wouldClear = ids.length === 0 && was.length > 0 && !isOwn && isExport(file);
    if (wouldClear) at.warn(notCleared(name));
    const own = ids.filter((id) => !foreign.includes(id));
    // An empty list means every channel, which a file that named some did not ask for.
    settings[name] = wouldClear || (own.length === 0 && foreign.length > 0) ? was : own;
  }

  const world = { ...file, settings };
  for (const section of WORLD_SECTIONS) {
    const { name: kind } = CONTENT_KINDS[section];
    const stored = new Map(keysOf(current, section).map((key, row) => [key, current[section][row]]));
    const keys = keysOf(file, section);
    const entries = file[section].map((entry, row) => {
      const at = (path: Path): Place =>
        entryPlace(kind, entry, report.root.at(...{ world: [section, row], list: [row], entry: [] }[shape])).at(
          ...path,
        );
      return rolesOf(kind, entry).reduce((fitted: unknown, { id, path, granted }) => {
        const was = valueAtPath(stored.get(keys[row] ?? ''), path) ?? null;
        if (id === was) return fitted;
        if (granted && layout?.managed.has(id)) at(path).error(managed(layout.roles.get(id)));
        if (!isForeign('roles', id)) return fitted;
        at(path).warn(leftOut('roles', id));
        return withValueAt(fitted, path, was);
      }, entry);
    });
    Object.assign(world, { [section]: entries });
  }
  return { ...report.findings(), world };
}
