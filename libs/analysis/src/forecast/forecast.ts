import type { World } from '@fragua/contracts';
import type { Instant } from '@fragua/kernel';
import type { z } from 'zod';
import { Budget } from '../check/budget';
import { stepsByTally } from '../check/deeds';
import { DAY, type Pursuit } from '../check/pursuits';
import { reachOf } from '../check/reach';
import { stepsBy } from '../check/steps';
import { surveyOf } from '../check/survey';
import { Career } from './career';
import { healsAtOnce } from './healing';
import { forecastOptionsSchema, lengthOf } from './options';
import { Player, SOURCES } from './player';
import { fightingRates, FIGHTS, gatheringRates, HOUR, hourly } from './rates';
import type { Forecast, Moment } from './report';
import { toolsOf } from './tools';

const PLAYERS = 5;
const MAX_GROUNDS = 200;
const MAX_SITES = 200;
/** In rounds of fighting: for all the area levels together, and for each player. */
const BUDGETS = { grounds: 80_000, career: 50_000 };

export type ForecastOptions = z.input<typeof forecastOptionsSchema> & { readonly now?: Instant };

function soonestFirst<T extends Moment>(rows: T[]): T[] {
  return rows.sort((a, b) => (a.seconds ?? Number.MAX_VALUE) - (b.seconds ?? Number.MAX_VALUE));
}

function incomeOf(players: readonly Player[]): Forecast['income'] {
  const seconds = players.reduce((sum, { calendar }) => sum + calendar.played, 0);
  return SOURCES.map((source) => {
    const rate = (part: 'coins' | 'xp'): number =>
      hourly(
        players.reduce((sum, { income }) => sum + (income.get(source)?.[part] ?? 0), 0),
        seconds,
      );
    return { source, coinsPerHour: rate('coins'), xpPerHour: rate('xp') };
  }).filter(({ coinsPerHour, xpPerHour }) => coinsPerHour !== 0 || xpPerHour !== 0);
}

/** Plays the world with the game's own rules for fights, drops, gathering and goals. */
export function forecastWorld(world: World, { now, ...given }: ForecastOptions = {}): Forecast {
  const options = forecastOptionsSchema.parse(given);
  const { seed, minutesPerDay = null } = options;
  const survey = surveyOf(world, now);
  const whole = reachOf(survey);
  const reach = { ...whole, arrivals: whole.arrivals.slice(0, MAX_GROUNDS), sites: whole.sites.slice(0, MAX_SITES) };
  const stages = reach.arrivals.map((ground) =>
    fightingRates(ground, survey, seed, new Budget(BUDGETS.grounds / reach.arrivals.length)),
  );

  const sources = stepsBy(
    'gives',
    survey.steps.filter(({ verb }) => verb !== 'sell'),
  );
  const session = minutesPerDay === null ? DAY : minutesPerDay * 60;
  const potions = world.items.filter(healsAtOnce).sort((a, b) => b.metadata.amount - a.metadata.amount);
  const tools = toolsOf(survey, reach);
  const setting = {
    tools: tools.toSorted((a, b) => b.tier - a.tier),
    survey,
    reach,
    sources,
    potions,
    errands: stepsByTally(survey.steps),
    session,
  };
  let horizon = lengthOf(options);
  const careers = Array.from({ length: PLAYERS }, (_, n) => {
    const career = new Career(new Player(setting, `${seed} ${n}`, new Budget(BUDGETS.career)));
    career.play(horizon);
    horizon = Math.min(horizon, career.player.calendar.played);
    return career;
  });
  const players = careers.map(({ player }) => player);

  const dayOf = (seconds: number): number | null => minutesPerDay && Math.max(1, Math.ceil(seconds / session));
  const median = (timeOf: (career: Career) => number | undefined): Moment => {
    const times = careers.map((career) => timeOf(career) ?? Number.MAX_VALUE).sort((a, b) => a - b);
    const middle = times[Math.floor(PLAYERS / 2)] ?? Infinity;
    return middle <= horizon ? { seconds: Math.round(middle), day: dayOf(middle) } : { seconds: null, day: null };
  };
  const ofKind = (kind: Pursuit['kind']): (Moment & { key: string })[] =>
    soonestFirst(
      survey.pursuits
        .filter((pursuit) => pursuit.kind === kind)
        .map((pursuit) => ({ key: pursuit.key, ...median(({ player }) => player.finished.get(pursuit)) })),
    );
  const levels = [...(players.toSorted((a, b) => b.levels.size - a.levels.size)[0]?.levels.keys() ?? [])];
  return {
    seed,
    players: PLAYERS,
    hours: horizon / HOUR,
    minutesPerDay,
    days: dayOf(horizon),
    cutShort:
      horizon < lengthOf(options) ||
      stages.length < whole.arrivals.length ||
      reach.sites.length < whole.sites.length ||
      stages.some(({ fights }) => fights < FIGHTS),
    stages,
    gathering: gatheringRates(survey, reach, tools),
    levels: levels
      .map((level) => ({ level, ...median(({ player }) => player.levels.get(level)) }))
      .filter(({ seconds }) => seconds !== null),
    items: soonestFirst(
      world.items.map(({ key }) => ({ item: key, ...median(({ player }) => player.items.get(key)) })),
    ),
    clears: reach.arrivals.map((ground) => ({
      area: ground.area.key,
      level: ground.stage.definition.level,
      boss: ground.boss,
      ...median(({ hunting }) => hunting.cleared.get(ground)),
    })),
    quests: ofKind('quest').map(({ key, ...moment }) => ({ quest: key, ...moment })),
    achievements: ofKind('achievement').map(({ key, ...moment }) => ({ achievement: key, ...moment })),
    income: incomeOf(players),
  };
}
