import { type Encounter, type Hero, newHero } from '@fragua/combat';
import { fault, quoted } from '@fragua/content';
import { MAX_CONTENT_LEVEL, type Mob } from '@fragua/contracts';
import { Random } from '@fragua/kernel';
import { encounterOf, playBout } from './bout';
import { unreachable } from './dead-ends';
import type { Arrival, Reach } from './reach';
import { Budget } from './budget';
import type { Survey } from './survey';
import { incomplete, type Warning } from './warning';

const TRIES = 40;
/** One fight in ten. */
const WINS_EXPECTED = 4;
const ROUND_BUDGET = 60_000;

/** Stops at `enough` wins, so that a fair mob costs only a few fights. */
function winsOf(hero: Hero, encounter: Encounter, enough: number, budget: Budget): number {
  const random = new Random(encounter.mob.key);
  let wins = 0;
  for (let tried = 0; tried < TRIES && wins < enough; tried++) {
    const { won, rounds } = playBout(hero, encounter, true, random);
    wins += Number(won);
    budget.spend(rounds + 1);
  }
  return wins;
}

function tooHard({ area, stage, place, boss, playerLevel, gear }: Arrival, mob: Mob, wins: number): Warning {
  const { level, mobs } = stage.definition;
  const worn = Object.values(gear).map(({ item }) => item);
  const [en, es] = worn.length > 0 ? [worn.join(', '), `con ${worn.join(', ')}`] : ['no gear', 'sin equipo'];
  return {
    spot: {
      kind: 'area',
      key: area.key,
      path: ['levels', place, ...(boss ? ['bossKey'] : ['mobs', mobs.indexOf(mob.key)])],
    },
    about: `${area.key} ${mob.key}`,
    fault: fault(
      'mob_too_hard',
      `at level ${level}, a player of level ${playerLevel} with ${en} beat ${quoted(mob.key)} in ${wins} of ${TRIES} fights; weaken it or raise minPlayerLevel`,
      `en el nivel ${level}, un jugador de nivel ${playerLevel} ${es} venció a ${quoted(mob.key)} en ${wins} de ${TRIES} combates; debilítalo o sube minPlayerLevel`,
    ),
  };
}

/** A ground that nobody of any level wins at shuts the next level for good. */
function shutBehind(arrival: Arrival, survey: Survey, { arrivals }: Reach, budget: Budget): Warning[] {
  const champion = newHero(MAX_CONTENT_LEVEL, arrivals.at(-1)?.gear);
  for (const { mob } of arrival.spawns)
    if (budget.isSpent || winsOf(champion, encounterOf(arrival, mob, survey), 1, budget) > 0) return [];
  const next = arrivals.find(({ area, place }) => area === arrival.area && place > arrival.place);
  const { level } = arrival.stage.definition;
  const en = `not even a player of level ${MAX_CONTENT_LEVEL} clears level ${level}`;
  const es = `ni un jugador de nivel ${MAX_CONTENT_LEVEL} supera el nivel ${level}`;
  return next ? [unreachable(next, [], en, es)] : [];
}

/** Each mob is told of once for an area, at the first level where it is too much. */
export function hardMobs(survey: Survey, reach: Reach): Warning[] {
  const budget = new Budget(ROUND_BUDGET);
  const warnings: Warning[] = [];
  const known = new Map<string, number>();
  const told = new Set<string>();
  for (const arrival of reach.arrivals) {
    const { area, stage, playerLevel, gear, spawns } = arrival;
    const hero = newHero(playerLevel, gear);
    const worn = Object.values(gear).map(({ item }) => item);
    let isHopeless = true;
    for (const { mob } of spawns) {
      if (budget.isSpent) return [...warnings, incomplete('mobs that are too hard', 'mobs demasiado difíciles')];
      const encounter = encounterOf(arrival, mob, survey);
      const match = JSON.stringify([mob.key, encounter.mob.stats, playerLevel, worn]);
      const wins = known.get(match) ?? winsOf(hero, encounter, WINS_EXPECTED, budget);
      known.set(match, wins);
      isHopeless &&= wins === 0;
      if (wins >= WINS_EXPECTED || told.has(`${area.key} ${mob.key}`)) continue;
      told.add(`${area.key} ${mob.key}`);
      warnings.push(tooHard(arrival, mob, wins));
    }
    if (isHopeless && !told.has(area.key) && stage.definition !== area.levels.at(-1)) {
      const shut = shutBehind(arrival, survey, reach, budget);
      if (shut.length > 0) told.add(area.key);
      warnings.push(...shut);
    }
  }
  return warnings;
}
