import { combat, droppedItemKeys, type Mob } from '@fragua/contracts';
import {
  activeEntries,
  done,
  findEntry,
  handle,
  itemAsset,
  pageOf,
  readCatalogue,
  searchForm,
  type Work,
} from '@fragua/kernel';
import { spawnsOf } from './rules/areas';
import { scaleMob } from './rules/mobs';
import { killOdds } from './rules/rewards';
import { areas, mobFinder, mobs, named, unobtainableOf } from './world';

function mobCard(mob: Mob, areaLevel: number): combat.MobCard {
  const { image, level, tier, tags } = mob;
  const { stats, xp } = scaleMob(mob, areaLevel);
  return { ...named(mob), image, level, tier, tags, stats, xp };
}

/** Where each of these mobs can be met, by key. */
async function habitatsOf(work: Work, keys: readonly string[]): Promise<Map<string, combat.Habitat[]>> {
  const [catalogue, findMob] = await Promise.all([readCatalogue(work, areas), mobFinder(work)]);
  const habitats = new Map(keys.map((key): [string, combat.Habitat[]] => [key, []]));
  const add = (key: string, habitat: combat.Habitat): void => {
    const known = habitats.get(key);
    if (known && known.length < combat.MAX_SOURCES) known.push(habitat);
  };
  for (const { definition: area } of activeEntries(catalogue)) {
    for (const level of area.levels) {
      const where = { ...named(area), level: level.level };
      if (level.mobs.some((key) => habitats.has(key)))
        for (const { mob, chance } of spawnsOf(level, findMob)) add(mob.key, { ...where, boss: false, chance });
      if (level.bossKey !== null) add(level.bossKey, { ...where, boss: true, chance: 1 });
    }
  }
  return habitats;
}

const searchedTags = new WeakMap<Mob, string[]>();

function tagsOf(mob: Mob): string[] {
  const tags = searchedTags.get(mob) ?? mob.tags.map(searchForm);
  searchedTags.set(mob, tags);
  return tags;
}

async function liveMobs(work: Work): Promise<Mob[]> {
  return activeEntries(await readCatalogue(work, mobs)).map(({ definition }) => definition);
}

export const bestiaryHandlers = [
  handle(combat.bestiary, async (work, { tag, level, ...paging }) => {
    const wanted = tag === undefined ? undefined : searchForm(tag);
    const matching = (await liveMobs(work))
      .filter((mob) => level === undefined || mob.level === level)
      .filter((mob) => wanted === undefined || tagsOf(mob).includes(wanted))
      .sort((a, b) => (a.level ?? a.tier) - (b.level ?? b.tier));
    return done(
      pageOf(
        matching.map((mob) => mobCard(mob, 1)),
        paging,
      ),
    );
  }),

  handle(combat.scaledMob, async (work, { name, level }) => {
    const found = findEntry(await readCatalogue(work, mobs), name, 'unknown_mob');
    if (found.status === 'refused') return found;
    const mob = found.data.definition;
    const gone = await unobtainableOf(work, droppedItemKeys(mob.drops));
    if (gone.status === 'refused') return gone;
    const { behavior } = scaleMob(mob, level);
    return done({
      ...mobCard(mob, level),
      description: mob.description,
      areaLevel: level,
      behavior: { ...behavior, abilities: behavior.abilities.map((ability) => ability.name) },
      drops: killOdds(mob, (key) => !gone.data.includes(key)),
      areas: (await habitatsOf(work, [mob.key])).get(mob.key) ?? [],
    });
  }),

  handle(combat.itemSources, async (work, { item }) => {
    const gone = await unobtainableOf(work, [item]);
    if (gone.status === 'refused') return gone;
    const droppers = (gone.data.length > 0 ? [] : await liveMobs(work))
      .filter((mob) => droppedItemKeys(mob.drops).includes(item))
      .flatMap((mob) =>
        killOdds(mob).flatMap(({ asset, ...odds }) => (asset === itemAsset(item) ? { mob: named(mob), ...odds } : [])),
      )
      .sort((a, b) => b.chance - a.chance);
    const likeliest = droppers.slice(0, combat.MAX_SOURCES);
    const habitats = await habitatsOf(
      work,
      likeliest.map(({ mob }) => mob.key),
    );
    const sources = likeliest.map((source) => ({ ...source, areas: habitats.get(source.mob.key) ?? [] }));
    return done({ sources, total: droppers.length });
  }),
];
