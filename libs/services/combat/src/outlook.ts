import { type Area, combat, type Mob } from '@fragua/contracts';
import {
  activeDefinition,
  activeEntries,
  done,
  goodsOf,
  handle,
  type PlayerId,
  readCatalogue,
  readSettings,
  type Work,
} from '@fragua/kernel';
import { bossWait, prizeDue } from './bosses';
import { type Character, characters, presentOf } from './character';
import { entrances, whyBarred } from './gates';
import { type Stage, stagesOf } from './rules/areas';
import { type Hero, vitalsOf } from './rules/hero';
import { scaleMob } from './rules/mobs';
import { readinessFor, restUntil } from './rules/readiness';
import { areas, mobFinder, named } from './world';

const MAX_NEW_AREAS = 2;

type Way = combat.Prospect['way'];
type Ways = Pick<combat.Outlook, 'prospects' | 'gate'>;

/** Safe ways come first, in the order given. With none, the lowest level is the least bad. */
function byAdvice(prospects: readonly combat.Prospect[], order: readonly Way[]): combat.Prospect[] {
  const fromLowest: readonly Way[] = ['below', 'again', 'boss', 'above', 'elsewhere'];
  const place = ({ way, risky }: combat.Prospect): number =>
    risky ? order.length + fromLowest.indexOf(way) : order.indexOf(way);
  return prospects.toSorted((a, b) => place(a) - place(b));
}

async function waysOn(work: Work, player: PlayerId, character: Character, hero: Hero): Promise<Ways> {
  const [catalogue, findMob, { maxRounds }] = await Promise.all([
    readCatalogue(work, areas),
    mobFinder(work),
    readSettings(work, combat.settings),
  ]);
  const { lastFight, haunts, records } = character;
  const area = lastFight && activeDefinition(catalogue, lastFight.area);
  if (!area) return { prospects: [], gate: null };

  const prospect = (way: Way, where: Area, { definition, spawns, boss }: Stage): combat.Prospect => {
    const { level, requirements } = definition;
    const mobs: Mob[] = way === 'boss' && boss ? [boss] : spawns.map(({ mob }) => mob);
    return {
      way,
      area: named(where),
      level,
      ...readinessFor(
        hero,
        mobs.map((mob) => scaleMob(mob, level)),
        maxRounds,
      ),
      visited: haunts.get(where.key) === level || (records.get(where.key)?.has(level) ?? false),
      items: goodsOf({ items: requirements.items }),
    };
  };
  const level = haunts.get(area.key) ?? 0;
  const open = stagesOf(area, records.get(area.key), findMob).filter((stage) => stage.open);
  const peopled = open.filter(({ spawns }) => spawns.length > 0);
  const here = open.find(({ definition }) => definition.level === level);
  const above = open.find(({ definition, spawns, boss }) => definition.level > level && (spawns.length > 0 || boss));
  // A level that has only a boss is entered by challenging it.
  const lair = [here, above?.spawns.length === 0 ? above : undefined].find(
    (stage) =>
      stage?.boss &&
      (stage.cleared ? prizeDue(character, area.key, stage.definition) : stage.winsLeft === 0) &&
      bossWait(character, area.key, stage.definition, work.now) === 0,
  );
  const near: [Way, Stage | undefined][] = [
    ['again', peopled.find((stage) => stage === here)],
    ['below', peopled.findLast(({ definition }) => definition.level < level)],
    ['above', peopled.find((stage) => stage === above)],
    ['boss', lair],
  ];
  const unseen = activeEntries(catalogue).flatMap(({ key, definition }) => (haunts.has(key) ? [] : definition));
  const [elsewhere, nearby, barred] = await Promise.all([
    entrances(work, player, character, unseen, findMob),
    Promise.all(
      near.map(async ([way, stage]) =>
        stage && !(await whyBarred(work, player, stage, hero.level)) ? [prospect(way, area, stage)] : [],
      ),
    ),
    above && whyBarred(work, player, above, hero.level),
  ]);
  const all = [
    ...nearby.flat(),
    ...elsewhere.slice(0, MAX_NEW_AREAS).map((each) => prospect('elsewhere', each.area, each.stage)),
  ];

  const finished = here?.cleared && !above;
  const onward: Way[] = finished
    ? ['boss', 'above', 'elsewhere', 'again', 'below']
    : ['boss', 'above', 'again', 'below', 'elsewhere'];
  const back: Way[] = lastFight.boss ? ['again', 'below'] : ['below', 'again'];
  const prospects = byAdvice(all, lastFight.lost ? [...back, 'boss', 'above', 'elsewhere'] : onward);
  if (!above || !barred) return { prospects, gate: null };
  const { definition, minLevel } = above;
  const items = goodsOf({ items: definition.requirements.items });
  return { prospects, gate: { level: definition.level, minLevel: hero.level < minLevel ? minLevel : null, items } };
}

export const outlook = handle(combat.outlook, async (work, { player }) => {
  const character = await work.read(characters, player);
  const { hero, fight } = presentOf(character, work.now);
  return done({
    version: character.version,
    vitals: vitalsOf(hero, fight?.field.marks.modifiers),
    recovery: restUntil(hero, Infinity),
    ...(fight ? { prospects: [], gate: null } : await waysOn(work, player, character, hero)),
  });
});
