import {
  type Forecast,
  type ForecastOptions,
  MAX_FORECAST_DAYS,
  MAX_MINUTES_PER_DAY,
  forecastMethod,
  forecastTables,
  type Table,
  tableText,
} from '@fragua/analysis';
import { type Field, refuse, type View } from '@fragua/contracts';
import { COLORS, lineChart, lines, type Outcome } from '@fragua/gateway/chat';
import { forecastGuild, type Forecasts } from '@fragua/gateway/worlds';
import type { Chat } from './texts';

/** Under the 1,024 characters of a field in Discord, and the 6,000 of a whole message. */
const MAX_LENGTH = { table: 950, tables: 4800 };
/** A table of times is a long, narrow one, of which a few rows give the trend. */
const MAX_TIMES = 8;
/** What people write after the minutes, or as one word with them: `30min`, `30 minutos al día`. It is no world. */
const PACE_IN_WORDS = /^(\d{1,9})?(?:m|mins?|minut[oe]s?)(?: ?(?:\/|al?|por|per) ?(?:d[ií]a|day))?$/i;

/** So many of the rows, evenly spread from the first to the last. */
function spread(rows: readonly string[], count: number): string[] {
  const places = Array.from({ length: count }, (_, n) => Math.round((n * (rows.length - 1)) / Math.max(1, count - 1)));
  return rows.filter((_, place) => places.includes(place));
}

/** The rows that fit. The attached file has them all. */
function fieldOf({ title, header, rows, isTimeline }: Table, room: number): Field {
  const all = rows.map((row) => row.join(' · '));
  const written = (count: number): string =>
    lines(header.join(' · '), ...spread(all, count), count < all.length && `… (+${all.length - count})`);
  let count = Math.min(all.length, isTimeline ? MAX_TIMES : Infinity);
  while (count > 1 && written(count).length > room) count--;
  return { name: title, value: written(count), inline: isTimeline };
}

/** By hours of play, or by days for a player of so many minutes a day. */
function climbOf({ levels, hours, minutesPerDay }: Forecast): [number, number][] {
  const unit = (minutesPerDay ?? 60) * 60;
  const points = levels.map(({ level, seconds }): [number, number] => [(seconds ?? 0) / unit, level]);
  return [[0, 1], ...points, [(hours * 3600) / unit, levels.at(-1)?.level ?? 1]];
}

function chartOf({ t: { balance }, say }: Chat, { forecast, before }: Forecasts): View['image'] {
  const series = before
    ? [
        { name: balance.versions.after, points: climbOf(forecast) },
        { name: balance.versions.before, points: climbOf(before) },
      ]
    : [{ points: climbOf(forecast) }];
  const format = (value: number): string => say.number(value);
  const [title, xLabel] =
    forecast.minutesPerDay === null ? [balance.chartTitle, balance.hours] : [balance.chartByDays, balance.days];
  return { alt: title, svg: lineChart({ title, series, xLabel, formatX: format, formatY: format }) };
}

type Pace = Pick<ForecastOptions, 'minutesPerDay' | 'days'>;

function whyNotPace({ t }: Chat, { minutesPerDay, days }: Pace): Outcome | undefined {
  const { name: command, args } = t.admin.world;
  const isOff = (value: number | undefined, most: number): boolean =>
    value !== undefined && (value < 1 || value > most);
  if (days !== undefined && minutesPerDay === undefined)
    return refuse('missing_argument', { command, argument: args.minutes[0] });
  if (isOff(minutesPerDay, MAX_MINUTES_PER_DAY))
    return refuse('invalid_input', {
      faults: [{ path: args.minutes[0], message: t.balance.range(MAX_MINUTES_PER_DAY) }],
    });
  if (isOff(days, MAX_FORECAST_DAYS))
    return refuse('invalid_input', { faults: [{ path: args.days[0], message: t.balance.range(MAX_FORECAST_DAYS) }] });
  return undefined;
}

export async function simulate(chat: Chat, given: Uint8Array | string | undefined, asked: Pace): Promise<Outcome> {
  const inWords = typeof given === 'string' ? PACE_IN_WORDS.exec(given.trim()) : null;
  const file = inWords ? undefined : given;
  const pace = { ...asked, ...(inWords?.[1] !== undefined && { minutesPerDay: Number(inWords[1]) }) };
  const refusal = whyNotPace(chat, pace);
  if (refusal) return refusal;
  const { balance } = chat.t;
  const { language } = chat.say;
  const played = await forecastGuild(chat.gateway, chat.guild, { language, file, ...pace });
  if (played.status === 'refused') return played;
  const { forecast, before } = played.data;
  const tables = forecastTables(forecast, before, language);
  const hasFights = forecast.stages.length > 0;
  const text = lines(
    before && balance.notStored,
    !hasFights && balance.nothingToPlay,
    before && tables.length === 0 && balance.noChange,
  );
  const view = {
    title: balance.forecastTitle,
    text: text || undefined,
    fields: tables.map((table) => fieldOf(table, Math.min(MAX_LENGTH.table, MAX_LENGTH.tables / tables.length))),
    footer: forecastMethod(forecast, language),
    ...(hasFights && { image: chartOf(chat, played.data) }),
    ...(tables.length > 0 && { file: { name: 'forecast.txt', content: tables.map(tableText).join('\n\n') } }),
    color: COLORS.plain,
  };
  return { ...played, view };
}
