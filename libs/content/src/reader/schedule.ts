import { SCHEDULE_DAYS, scheduleDayOf } from '@fragua/contracts';
import { isRecord } from './syntax';

const TIME = /(\d{1,2})(?:[:.h](\d\d))?(?::00)?\s*(?:h\b|([ap])\.?\s?m\b\.?)?/gi;
const FILLER = /^(?:el|los|a|la|las|y|cada|at|on|and|every)$/i;
const EVERY_DAY = /todos los d[ií]as|cada d[ií]a|(?:a )?diario|every ?day|daily/gi;

/** `9:30`, `20.00`, `20h` and `8 pm` as the schema has them. Anything else stays, for the schema to refuse. */
function timeOf(written: unknown): unknown {
  const text = typeof written === 'number' || typeof written === 'string' ? String(written).trim() : '';
  const [[whole, hour = '', minutes = '00', half] = []] = [...text.matchAll(TIME)];
  if (whole !== text || (half && Number(hour) > 12)) return written;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, '0')}:${minutes}`;
}

function dayOf(written: unknown): unknown {
  return (typeof written === 'string' && scheduleDayOf(written.trim())) || written;
}

function wordsIn(text: string): string[] {
  return text
    .replace(EVERY_DAY, SCHEDULE_DAYS.join(' '))
    .split(/[\s,;]+/)
    .filter((word) => word !== '' && !FILLER.test(word));
}

/** Each time goes with the days before it, as in `lunes y jueves 20:00, sábado 12:00 18:00`. */
function timesIn(text: string): object[] {
  const rows: object[] = [];
  let days: unknown[] = [undefined];
  let read = 0;
  for (const { 0: time, index } of text.matchAll(TIME)) {
    const named = wordsIn(text.slice(read, index)).map(dayOf);
    if (named.length > 0) days = named;
    rows.push(...days.map((day) => ({ day, time: timeOf(time) })));
    read = index + time.length;
  }
  return [...rows, ...wordsIn(text.slice(read)).map((word) => ({ day: dayOf(word) }))];
}

function rowsOf(written: unknown): unknown[] {
  if (typeof written === 'string') return timesIn(written);
  if (!isRecord(written)) return [written];
  const { day, days, weekday, weekdays, time, at, ...rest } = written;
  const named = [day ?? days ?? weekday ?? weekdays].flat();
  return named.map((each) => ({ ...rest, day: dayOf(each), time: timeOf(time ?? at) }));
}

/** No schedule within its limit takes more. */
const MAX_TEXT = 4000;

/** A schedule as people write it, in words or with several days to a time, as a list of `{day, time}`. */
export function scheduleFrom(written: unknown): unknown {
  if (written === undefined || written === null || JSON.stringify(written).length > MAX_TEXT) return written;
  return [written].flat().flatMap(rowsOf);
}

const WEEKEND = /fin(?:es)? de semana|findes?|weekends?/gi;
const WORKING_DAYS = /entre semana|laborables|weekdays/gi;
const DAY_RANGE = /(?:(?:de|from) )?(\p{L}{3,10})(?: (?:a|al|to) | ?[-–] ?)(\p{L}{3,10})/giu;

function daysBetween(written: string, from: string, to: string): string {
  const [first, last] = [scheduleDayOf(from), scheduleDayOf(to)];
  if (!first || !last) return written;
  const week = [...SCHEDULE_DAYS, ...SCHEDULE_DAYS].slice(SCHEDULE_DAYS.indexOf(first));
  return week.slice(0, week.indexOf(last) + 1).join(' ');
}

/** Days by name, in ranges, or by number: Monday is 1, and Sunday 7 or 0. Each comes once. */
export function weekdaysFrom(written: unknown): unknown {
  if (written === undefined || written === null || JSON.stringify(written).length > MAX_TEXT) return written;
  const words = [written].flat().flatMap((part): unknown[] => {
    if (typeof part !== 'string' && typeof part !== 'number') return [part];
    const text = String(part).replace(WEEKEND, 'saturday sunday').replace(WORKING_DAYS, 'monday-friday');
    return wordsIn(text.replace(DAY_RANGE, daysBetween)).map((word) =>
      /^[0-7]$/.test(word) ? SCHEDULE_DAYS[(Number(word) + 6) % 7] : dayOf(word),
    );
  });
  return [...new Set(words)];
}
