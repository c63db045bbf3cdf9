import { type Area, combat } from '@fragua/contracts';
import { activeEntries, done, findEntry, goodsOf, handle, type Instant, pageOf, readCatalogue } from '@fragua/kernel';
import { bossWait, prizeDue } from './bosses';
import { type Character, characters } from './character';
import { gatherCard } from './gathering';
import { minLevelOf, type Stage, stagesOf } from './rules/areas';
import { areas, mobFinder, named } from './world';

function entryLevel(area: Area): number {
  return minLevelOf(area, area.levels[0]);
}

function areaCard(area: Area, stages: readonly Stage[]): combat.AreaCard {
  const { description, imageUrl, config, levels } = area;
  const gathers = levels.some(({ gather }) => gather);
  return {
    ...named(area),
    description,
    imageUrl,
    ...config,
    minLevel: entryLevel(area),
    lastLevel: levels.at(-1)?.level ?? null,
    openLevel: stages.findLast(({ open }) => open)?.definition.level ?? null,
    gathers,
    peaceful: gathers && stages.every(({ spawns, boss }) => spawns.length === 0 && !boss),
  };
}

function levelCard(character: Character, area: string, stage: Stage, now: Instant): combat.LevelCard {
  const { definition, spawns, boss, minLevel, winsLeft, cleared, open } = stage;
  return {
    level: definition.level,
    open,
    cleared,
    winsLeft,
    minLevel,
    items: goodsOf({ items: definition.requirements.items }),
    mobs: spawns.map(({ mob, chance }) => ({ ...named(mob), chance })).sort((a, b) => b.chance - a.chance),
    boss: boss ? named(boss) : null,
    bossWait: boss ? bossWait(character, area, definition, now) : 0,
    firstWin: (boss && prizeDue(character, area, definition)) ?? null,
    coins: definition.coins,
    gather: definition.gather ? gatherCard(definition.gather) : null,
  };
}

export const atlasHandlers = [
  handle(combat.atlas, async (work, { player, ...paging }) => {
    const [catalogue, findMob, { records, rank, version }] = await Promise.all([
      readCatalogue(work, areas),
      mobFinder(work),
      work.read(characters, player),
    ]);
    const all = activeEntries(catalogue)
      .map(({ definition }) => definition)
      .sort((a, b) => entryLevel(a) - entryLevel(b));
    const page = pageOf(all, paging);
    const rows = page.rows.map((area) => areaCard(area, stagesOf(area, records.get(area.key), findMob)));
    return done({ ...page, rows, playerLevel: rank.level, version });
  }),

  handle(combat.describeArea, async (work, { player, name, ...paging }) => {
    const [catalogue, findMob, character] = await Promise.all([
      readCatalogue(work, areas),
      mobFinder(work),
      work.read(characters, player),
    ]);
    const found = findEntry(catalogue, name, 'unknown_area');
    if (found.status === 'refused') return found;
    const { records, rank, version } = character;
    const area = found.data.definition;
    const stages = stagesOf(area, records.get(area.key), findMob);
    const page = pageOf(
      stages.map((stage) => levelCard(character, area.key, stage, work.now)),
      paging,
    );
    return done({ area: areaCard(area, stages), ...page, playerLevel: rank.level, version });
  }),
];
