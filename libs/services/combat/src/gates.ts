import { type Area, inventory, refuse, shortfall } from '@fragua/contracts';
import { type Answer, done, goodsOf, itemAsset, type PlayerId, type Refusal, type Work } from '@fragua/kernel';
import { type Character, characters } from './character';
import { minLevelOf, type MobFinder, type Stage, stagesOf } from './rules/areas';
import { named } from './world';

/** Each may cost a question to the inventory. */
const MAX_AREAS_TRIED = 10;

export type Quarry = 'mob' | 'boss';

/**
 * The levels to try, in order: the one asked for, or else the open ones from the highest down.
 * @param usual a level to go above only if none up to it will do
 */
export function candidates(
  area: Area,
  stages: readonly Stage[],
  level: number | undefined,
  usual: number = Infinity,
): Answer<Stage[]> {
  const open = stages.filter((stage) => stage.open).reverse();
  const [highest] = open;
  if (!highest) return refuse('no_mobs', { area: named(area), level: null, missing: [] });
  const isAbove = ({ definition }: Stage): boolean => definition.level > usual;
  if (level === undefined) return done([...open.filter((stage) => !isAbove(stage)), ...open.filter(isAbove).reverse()]);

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
  const instead = { ...(definition.gather && { gathering: true as const }), ...(boss && { boss: named(boss) }) };
  return refuse('no_mobs', { ...where, missing: [...new Set(missing)], ...instead });
}

export async function whyBarred(
  work: Work,
  player: PlayerId,
  { definition, minLevel }: Stage,
  level: number,
): Promise<Refusal | undefined> {
  if (level < minLevel) return refuse('level_too_low', { needed: minLevel, level });
  const { items } = definition.requirements;
  const keys = Object.keys(items);
  if (keys.length === 0) return undefined;
  const labels = await work.ask(inventory.labels, { keys, player });
  if (labels.status === 'refused') return labels;
  const held = new Map<string, number>(labels.data.items.map((label) => [itemAsset(label.key), label.held]));
  // What a player wears is held too.
  const { gear } = await work.read(characters, player);
  const worn = Object.values(gear).map(({ item }): string => itemAsset(item));
  return shortfall(player, goodsOf({ items }), (asset) => (held.get(asset) ?? 0) + Number(worn.includes(asset)));
}

/** The first level with something to fight that the player may enter. Failing that, the lowest gate says why not. */
export async function chooseStage(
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
    barred = await whyBarred(work, work.player, stage, playerLevel);
    if (!barred) return done(stage);
  }
  return barred ?? empty ?? refuse('no_mobs', { area: named(area), level: null, missing: [] });
}

/** The first level with mobs of each area that the player may enter, of the easiest few that their level allows. */
export async function entrances(
  work: Work,
  player: PlayerId,
  { rank, records }: Character,
  areas: readonly Area[],
  findMob: MobFinder,
): Promise<{ area: Area; stage: Stage }[]> {
  const gate = (area: Area): number => minLevelOf(area, area.levels[0]);
  const allowed = areas.filter((area) => gate(area) <= rank.level && area.levels.some(({ mobs }) => mobs.length > 0));
  const easiest = allowed.sort((a, b) => gate(a) - gate(b)).slice(0, MAX_AREAS_TRIED);
  const found = easiest.map(async (area) => {
    const stage = stagesOf(area, records.get(area.key), findMob).find(({ open, spawns }) => open && spawns.length > 0);
    return stage && !(await whyBarred(work, player, stage, rank.level)) ? [{ area, stage }] : [];
  });
  return (await Promise.all(found)).flat();
}
