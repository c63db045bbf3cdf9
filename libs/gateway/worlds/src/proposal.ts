import { bearsOnCheck } from '@fragua/analysis';
import type { Destination } from '@fragua/content';
import {
  bySection,
  CHANNEL_LISTS,
  refuse,
  SERVER_SETTINGS,
  settingsSchema,
  sharedSpelling,
  WORLD_SECTIONS,
} from '@fragua/contracts';
import { type Gateway, readSettingsAtHand, Servers } from '@fragua/gateway/core';
import { type Answer, done, type Finding, type GuildId, type Language } from '@fragua/kernel';
import { emptyPackedWorld, type PackedFile, type PackedWorld, type Run } from '@fragua/workers';
import { packGuild } from './world';

/** Longer than a file of all the settings. */
const SHORT_FILE = 2000;

/** A file that has been read and not stored. */
export interface ReadFile extends PackedFile {
  /** The reader's. */
  readonly warnings: Finding[];
  /** Whether it names a Discord role or channel. */
  readonly namesIds: boolean;
}

export interface Proposal extends ReadFile {
  /** As much of the guild's world as the file bears on. */
  readonly current: PackedWorld;
}

/** What is in `beside` is no dead reference. */
export async function readFile(
  run: Run,
  file: Uint8Array | string,
  language: Language,
  beside?: PackedWorld,
): Promise<Answer<ReadFile>> {
  const known = beside && {
    ...bySection(({ section }) => [...beside[section].sizes.keys()]),
    fuelItem: beside.settings.fuelItem,
  };
  const read = await run('readWorldFile', { file, language, known, mobs: beside?.mobs.parts });
  if (read.status === 'refused') return read;
  const { errors, warnings, world, shape, namesIds } = read.data;
  return world ? done({ world, shape, warnings, namesIds }) : refuse('invalid_world', { errors, warnings });
}

/** Reads a file beside the guild's world, and holds its roles and channels to the guild's server. */
export async function readProposal(
  gateway: Gateway,
  guild: GuildId,
  run: Run,
  file: Uint8Array | string,
  language: Language,
  { byHand }: Pick<Destination, 'byHand'> = {},
): Promise<Answer<Proposal>> {
  const read = await readBesideWorld(gateway, guild, run, file, language, byHand);
  if (read.status === 'refused') return read;
  const { current, world, shape, namesIds } = read.data;
  const shared = sharedSpelling({ ...current.settings, ...world.settings });
  if (shared !== undefined) return refuse('currency_clash', { name: shared });
  const clearsIds =
    SERVER_SETTINGS.some(([name]) => world.settings[name] === null && current.settings[name]) ||
    CHANNEL_LISTS.some((name) => world.settings[name]?.length === 0 && current.settings[name]?.length);
  if (!namesIds && !clearsIds) return read;
  const layout = gateway.get(Servers).layoutOf(guild);
  const fitted = await run('fitImport', { current, world, shape, guild, layout, language, byHand });
  if (fitted.status === 'refused') return fitted;
  const { errors } = fitted.data;
  const warnings = [...fitted.data.warnings, ...read.data.warnings];
  if (errors.length > 0) return refuse('invalid_world', { errors, warnings });
  return done({ ...read.data, world: fitted.data.world, warnings });
}

/** A file that holds only settings on which no warning rests needs no entry of the guild's world. */
async function readBesideWorld(
  gateway: Gateway,
  guild: GuildId,
  run: Run,
  file: Uint8Array | string,
  language: Language,
  atHand: boolean | undefined,
): Promise<Answer<Proposal>> {
  const alone = file.length <= SHORT_FILE ? await readFile(run, file, language) : undefined;
  if (alone?.status === 'done' && namesNoEntry(alone.data.world)) {
    const settings = await readSettingsAtHand(gateway, guild);
    if (settings.status === 'refused') return settings;
    const now = settingsSchema.parse(settings.data);
    if (!bearsOnCheck(now, { ...now, ...alone.data.world.settings }))
      return done({ ...alone.data, current: emptyPackedWorld(settings.data) });
  }
  const current = await packGuild(gateway, guild, { atHand });
  if (current.status === 'refused') return current;
  const read = await readFile(run, file, language, current.data);
  return read.status === 'refused' ? read : done({ ...read.data, current: current.data });
}

function namesNoEntry(world: PackedWorld): boolean {
  return world.settings.fuelItem === undefined && WORLD_SECTIONS.every((section) => world[section].sizes.size === 0);
}
