import { foldName, type Instant } from '@fragua/kernel';
import { DateTime } from 'luxon';
import { z } from 'zod';
import { brokenRule } from './fields';

export const MAX_SCHEDULE = 50;

export const SCHEDULE_DAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
export type ScheduleDay = (typeof SCHEDULE_DAYS)[number];

export const SPANISH_DAYS: Readonly<Record<ScheduleDay, string>> = {
  monday: 'lunes',
  tuesday: 'martes',
  wednesday: 'miércoles',
  thursday: 'jueves',
  friday: 'viernes',
  saturday: 'sábado',
  sunday: 'domingo',
};

export const weeklyTimeSchema = z.object({
  day: z.enum(SCHEDULE_DAYS).describe('The day of the week.'),
  time: z
    .string()
    .refine((text) => /^(?:[01]\d|2[0-3]):[0-5]\d$/.test(text), brokenRule('invalid_time'))
    .describe("As 20:00, in the guild's zone."),
});
export type WeeklyTime = z.infer<typeof weeklyTimeSchema>;

export const scheduleSchema = z.array(weeklyTimeSchema).max(MAX_SCHEDULE);

/** In either language: whole, in the plural, or cut short to three letters or more. */
export function scheduleDayOf(typed: string): ScheduleDay | undefined {
  const word = foldName(typed.replace(/\.$/, ''));
  return SCHEDULE_DAYS.find((day) =>
    [day, foldName(SPANISH_DAYS[day])].some((name) => word.length >= 3 && `${name}s`.startsWith(word)),
  );
}

/**
 * The first of these times from an instant on, or null if there are none. One that the clocks skip comes as much later
 * as they jump, and one that they repeat comes only the first time.
 */
export function firstTimeFrom(schedule: readonly WeeklyTime[], zone: string, from: Instant): Instant | null {
  if (schedule.length === 0) return null;
  const local = DateTime.fromMillis(from, { zone });
  const today = DateTime.utc(local.year, local.month, local.day);
  const times = schedule.flatMap(({ day, time }) => {
    const ahead = (SCHEDULE_DAYS.indexOf(day) + 8 - today.weekday) % 7;
    // A jump at midnight may have pushed one of yesterday's into today.
    return (ahead === 6 ? [-1, 6] : ahead === 0 ? [0, 7] : [ahead]).map((days) => {
      const read = DateTime.fromISO(`${today.plus({ days }).toISODate()}T${time}`, { zone });
      return Math.min(...read.getPossibleOffsets().map((each) => each.toMillis()));
    });
  });
  return Math.min(...times.filter((at) => at >= from));
}
