import { bearsOnCheck, unchecked } from '@fragua/analysis';
import { type NamedSettings, WORLD_SECTIONS, type WorldSection } from '@fragua/contracts';
import { type Gateway, readAllSettings } from '@fragua/gateway/core';
import { type Answer, done, type Finding, type GuildId, type Language, type Reply } from '@fragua/kernel';
import { type PackedWorld, type Run, WorkerPool } from '@fragua/workers';
import { type Proposal, readProposal } from './proposal';
import { packGuild } from './world';

type Reviewed<T> = Promise<Reply<T & { warnings: Finding[] }>>;

/** A change stands whatever becomes of its check. One that was too heavy says so; in an outage there is nothing to tell. */
function warningsOf(checked: Answer<Finding[]>, language: Language): Finding[] {
  if (checked.status === 'done') return checked.data;
  return checked.code === 'too_heavy' ? unchecked(language) : [];
}

/** Runs a task on the guild's world as it stands when its turn comes. */
export function onWorld<T>(
  gateway: Gateway,
  guild: GuildId,
  task: (run: Run, world: PackedWorld) => Promise<Answer<T>>,
): Promise<Answer<T>> {
  return gateway.get(WorkerPool).inTurn(guild, async (run) => {
    const world = await packGuild(gateway, guild);
    return world.status === 'refused' ? world : task(run, world.data);
  });
}

/** What the file would bring to the guild's world, and then what the reader said of it. */
export async function reviewProposal(
  gateway: Gateway,
  run: Run,
  { warnings, ...proposal }: Proposal,
  language: Language,
): Promise<Finding[]> {
  const checked = await run('checkImport', { ...proposal, language, now: gateway.clock.now() });
  return [...warningsOf(checked, language), ...warnings];
}

/** Of the guild's world, or with a file, of importing that. Nothing is stored. */
export async function reviewWorld(
  gateway: Gateway,
  guild: GuildId,
  language: Language,
  file?: Uint8Array | string,
): Promise<Answer<{ warnings: Finding[] }>> {
  if (file === undefined) {
    const now = gateway.clock.now();
    const checked = await onWorld(gateway, guild, (run, world) => run('checkStored', { world, language, now }));
    return checked.status === 'refused' ? checked : done({ warnings: checked.data });
  }
  return gateway.get(WorkerPool).inTurn(guild, async (run) => {
    const proposal = await readProposal(gateway, guild, run, file, language);
    if (proposal.status === 'refused') return proposal;
    return done({ warnings: await reviewProposal(gateway, run, proposal.data, language) });
  });
}

export interface Save {
  readonly section: WorldSection;
  readonly key: string;
  readonly entry: unknown;
  /** What it replaced; null if it is new. */
  readonly was: unknown;
}

/** What saving one entry has brought. */
export async function reviewSave(gateway: Gateway, guild: GuildId, language: Language, save: Save): Promise<Finding[]> {
  const options = { ...save, language, now: gateway.clock.now() };
  return warningsOf(await onWorld(gateway, guild, (run, world) => run('checkSave', { ...options, world })), language);
}

/** Changes entries, and adds the warnings that this brought. In an outage it is done all the same, with none. */
export function withReview<T extends object>(
  gateway: Gateway,
  guild: GuildId,
  language: Language,
  change: () => Promise<Reply<T>>,
): Reviewed<T> {
  return gateway.get(WorkerPool).inTurn(guild, async (run): Reviewed<T> => {
    const before = await packGuild(gateway, guild);
    const reply = await change();
    if (reply.status !== 'done') return reply.status === 'refused' ? reply : { status: 'pending' };
    const after = before.status === 'done' ? await packGuild(gateway, guild) : before;
    if (before.status === 'refused' || after.status === 'refused' || sameEntries(before.data, after.data))
      return done({ ...reply.data, warnings: [] });
    const versions = { before: before.data, after: after.data, language, now: gateway.clock.now() };
    return done({ ...reply.data, warnings: warningsOf(await run('checkVersions', versions), language) });
  });
}

function sameEntries(a: PackedWorld, b: PackedWorld): boolean {
  return WORLD_SECTIONS.every((section) => a[section].parts.join() === b[section].parts.join());
}

/** As `withReview`, for a change to these settings. It reads the guild's entries only if a warning can rest on one. */
export async function withSettingsReview<T extends object>(
  gateway: Gateway,
  guild: GuildId,
  language: Language,
  values: NamedSettings,
  change: () => Promise<Reply<T>>,
): Reviewed<T> {
  const before = await readAllSettings(gateway, guild);
  const reply = await change();
  if (reply.status !== 'done') return reply.status === 'refused' ? reply : { status: 'pending' };
  if (before.status === 'refused' || !bearsOnCheck(before.data, { ...before.data, ...values }))
    return done({ ...reply.data, warnings: [] });
  const options = { was: before.data, language, now: gateway.clock.now() };
  const checked = await onWorld(gateway, guild, (run, world) => run('checkSettings', { ...options, world }));
  return done({ ...reply.data, warnings: warningsOf(checked, language) });
}
