import {
  bySection,
  CONTENT_KINDS,
  refuse,
  type World,
  WORLD_FORMAT,
  WORLD_SECTIONS,
  type WorldSection,
} from '@fragua/contracts';
import { allRows, type Gateway, type Part, readAllSettings, settingsParts, unlessOutage } from '@fragua/gateway/core';
import { type Answer, type ContentKind, type Defined, done, type GuildId, inParts } from '@fragua/kernel';
import type { Call } from '@fragua/runtime';

export type Stored = Record<WorldSection, Defined>;

/** The guild's settings and all of its content that is not retired, as a world file. */
export async function exportWorld(gateway: Gateway, guild: GuildId): Promise<Answer<World>> {
  const settings = await readAllSettings(gateway, guild);
  if (settings.status === 'refused') return settings;
  const world = { format: WORLD_FORMAT, settings: settings.data };
  for (const section of WORLD_SECTIONS) {
    const kind: ContentKind = CONTENT_KINDS[section];
    const entries = await allRows((paging) => gateway.ask(kind.list, guild, paging));
    if (entries.status === 'refused') return entries;
    Object.assign(world, { [section]: entries.data.map(({ definition }) => definition) });
  }
  return done(world as World);
}

/**
 * Adds and updates what a checked world holds. A message on the bus holds 1 MB, so it travels in parts; as a part that
 * changes nothing stores nothing, an import that was cut short is completed by running it again.
 */
export async function storeWorld(gateway: Gateway, caller: Call, world: World): Promise<Answer<Stored>> {
  if (caller.actor.role === 'player') return refuse('forbidden', {});
  const stored = bySection(() => ({ added: 0, updated: 0, unchanged: 0 }));
  const contentParts = WORLD_SECTIONS.flatMap((section) =>
    inParts<unknown>(world[section]).map((definitions): Part<Defined> => async (part) => {
      const reply = await gateway.call(CONTENT_KINDS[section].define, part, {
        edits: definitions.map((definition) => ({ definition })),
      });
      if (reply.status === 'done')
        for (const count of ['added', 'updated', 'unchanged'] as const) stored[section][count] += reply.data[count];
      return reply;
    }),
  );

  const parts = [...contentParts, ...settingsParts(gateway, world.settings)];
  for (const [place, part] of parts.entries()) {
    const reply = await unlessOutage(part({ ...caller, id: gateway.hash(caller.id ?? '', place) }));
    if (reply?.status === 'refused' && (place === 0 || reply.code === 'idempotency_conflict')) return reply;
    if (reply?.status !== 'done') return refuse('import_incomplete', { stored: place, parts: parts.length });
  }
  return done(stored);
}

/** How many entries of each kind the guild has, not counting retired ones. */
export async function countContent(gateway: Gateway, guild: GuildId): Promise<Answer<Record<WorldSection, number>>> {
  const lists = await Promise.all(
    WORLD_SECTIONS.map((section) => gateway.ask(CONTENT_KINDS[section].list, guild, { limit: 1 })),
  );
  const counts = lists.map((list, place) => [WORLD_SECTIONS[place], list.status === 'done' ? list.data.total : 0]);
  return (
    lists.find((list) => list.status === 'refused') ?? done(Object.fromEntries(counts) as Record<WorldSection, number>)
  );
}

/** A guild that cannot be asked about is taken to have some, so that nobody is offered a world that they do not need. */
export async function hasContent(gateway: Gateway, guild: GuildId): Promise<boolean> {
  const counts = await countContent(gateway, guild);
  return counts.status === 'refused' || Object.values(counts.data).some((count) => count > 0);
}
