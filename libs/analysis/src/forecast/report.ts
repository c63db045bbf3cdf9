import { z } from 'zod';
import { SOURCES } from './player';

const moment = {
  seconds: z.int().nullable().describe('Of play, for the median player. Null if not within `hours`.'),
  day: z.int().nullable().describe('The day on which that falls, from 1. Null too without `minutesPerDay`.'),
};
const floor = { area: z.string(), level: z.int() };

export const forecastSchema = z.object({
  seed: z.string(),
  players: z.int(),
  hours: z.number().describe('Fewer than asked for if the bound on work was met.'),
  minutesPerDay: z.int().nullable(),
  days: z.int().nullable().describe('Over which `hours` were played. Null without `minutesPerDay`.'),
  cutShort: z.boolean().describe('Whether the bound on work left out hours, fights or area levels.'),
  stages: z.array(
    z.object({
      ...floor,
      boss: z.boolean(),
      playerLevel: z.int().describe('The lowest that may enter.'),
      gear: z.array(z.string()).describe('The best to be had by then.'),
      fights: z.int(),
      winRate: z.number(),
      coinsPerHour: z.int().describe('Coins and the sale price of loot, less repairs.'),
      xpPerHour: z.int(),
    }),
  ),
  gathering: z.array(
    z.object({
      ...floor,
      playerLevel: z.int().describe('The lowest that may gather there.'),
      tool: z.string().nullable().describe('The first to be had that will do. Null for bare hands.'),
      coinsPerHour: z.int().describe('Coins and the sale price of what is found, less repairs.'),
    }),
  ),
  levels: z.array(z.object({ level: z.int(), ...moment })),
  items: z.array(z.object({ item: z.string(), ...moment })),
  clears: z
    .array(z.object({ ...floor, boss: z.boolean(), ...moment }))
    .describe('The fifth win, or the first over a boss.'),
  quests: z.array(z.object({ quest: z.string(), ...moment })).describe('When each is first finished.'),
  achievements: z.array(z.object({ achievement: z.string(), ...moment })),
  income: z
    .array(z.object({ source: z.enum(SOURCES), coinsPerHour: z.int(), xpPerHour: z.int() }))
    .describe('The mean of the players. Coins include the sale price of items, less repairs.'),
});
export type Forecast = z.infer<typeof forecastSchema>;
export type StageForecast = Forecast['stages'][number];
export type Moment = Pick<Forecast['levels'][number], keyof typeof moment>;
