import { drawMob, newHero } from '@fragua/combat';
import type { World } from '@fragua/contracts';
import { type Instant, quantityOf, Random } from '@fragua/kernel';
import { z } from 'zod';
import { type Arrival, reachOf } from '../check/reach';
import { Budget } from '../check/budget';
import { stepsBy } from '../check/steps';
import { type Survey, surveyOf } from '../check/survey';
import { Career } from './career';
import { playOuting, worthOf } from './outing';

const HOUR = 3600;
const PLAYERS = 5;
const FIGHTS = 200;
const MAX_GROUNDS = 200;
/** In rounds of fighting: for all the area levels together, and for each player. */
const BUDGETS = { grounds: 80_000, career: 30_000 };
export const MAX_FORECAST_HOURS = 168;

export const forecastOptionsSchema = z.object({
  seed: z.string().max(64).default('1').describe('The same seed gives the same forecast.'),
  hours: z.int().min(1).max(MAX_FORECAST_HOURS).default(12).describe('How long each seeded player plays.'),
});
export type ForecastOptions = z.input<typeof forecastOptionsSchema> & { readonly now?: Instant };

const seconds = z.int().nullable().describe('Of play, for the median player. Null if not within `hours`.');

export const forecastSchema = z.object({
  seed: z.string(),
  players: z.int(),
  hours: z.number().describe('Fewer than asked for if the bound on work was met.'),
  cutShort: z.boolean().describe('Whether the bound on work left out hours, fights or area levels.'),
  stages: z.array(
    z.object({
      area: z.string(),
      level: z.int(),
      boss: z.boolean(),
      playerLevel: z.int().describe('The lowest that may enter.'),
      gear: z.array(z.string()).describe('The best to be had by then.'),
      fights: z.int(),
      winRate: z.number(),
      coinsPerHour: z.int().describe('Coins and the sale price of loot, less repairs.'),
      xpPerHour: z.int(),
    }),
  ),
  levels: z.array(z.object({ level: z.int(), seconds })),
  items: z.array(z.object({ item: z.string(), seconds })),
});
export type Forecast = z.infer<typeof forecastSchema>;
export type StageForecast = Forecast['stages'][number];

function sample(ground: Arrival, survey: Survey, seed: string, budget: Budget): StageForecast {
  const { area, stage, boss, playerLevel, gear, spawns } = ground;
  const { level } = stage.definition;
  const random = new Random(`${seed} ${area.key} ${level} ${boss}`);
  const hero = newHero(playerLevel, gear);
  let [fights, wins, time, coins, xp] = [0, 0, 0, 0, 0];
  for (let mob; fights < FIGHTS && !budget.isSpent && (mob = drawMob(spawns, random)); fights++) {
    const { won, rewards, repairs, rounds, seconds: took } = playOuting(hero, ground, mob, survey, random);
    wins += Number(won);
    time += took;
    coins += rewards.reduce((sum, { asset, quantity }) => sum + quantity * worthOf(asset, survey), -repairs);
    xp += quantityOf(rewards, 'xp');
    budget.spend(rounds + 1);
  }
  const hourly = (total: number): number => Math.min(Number.MAX_SAFE_INTEGER, Math.round((total * HOUR) / time)) || 0;
  const worn = Object.values(gear).map(({ item }) => item);
  const rates = { winRate: wins / fights, coinsPerHour: hourly(coins), xpPerHour: hourly(xp) };
  return { area: area.key, level, boss, playerLevel, gear: worn, fights, ...rates };
}

/** Plays the world with the game's own rules for fights and drops. */
export function forecastWorld(world: World, { now, ...options }: ForecastOptions = {}): Forecast {
  const { seed, hours } = forecastOptionsSchema.parse(options);
  const survey = surveyOf(world, now);
  const whole = reachOf(survey);
  const reach = { ...whole, arrivals: whole.arrivals.slice(0, MAX_GROUNDS) };
  const stages: StageForecast[] = [];
  for (const ground of reach.arrivals)
    stages.push(sample(ground, survey, seed, new Budget(BUDGETS.grounds / reach.arrivals.length)));

  const makers = survey.steps.filter(({ verb }) => verb !== 'sell');
  const sources = stepsBy('gives', makers);
  const careers: Career[] = [];
  let horizon = hours * HOUR;
  for (let player = 0; player < PLAYERS; player++) {
    const career = new Career(survey, reach, sources, `${seed} ${player}`, new Budget(BUDGETS.career));
    career.play(horizon);
    horizon = Math.min(horizon, career.seconds);
    careers.push(career);
  }
  const median = (timeOf: (career: Career) => number | undefined): number | null => {
    const times = careers.map((career) => timeOf(career) ?? Number.MAX_VALUE).sort((a, b) => a - b);
    const middle = times[Math.floor(PLAYERS / 2)] ?? Infinity;
    return middle <= horizon ? Math.round(middle) : null;
  };
  const levels = [...(careers.toSorted((a, b) => b.levels.size - a.levels.size)[0]?.levels.keys() ?? [])]
    .map((level) => ({ level, seconds: median((career) => career.levels.get(level)) }))
    .filter((row) => row.seconds !== null);
  const items = world.items
    .map(({ key }) => ({ item: key, seconds: median((career) => career.items.get(key)) }))
    .sort((a, b) => (a.seconds ?? Number.MAX_VALUE) - (b.seconds ?? Number.MAX_VALUE));
  const cutShort =
    horizon < hours * HOUR || stages.length < whole.arrivals.length || stages.some(({ fights }) => fights < FIGHTS);
  return { seed, players: PLAYERS, hours: horizon / HOUR, cutShort, stages, levels, items };
}
