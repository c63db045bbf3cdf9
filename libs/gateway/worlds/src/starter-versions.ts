import { readParsedWorld } from '@fragua/content';
import { CONTENT_KINDS, type World, WORLD_SECTIONS, type WorldSection } from '@fragua/contracts';
import { type ContentKind, type Language, LANGUAGES } from '@fragua/kernel';
import { starterWorldIn } from '@fragua/starter';
import { createHash } from 'node:crypto';
import { RELEASED_STARTER } from './starter-released';

const worlds = new Map<string, World>();
let known: ReadonlySet<string> | undefined;

/** Today's starter world in normal form. */
export function readStarter(language: Language, tagsIn: Language = language): World {
  const cached = worlds.get(`${language}/${tagsIn}`);
  if (cached) return cached;
  const { world, errors } = readParsedWorld(starterWorldIn(language, tagsIn));
  if (!world) throw new Error(`the starter world has errors: ${JSON.stringify(errors)}`);
  worlds.set(`${language}/${tagsIn}`, world);
  return world;
}

function inOrder(_name: string, value: unknown): unknown {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** Of the normal form, so that an entry which was only exported and imported again keeps its own. */
export function fingerprintOf(section: WorldSection, definition: unknown): string {
  const kind: ContentKind = CONTENT_KINDS[section];
  const text = JSON.stringify([section, kind.schema.safeParse(definition).data ?? definition], inOrder);
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

export function fingerprintsOf(world: World): string[] {
  return WORLD_SECTIONS.flatMap((section) => world[section].map((entry) => fingerprintOf(section, entry)));
}

/** Whether some version of the starter world, in some language, has this very entry. */
export function isUnedited(section: WorldSection, definition: unknown): boolean {
  const fingerprint = fingerprintOf(section, definition);
  if (RELEASED_STARTER.includes(fingerprint)) return true;
  known ??= new Set(
    LANGUAGES.flatMap((language) => LANGUAGES.flatMap((tagsIn) => fingerprintsOf(readStarter(language, tagsIn)))),
  );
  return known.has(fingerprint);
}
