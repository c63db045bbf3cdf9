import { readParsedWorld } from '@fragua/content';
import { CONTENT_KINDS, WORLD_SECTIONS } from '@fragua/contracts';
import { allRows, type Gateway } from '@fragua/gateway/core';
import type { Answer, ContentKind, GuildId } from '@fragua/kernel';
import { type Call, newId } from '@fragua/runtime';
import { starterWorld } from '@fragua/starter';
import { type Stored, storeWorld } from './world';

export const DEMO_GUILD: GuildId = 'demo';

/** Adds what the guild lacks of the starter world. It never replaces an entry, revives a retired one or changes a setting. */
export async function installStarterWorld(gateway: Gateway, caller: Call): Promise<Answer<Stored>> {
  const { world, errors } = readParsedWorld(starterWorld);
  if (!world) throw new Error(`the starter world has errors: ${JSON.stringify(errors)}`);
  const missing = { ...world, settings: {} };
  for (const section of WORLD_SECTIONS) {
    const kind: ContentKind = CONTENT_KINDS[section];
    const entries = await allRows((paging) => gateway.ask(kind.list, caller.guild, { ...paging, retired: true }));
    if (entries.status === 'refused') return entries;
    const taken = new Set(entries.data.map(({ key }) => key));
    Object.assign(missing, { [section]: world[section].filter((entry) => !taken.has(kind.identify(entry).key)) });
  }
  // What is missing differs from one try to the next, so each is a command of its own. Repeating it changes nothing.
  return storeWorld(gateway, { ...caller, id: newId() }, missing);
}

/** Gives a newcomer a world to play in at once. On later starts it finds nothing to add. */
export async function fillDemoGuild(gateway: Gateway): Promise<void> {
  const stored = await installStarterWorld(gateway, { guild: DEMO_GUILD, actor: { role: 'service' } });
  if (stored.status === 'refused')
    gateway.log.warn({ code: stored.code }, 'the starter world was not put in the demo guild');
}
