import { bearsOnCheck } from '@fragua/analysis';
import { bySection, refuse, WORLD_SECTIONS } from '@fragua/contracts';
import { type Gateway, readAllSettings } from '@fragua/gateway/core';
import { type Answer, done, type Finding, type GuildId, type Language } from '@fragua/kernel';
import { emptyPackedWorld, type PackedFile, type PackedWorld, type Run } from '@fragua/workers';
import { packGuild } from './world';

/** Longer than a file of all the settings. */
const SHORT_FILE = 2000;

/** A file that has been read and not stored. */
export interface ReadFile extends PackedFile {
  /** The reader's. */
  readonly warnings: Finding[];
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
  const read = await run('readWorldFile', { file, language, known });
  if (read.status === 'refused') return read;
  const { errors, warnings, world, shape } = read.data;
  return world ? done({ world, shape, warnings }) : refuse('invalid_world', { errors, warnings });
}

/** Reads a file beside the guild's world. One that holds only settings on which no warning rests needs no entry of it. */
export async function readProposal(
  gateway: Gateway,
  guild: GuildId,
  run: Run,
  file: Uint8Array | string,
  language: Language,
): Promise<Answer<Proposal>> {
  const alone = file.length <= SHORT_FILE ? await readFile(run, file, language) : undefined;
  if (alone?.status === 'done' && namesNoEntry(alone.data.world)) {
    const settings = await readAllSettings(gateway, guild);
    if (settings.status === 'refused') return settings;
    if (!bearsOnCheck(settings.data, { ...settings.data, ...alone.data.world.settings }))
      return done({ ...alone.data, current: emptyPackedWorld(settings.data) });
  }
  const current = await packGuild(gateway, guild);
  if (current.status === 'refused') return current;
  const read = await readFile(run, file, language, current.data);
  return read.status === 'refused' ? read : done({ ...read.data, current: current.data });
}

function namesNoEntry(world: PackedWorld): boolean {
  return world.settings.fuelItem === undefined && WORLD_SECTIONS.every((section) => world[section].sizes.size === 0);
}
