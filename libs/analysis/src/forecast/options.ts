import { z } from 'zod';

export const MAX_FORECAST_HOURS = 168;
export const MAX_FORECAST_DAYS = 365;
export const MAX_MINUTES_PER_DAY = 1440;
const USUAL = { hours: 12, days: 30 };

export const forecastOptionsSchema = z
  .object({
    seed: z.string().max(64).default('1').describe('The same seed gives the same forecast.'),
    hours: z
      .int()
      .min(1)
      .max(MAX_FORECAST_HOURS)
      .optional()
      .describe(`How long each seeded player plays. Default: ${USUAL.hours}, or what \`days\` come to.`),
    minutesPerDay: z
      .int()
      .min(1)
      .max(MAX_MINUTES_PER_DAY)
      .optional()
      .describe('Each player plays so many minutes a day. Left out, they never stop.'),
    days: z
      .int()
      .min(1)
      .max(MAX_FORECAST_DAYS)
      .optional()
      .describe(`With \`minutesPerDay\`, for how many days. Default: ${USUAL.days}, or what \`hours\` come to.`),
  })
  .refine(({ days, minutesPerDay }) => days === undefined || minutesPerDay !== undefined, {
    path: ['days'],
    message: 'needs minutesPerDay',
  });

/** In seconds of play. Of `hours` and `days`, the shorter holds. */
export function lengthOf({ hours, minutesPerDay, days }: z.infer<typeof forecastOptionsSchema>): number {
  if (minutesPerDay === undefined) return (hours ?? USUAL.hours) * 3600;
  const dayCount = days ?? (hours === undefined ? USUAL.days : MAX_FORECAST_DAYS);
  return Math.min((hours ?? Infinity) * 3600, dayCount * minutesPerDay * 60);
}
