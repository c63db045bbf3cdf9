import { boostSchema, scheduleSchema, SPANISH_DAYS } from '@fragua/contracts';
import type { Notation } from '../description';
import { isJson, jsonText, parseJson } from './plain';

/** `miércoles 18:30, sábado 20:00`. It goes to the content reader as typed, which knows the days in both languages. */
export const schedule: Notation = {
  takesJson: true,
  write: (value, { say }) =>
    scheduleSchema
      .safeParse(value)
      .data?.map(({ day, time }) => `${say.language === 'es' ? SPANISH_DAYS[day] : day} ${time}`)
      .join(', ') ?? (typeof value === 'string' ? value : jsonText(value)),
  read: (text, chat) => (isJson(text) ? parseJson(text, chat) : { value: text }),
};

/** `sábado, domingo`, which the content reader reads too. */
export const weekdays: Notation = {
  ...schedule,
  write: (value, { say }) =>
    boostSchema.shape.weekdays
      .safeParse(value)
      .data?.map((day) => (say.language === 'es' ? SPANISH_DAYS[day] : day))
      .join(', ') ?? (typeof value === 'string' ? value : jsonText(value)),
};
