import { type Forecast, forecastMethod, forecastTables, type Table, tableText } from '@fragua/analysis';
import type { Field, View } from '@fragua/contracts';
import { COLORS, lineChart, lines, type Outcome } from '@fragua/gateway/chat';
import { forecastGuild, type Forecasts } from '@fragua/gateway/worlds';
import type { Chat } from './texts';

/** Under the 1,024 characters of a field in Discord. */
const MAX_TABLE_LENGTH = 950;
/** A table of times is a long, narrow one, of which a few rows give the trend. */
const MAX_TIMES = 8;

/** So many of the rows, evenly spread from the first to the last. */
function spread(rows: readonly string[], count: number): string[] {
  const places = Array.from({ length: count }, (_, n) => Math.round((n * (rows.length - 1)) / Math.max(1, count - 1)));
  return rows.filter((_, place) => places.includes(place));
}

/** The rows that fit. The attached file has them all. */
function fieldOf({ title, header, rows }: Table): Field {
  const isNarrow = header.length <= 2;
  const all = rows.map((row) => row.join(' · '));
  const written = (count: number): string =>
    lines(header.join(' · '), ...spread(all, count), count < all.length && `… (+${all.length - count})`);
  let count = Math.min(all.length, isNarrow ? MAX_TIMES : Infinity);
  while (count > 1 && written(count).length > MAX_TABLE_LENGTH) count--;
  return { name: title, value: written(count), inline: isNarrow };
}

function climbOf({ levels, hours }: Forecast): [number, number][] {
  const points = levels.map(({ level, seconds }): [number, number] => [(seconds ?? 0) / 3600, level]);
  return [[0, 1], ...points, [hours, levels.at(-1)?.level ?? 1]];
}

function chartOf({ t: { balance }, say }: Chat, { forecast, before }: Forecasts): View['image'] {
  const series = before
    ? [
        { name: balance.versions.after, points: climbOf(forecast) },
        { name: balance.versions.before, points: climbOf(before) },
      ]
    : [{ points: climbOf(forecast) }];
  const format = (value: number): string => say.number(value);
  const title = balance.chartTitle;
  return { alt: title, svg: lineChart({ title, series, xLabel: balance.hours, formatX: format, formatY: format }) };
}

export async function simulate(chat: Chat, file: Uint8Array | string | undefined): Promise<Outcome> {
  const { balance } = chat.t;
  const { language } = chat.say;
  const played = await forecastGuild(chat.gateway, chat.guild, { language, file });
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
    fields: tables.map(fieldOf),
    footer: forecastMethod(forecast, language),
    ...(hasFights && { image: chartOf(chat, played.data) }),
    ...(tables.length > 0 && { file: { name: 'forecast.txt', content: tables.map(tableText).join('\n\n') } }),
    color: COLORS.plain,
  };
  return { ...played, view };
}
