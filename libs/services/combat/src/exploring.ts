import { type Area, combat, droppedItemKeys, inventory, refuse, shortfall } from '@fragua/contracts';
import {
  type Answer,
  cooldownLeft,
  done,
  findEntry,
  goodsOf,
  handle,
  type InputOf,
  itemAsset,
  type Named,
  readCatalogue,
  readSettings,
  type Refusal,
  type Work,
} from '@fragua/kernel';
import { characters, hasFoughtSince, presentOf } from './character';
import { recordTurn } from './fighting';
import { drawMob, type Stage, stagesOf } from './rules/areas';
import { openFight } from './rules/fight';
import { scaleMob } from './rules/mobs';
import { areas, gearToday, mobFinder, unobtainableOf } from './world';

type Quarry = 'mob' | 'boss';

export function named({ key, name }: Named): Named {
  return { key, name };
}

/** The levels to try, in order: the one asked for, or else every open one from the highest down. */
export function candidates(area: Area, stages: readonly Stage[], level: number | undefined): Answer<Stage[]> {
  const open = stages.filter((stage) => stage.open).reverse();
  const [highest] = open;
  if (!highest) return refuse('no_mobs', { area: named(area), level: null, missing: [] });
  if (level === undefined) return done(open);

  const stage = stages.find(({ definition }) => definition.level === level);
  const where = { area: named(area), level, open: highest.definition.level };
  if (!stage) return refuse('unknown_level', where);
  if (stage.open) return done([stage]);
  return refuse('level_locked', {
    ...where,
    winsLeft: highest.winsLeft,
    boss: highest.boss ? named(highest.boss) : null,
  });
}

function whyNothingThere(area: Area, { definition, spawns, boss }: Stage, quarry: Quarry): Refusal | undefined {
  const where = { area: named(area), level: definition.level };
  if (quarry === 'boss') return boss ? undefined : refuse('no_boss', { ...where, missing: definition.bossKey });
  if (spawns.length > 0) return undefined;
  const missing = definition.mobs.filter((_, place) => (definition.weights[place] ?? 0) > 0);
  return refuse('no_mobs', { ...where, missing: [...new Set(missing)], ...(definition.gather && { gathering: true }) });
}

export async function whyBarred(
  work: Work,
  { definition, minLevel }: Stage,
  level: number,
): Promise<Refusal | undefined> {
  if (level < minLevel) return refuse('level_too_low', { needed: minLevel, level });
  const { items } = definition.requirements;
  const keys = Object.keys(items);
  if (keys.length === 0) return undefined;
  const labels = await work.ask(inventory.labels, { keys, player: work.player });
  if (labels.status === 'refused') return labels;
  const held = new Map<string, number>(labels.data.items.map((label) => [itemAsset(label.key), label.held]));
  // What a player wears is held too.
  const { gear } = await work.read(characters, work.player);
  const worn = Object.values(gear).map(({ item }): string => itemAsset(item));
  return shortfall(work.player, goodsOf({ items }), (asset) => (held.get(asset) ?? 0) + Number(worn.includes(asset)));
}

/** The first level with something to fight that the player may enter. Failing that, the lowest gate says why not. */
async function chooseStage(
  work: Work,
  area: Area,
  stages: readonly Stage[],
  quarry: Quarry,
  playerLevel: number,
): Promise<Answer<Stage>> {
  let [empty, barred]: (Refusal | undefined)[] = [];
  for (const stage of stages) {
    const nothing = whyNothingThere(area, stage, quarry);
    empty ??= nothing;
    if (nothing) continue;
    barred = await whyBarred(work, stage, playerLevel);
    if (!barred) return done(stage);
  }
  return barred ?? empty ?? refuse('no_mobs', { area: named(area), level: null, missing: [] });
}

async function setOut(
  work: Work,
  quarry: Quarry,
  input: InputOf<typeof combat.explore>,
): Promise<Answer<combat.FightReport>> {
  const { player, now } = work;
  const [character, catalogue, findMob, settings] = await Promise.all([
    work.load(characters, player),
    readCatalogue(work, areas),
    mobFinder(work),
    readSettings(work, combat.settings),
  ]);
  if (hasFoughtSince(character.state, input.version)) return refuse('stale', {});
  const found = findEntry(catalogue, input.area, 'unknown_area');
  if (found.status === 'refused') return found;
  const { hero, fight } = presentOf(character.state, now);
  if (fight) return refuse('in_fight', {});

  const area = found.data.definition;
  const stages = stagesOf(area, character.state.records.get(area.key), findMob);
  const wanted = candidates(area, stages, input.level);
  const chosen = wanted.status === 'done' ? await chooseStage(work, area, wanted.data, quarry, hero.level) : wanted;
  if (chosen.status === 'refused') return chosen;
  const { definition, spawns, boss, winsLeft, cleared } = chosen.data;
  const { level } = definition;
  if (quarry === 'boss' && winsLeft > 0 && !cleared)
    return refuse('boss_locked', { area: named(area), level, winsLeft });
  const seconds = cooldownLeft(character.state.exploredAt, settings.exploreCooldown, now);
  if (seconds > 0) return refuse('cooldown', { seconds });

  const random = character.random();
  const mob = quarry === 'boss' ? boss : drawMob(spawns, random);
  if (!mob) throw new Error('a level was chosen that has nothing to fight');
  const [gear, unobtainable] = await Promise.all([
    gearToday(work, player, hero.gear),
    unobtainableOf(work, droppedItemKeys(mob.drops)),
  ]);
  if (unobtainable.status === 'refused') return unobtainable;

  const site = {
    area: named(area),
    image: area.imageUrl,
    level,
    nextLevel: area.levels.find((other) => other.level > level)?.level ?? null,
    boss: boss ? named(boss) : null,
    bossFight: quarry === 'boss',
  };
  const encounter = {
    mob: scaleMob(mob, level),
    maxRounds: mob.behavior.maxRounds ?? settings.maxRounds,
    areaCoins: definition.coins,
    unobtainable: unobtainable.data,
  };
  const turn = openFight({ ...hero, gear }, encounter, random);
  return done(recordTurn(work, player, character, site, turn, { opening: true }));
}

export const exploringHandlers = [
  handle(combat.explore, (work, input) => setOut(work, 'mob', input)),
  handle(combat.challengeBoss, (work, input) => setOut(work, 'boss', input)),
];
