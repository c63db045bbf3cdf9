import { type Area, combat, droppedItemKeys, raisesAnything, refuse } from '@fragua/contracts';
import {
  activeDefinition,
  activeEntries,
  type Answer,
  cooldownLeft,
  done,
  findEntry,
  handle,
  type InputOf,
  readCatalogue,
  readSettings,
  type Work,
} from '@fragua/kernel';
import { boostInForce } from './boosts/in-force';
import { bossWait, prizeDue } from './bosses';
import { type Character, characters, hasFoughtSince, presentOf } from './character';
import { payRewards, recordTurn } from './fighting';
import { candidates, chooseStage, entrances, type Quarry } from './gates';
import { awaitTurnIfLong } from './long-fights';
import { drawMob, type MobFinder, spawnsOf, stagesOf } from './rules/areas';
import { isTooHurtForAuto, openFight, playMove } from './rules/fight';
import { scaleMob } from './rules/mobs';
import { areas, itemsToday, mobFinder, named } from './world';

/** The area named, or else where the player last fought if it has such quarry, or else the only one that they may enter. */
async function chooseArea(
  work: Work,
  character: Character,
  quarry: Quarry,
  typed: string | undefined,
  findMob: MobFinder,
): Promise<Answer<Area>> {
  const catalogue = await readCatalogue(work, areas);
  if (typed !== undefined) {
    const found = findEntry(catalogue, typed, 'unknown_area');
    return found.status === 'done' ? done(found.data.definition) : found;
  }
  const last = character.lastFight && activeDefinition(catalogue, character.lastFight.area);
  if (last && (quarry === 'boss' || last.levels.some((level) => spawnsOf(level, findMob).length > 0)))
    return done(last);
  const all = activeEntries(catalogue).map(({ definition }) => definition);
  const [only, another] = await entrances(work, work.player, character, all, findMob);
  return only && !another ? done(only.area) : refuse('which_area', {});
}

/** @param fightsOn whether `auto` follows the opening */
async function setOut(
  work: Work,
  quarry: Quarry,
  input: InputOf<typeof combat.explore>,
  fightsOn: boolean = false,
): Promise<Answer<combat.FightReport>> {
  const { player, now } = work;
  const [character, findMob, settings] = await Promise.all([
    work.load(characters, player),
    mobFinder(work),
    readSettings(work, combat.settings),
  ]);
  const { state } = character;
  if (hasFoughtSince(state, input.version)) return refuse('stale', {});
  const found = await chooseArea(work, state, quarry, input.area, findMob);
  if (found.status === 'refused') return found;
  const { hero, fight } = presentOf(state, now);
  if (fight) return refuse('in_fight', {});

  const area = found.data;
  const stages = stagesOf(area, state.records.get(area.key), findMob);
  const wanted = candidates(area, stages, input.level, input.stay ? (state.haunts.get(area.key) ?? 0) : undefined);
  const chosen = wanted.status === 'done' ? await chooseStage(work, area, wanted.data, quarry, hero.level) : wanted;
  if (chosen.status === 'refused') return chosen;
  const { definition, spawns, boss, winsLeft, cleared } = chosen.data;
  const { level } = definition;
  if (quarry === 'boss' && winsLeft > 0 && !cleared)
    return refuse('boss_locked', { area: named(area), level, winsLeft });
  const seconds = cooldownLeft(state.exploredAt, settings.exploreCooldown, now);
  const away = quarry === 'boss' ? bossWait(state, area.key, definition, now) : 0;
  if (boss && away > seconds) return refuse('cooldown', { seconds: away, boss: named(boss) });
  if (seconds > 0) return refuse('cooldown', { seconds });

  const random = character.random();
  const mob = quarry === 'boss' ? boss : drawMob(spawns, random);
  if (!mob) throw new Error('a level was chosen that has nothing to fight');
  const promised = quarry === 'boss' ? Object.keys(definition.firstWin?.items ?? {}) : [];
  const [today, boost] = await Promise.all([
    itemsToday(work, hero.gear, [...new Set([...droppedItemKeys(mob.drops), ...promised])]),
    boostInForce(work),
  ]);
  if (today.status === 'refused') return today;
  const { gear, unobtainable } = today.data;

  const firstWin = quarry === 'boss' && prizeDue(state, area.key, definition, unobtainable);
  const site = {
    area: named(area),
    image: area.imageUrl,
    level,
    nextLevel: area.levels.find((other) => other.level > level)?.level ?? null,
    boss: boss ? named(boss) : null,
    bossFight: quarry === 'boss',
    ...(firstWin && { firstWin }),
  };
  const encounter = {
    mob: scaleMob(mob, level),
    maxRounds: mob.behavior.maxRounds ?? settings.maxRounds,
    areaCoins: definition.coins,
    unobtainable,
    ...(raisesAnything(boost) && { boost }),
  };
  const turn = openFight({ ...hero, gear }, encounter, random);
  const opening = recordTurn(work, player, character, site, turn, { opening: true });
  if (!fightsOn || turn.ending || isTooHurtForAuto(turn.hero, turn.fight)) return done(opening);

  await awaitTurnIfLong(work, turn.fight);
  const played = playMove(turn.hero, turn.fight, 'auto', random);
  const report = recordTurn(work, player, character, site, { ...played, log: [...turn.log, ...played.log] });
  payRewards(work, player, report);
  return done(report);
}

export const exploringHandlers = [
  handle(combat.explore, (work, input) =>
    setOut(work, 'mob', { ...input, stay: input.stay ?? input.area === undefined }),
  ),
  handle(combat.hunt, (work, input) => setOut(work, 'mob', { ...input, stay: true }, true)),
  handle(combat.challengeBoss, (work, input) => setOut(work, 'boss', input)),
];
