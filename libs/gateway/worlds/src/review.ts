import {
  checkChange,
  checkEdit,
  checkWorld,
  type Sliced,
  type WorldFile,
  worldWith,
  worldWithout,
} from '@fragua/analysis';
import { readShapedWorld } from '@fragua/content';
import { bySection, keysOf, refuse, type World, worldSchema, type WorldSection } from '@fragua/contracts';
import type { Gateway } from '@fragua/gateway/core';
import { type Answer, done, type Finding, type GuildId, type Language, type Reply, sameJson } from '@fragua/kernel';
import { setImmediate } from 'node:timers/promises';
import { exportWorld } from './world';

const SLICE_MS = 5;

let lastTurn: Promise<void> = Promise.resolve();

/** All such work shares one queue, so a turn of the event loop holds one slice however many guilds ask at once. */
export async function inSlices<T>(work: Sliced<T>): Promise<T> {
  for (;;) {
    await (lastTurn = lastTurn.then(() => setImmediate()));
    const end = performance.now() + SLICE_MS;
    do {
      const piece = work.next();
      if (piece.done) return piece.value;
    } while (performance.now() < end);
  }
}

/** A file that has been read beside a guild's world, and not stored. */
export interface Proposal extends WorldFile {
  readonly current: World;
  /** The reader's. */
  readonly warnings: Finding[];
}

export async function readProposal(
  gateway: Gateway,
  guild: GuildId,
  file: Uint8Array | string,
  language: Language,
): Promise<Answer<Proposal>> {
  const current = await exportWorld(gateway, guild);
  if (current.status === 'refused') return current;
  const known = {
    ...bySection(({ section }) => keysOf(current.data, section)),
    fuelItem: current.data.settings.fuelItem,
  };
  const { errors, warnings, world, shape } = readShapedWorld(file, { language, known });
  return world
    ? done({ current: current.data, world, shape, warnings })
    : refuse('invalid_world', { errors, warnings });
}

/** What the file would bring to the guild's world, and then what the reader said of it. */
export async function reviewProposal(gateway: Gateway, proposal: Proposal, language: Language): Promise<Finding[]> {
  const { current, world, warnings } = proposal;
  const options = { language, now: gateway.clock.now() };
  return [...(await inSlices(checkChange(current, worldWith(current, world), options, proposal))), ...warnings];
}

/** Of the guild's world, or with a file, of importing that. Nothing is stored. */
export async function reviewWorld(
  gateway: Gateway,
  guild: GuildId,
  language: Language,
  file?: Uint8Array | string,
): Promise<Answer<{ warnings: Finding[] }>> {
  if (file !== undefined) {
    const proposal = await readProposal(gateway, guild, file, language);
    if (proposal.status === 'refused') return proposal;
    return done({ warnings: await reviewProposal(gateway, proposal.data, language) });
  }
  const world = await exportWorld(gateway, guild);
  if (world.status === 'refused') return world;
  return done({ warnings: await inSlices(checkWorld(world.data, { language, now: gateway.clock.now() })) });
}

export interface Save {
  readonly section: WorldSection;
  readonly key: string;
  readonly entry: unknown;
  /** What it replaced; null if it is new. */
  readonly was: unknown;
}

/** What saving one entry has brought. The save stands whatever happens here, so in an outage there is nothing to tell. */
export async function reviewSave(gateway: Gateway, guild: GuildId, language: Language, save: Save): Promise<Finding[]> {
  const { section, key, entry, was } = save;
  const after = await exportWorld(gateway, guild);
  if (after.status === 'refused') return [];
  const alone = (only: unknown): World => ({ ...worldSchema.parse({}), [section]: [only] });
  const before = was === null ? worldWithout(after.data, section, key) : worldWith(after.data, alone(was));
  const options = { language, now: gateway.clock.now() };
  return inSlices(checkChange(before, after.data, options, { world: alone(entry), shape: 'entry' }));
}

/** Makes a change, and adds the warnings that it brought. In an outage it is made all the same, with none. */
export async function withReview<T extends object>(
  gateway: Gateway,
  guild: GuildId,
  language: Language,
  change: () => Promise<Reply<T>>,
): Promise<Reply<T & { warnings: Finding[] }>> {
  const before = await exportWorld(gateway, guild);
  const reply = await change();
  if (reply.status !== 'done') return reply.status === 'refused' ? reply : { status: 'pending' };
  const after = before.status === 'done' ? await exportWorld(gateway, guild) : before;
  if (before.status === 'refused' || after.status === 'refused' || sameJson(before.data, after.data))
    return done({ ...reply.data, warnings: [] });
  const warnings = await inSlices(checkEdit(before.data, after.data, { language, now: gateway.clock.now() }));
  return done({ ...reply.data, warnings });
}
