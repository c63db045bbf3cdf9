import {
  asExportOf,
  bySection,
  CONTENT_KINDS,
  refuse,
  withoutInert,
  type World,
  WORLD_FORMAT,
  WORLD_SECTIONS,
  type WorldSection,
} from '@fragua/contracts';
import {
  allRows,
  CommandHooks,
  type Gateway,
  Pace,
  type Part,
  isDispensable,
  readAllSettings,
  readSettingsAtHand,
  settingsParts,
  barredFromSetting,
  lacking,
  unlessOutage,
} from '@fragua/gateway/core';
import { type Answer, type ContentKind, type Defined, done, type GuildId, type Refusal } from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
import { emptyPackedWorld, pack, type PackedWorld, packEntries, unpackPart } from '@fragua/workers';

/** Refusals that running an import again would not get past. */
const LASTING = ['idempotency_conflict', 'world_full', 'forbidden', 'role_forbidden'];

export type Stored = Record<WorldSection, Defined>;

/** Hands over the entries of a kind that are not retired, a page at a time, and lets other work run between pages. */
export async function eachPage<T>(
  gateway: Gateway,
  guild: GuildId,
  kind: ContentKind<T>,
  take: (entries: T[]) => unknown,
): Promise<Answer<unknown>> {
  return allRows(async (paging) => {
    const page = await gateway.ask(kind.list, guild, paging);
    if (page.status === 'refused') return page;
    take(page.data.rows.map(({ definition }) => definition));
    return done({ rows: [], next: page.data.next });
  });
}

/**
 * The guild's settings and all of its content that is not retired, ready for a task of the pool. With `atHand`, what a
 * dispensable service owns is left out while that is down.
 */
export async function packGuild(
  gateway: Gateway,
  guild: GuildId,
  { atHand = false }: { atHand?: boolean } = {},
): Promise<Answer<PackedWorld>> {
  const settings = await (atHand ? readSettingsAtHand : readAllSettings)(gateway, guild);
  if (settings.status === 'refused') return settings;
  const world = emptyPackedWorld(settings.data);
  for (const section of WORLD_SECTIONS) {
    const kind: ContentKind = CONTENT_KINDS[section];
    const read = await eachPage(gateway, guild, kind, (entries) => packEntries(world[section], kind, entries));
    if (read.status === 'refused' && !(atHand && isDispensable(kind.owner))) return read;
  }
  return done(world);
}

/** The guild's settings and all of its content that is not retired, as a world file. */
export async function exportWorld(gateway: Gateway, guild: GuildId): Promise<Answer<World>> {
  const settings = await readAllSettings(gateway, guild);
  if (settings.status === 'refused') return settings;
  const sections = bySection((): unknown[] => []);
  for (const section of WORLD_SECTIONS) {
    const kind: ContentKind = CONTENT_KINDS[section];
    const read = await eachPage(gateway, guild, kind, (entries) => sections[section].push(...entries));
    if (read.status === 'refused') return read;
  }
  const world = { format: WORLD_FORMAT, settings: settings.data, ...sections } as World;
  return done(asExportOf(guild, { ...world, items: world.items.map(withoutInert) }));
}

function editsOf(part: string): { edits: { definition: unknown }[] } {
  return { edits: unpackPart(part).map((definition) => ({ definition })) };
}

/** Why this author may not store all of a world, if so. Each part is judged again as it is sent. */
export async function barredFromStoring(
  gateway: Gateway,
  caller: Call,
  world: PackedWorld,
): Promise<Refusal | undefined> {
  const current = await unlessOutage(gateway.settings.of(caller.guild));
  const barred = current ? barredFromSetting(caller.actor, current, world.settings) : lacking(caller.actor, 'content');
  if (barred) return barred;
  const pace = new Pace();
  for (const section of WORLD_SECTIONS) {
    for (const part of world[section].parts.filter((json) => json.includes('"role_id":"'))) {
      await pace.betweenParts();
      const command = { contract: CONTENT_KINDS[section].define, caller, input: editsOf(part) };
      const objection = await unlessOutage(gateway.get(CommandHooks).objectionTo(command));
      if (objection) return objection;
    }
  }
  return undefined;
}

export function storeWorld(gateway: Gateway, caller: Call, world: World): Promise<Answer<Stored>> {
  return storePacked(gateway, caller, pack(world));
}

/**
 * Adds and updates what a checked world holds. A message on the bus holds 1 MB, so it travels in parts; as a part that
 * changes nothing stores nothing, an import that was cut short is completed by running it again.
 */
export async function storePacked(gateway: Gateway, caller: Call, world: PackedWorld): Promise<Answer<Stored>> {
  const barred = await barredFromStoring(gateway, caller, world);
  if (barred) return barred;
  const stored = bySection(() => ({ added: 0, updated: 0, unchanged: 0 }));
  const contentParts = WORLD_SECTIONS.flatMap((section) =>
    world[section].parts.map((definitions): Part<Defined> => async (part) => {
      const reply = await gateway.call(CONTENT_KINDS[section].define, part, editsOf(definitions));
      if (reply.status === 'done')
        for (const count of ['added', 'updated', 'unchanged'] as const) stored[section][count] += reply.data[count];
      return reply;
    }),
  );

  const parts = [...contentParts, ...settingsParts(gateway, world.settings)];
  const pace = new Pace();
  for (const [place, part] of parts.entries()) {
    if (place < contentParts.length) await pace.betweenParts();
    const reply = await unlessOutage(part({ ...caller, id: gateway.hash(caller.id ?? '', place) }));
    if (reply?.status === 'refused' && (place === 0 || LASTING.includes(reply.code))) return reply;
    if (reply?.status !== 'done') return refuse('import_incomplete', { stored: place, parts: parts.length });
  }
  return done(stored);
}

type Counts = Record<WorldSection, number | null>;

/** How many entries of each kind the guild has, not counting retired ones. Null while a dispensable owner is down. */
export async function countContent(gateway: Gateway, guild: GuildId): Promise<Answer<Counts>> {
  const counts: Counts = bySection(() => null);
  const asked = WORLD_SECTIONS.map(
    async (section) => [section, await gateway.ask(CONTENT_KINDS[section].list, guild, { limit: 1 })] as const,
  );
  for (const [section, list] of await Promise.all(asked)) {
    if (list.status === 'done') counts[section] = list.data.total;
    else if (!isDispensable(CONTENT_KINDS[section].owner)) return list;
  }
  return done(counts);
}

/** A guild that cannot be asked about is taken to have some, so that nobody is offered a world that they do not need. */
export async function hasContent(gateway: Gateway, guild: GuildId): Promise<boolean> {
  const counts = await countContent(gateway, guild);
  return counts.status === 'refused' || Object.values(counts.data).some((count) => count !== 0);
}
