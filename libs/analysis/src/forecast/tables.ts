import type { Language } from '@fragua/kernel';
import { figure, percent } from '../check/warning';
import type { Forecast, Moment } from './report';

/** Between two versions, a time or an income that moves by less than this share may be luck. */
const NOTABLE = 0.1;

export interface Table {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** Its rows are moments, so a few of them give the trend. */
  readonly isTimeline: boolean;
}

const WORDS = {
  en: {
    stages: ['By area level', 'area', 'player level', 'wins', 'coins/h', 'XP/h'],
    gathering: ['Gathering', 'area', 'player level', 'coins/h'],
    income: ['Income', 'source', 'coins/h', 'XP/h'],
    levels: ['Time to each level', 'level', 'time'],
    items: ['Time to each item', 'item', 'time'],
    clears: ['Time to clear', 'area', 'time'],
    quests: ['Time to each quest', 'quest', 'time'],
    achievements: ['Time to each achievement', 'achievement', 'time'],
    sources: {
      fights: 'fights',
      gathering: 'gathering',
      quests: 'quests',
      achievements: 'achievements',
      daily: 'daily',
    },
    day: 'day',
    boss: 'boss',
    method: (players: number, hours: string): string => `${players} seeded players, ${hours} h of play each.`,
    pace: (minutes: number, days: number): string => `${minutes} min a day, up to day ${days}.`,
    cutShort: 'The bound on work cut it short.',
  },
  es: {
    stages: ['Por nivel de área', 'área', 'nivel de jugador', 'victorias', 'monedas/h', 'XP/h'],
    gathering: ['Recolección', 'área', 'nivel de jugador', 'monedas/h'],
    income: ['Ingresos', 'origen', 'monedas/h', 'XP/h'],
    levels: ['Tiempo hasta cada nivel', 'nivel', 'tiempo'],
    items: ['Tiempo hasta cada objeto', 'objeto', 'tiempo'],
    clears: ['Tiempo hasta superar', 'área', 'tiempo'],
    quests: ['Tiempo hasta cada misión', 'misión', 'tiempo'],
    achievements: ['Tiempo hasta cada logro', 'logro', 'tiempo'],
    sources: {
      fights: 'combates',
      gathering: 'recolección',
      quests: 'misiones',
      achievements: 'logros',
      daily: 'diaria',
    },
    day: 'día',
    boss: 'jefe',
    method: (players: number, hours: string): string => `${players} jugadores simulados, ${hours} h de juego cada uno.`,
    pace: (minutes: number, days: number): string => `${minutes} min al día, hasta el día ${days}.`,
    cutShort: 'El límite de trabajo lo ha acortado.',
  },
} as const;

type Row = readonly [name: string, figures: readonly (number | null)[]];
type Format = (value: number) => string;

function clock(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** With an earlier version, only the rows that differ from it, each figure as `before → after`. */
export function forecastTables(forecast: Forecast, before: Forecast | undefined, language: Language): Table[] {
  const words = WORDS[language];
  const table = (
    [title = '', ...header]: readonly string[],
    rowsOf: (version: Forecast) => Row[],
    formats: readonly Format[],
    tolerance: number,
  ): Table => {
    const [now, was] = [new Map(rowsOf(forecast)), before && new Map(rowsOf(before))];
    const rows = [...new Set([...now.keys(), ...(was?.keys() ?? [])])].flatMap((name) => {
      const cells = formats.map((format, place) => {
        const [from, to] = [was?.get(name)?.[place] ?? null, now.get(name)?.[place] ?? null];
        const [old, text] = [from === null ? '–' : format(from), to === null ? '–' : format(to)];
        const isNear = from !== null && to !== null && Math.abs(to - from) < tolerance * Math.abs(from);
        const hasMoved = was !== undefined && old !== text && !isNear;
        return { hasMoved, text: hasMoved ? `${old} → ${text}` : text };
      });
      return !was || cells.some(({ hasMoved }) => hasMoved) ? [[name, ...cells.map(({ text }) => text)]] : [];
    });
    return { title, header, rows, isTimeline: false };
  };
  const number: Format = (value) => figure(value, language);
  const timeline = <T extends Moment>(
    heads: readonly string[],
    rowsOf: (version: Forecast) => readonly T[],
    nameOf: (row: T) => string,
  ): Table => {
    const rows = (version: Forecast): Row[] => rowsOf(version).map((row) => [nameOf(row), [row.seconds, row.day]]);
    const made =
      forecast.minutesPerDay === null
        ? table(heads, rows, [clock], NOTABLE)
        : table([...heads, words.day], rows, [clock, number], NOTABLE);
    return { ...made, isTimeline: true };
  };
  const placeOf = ({ area, level, boss }: { area: string; level: number; boss?: boolean }): string =>
    `${area} ${level}${boss ? ` ${words.boss}` : ''}`;
  const stages = (version: Forecast): Row[] =>
    version.stages.map((row) => [placeOf(row), [row.playerLevel, row.winRate, row.coinsPerHour, row.xpPerHour]]);
  const gathering = (version: Forecast): Row[] =>
    version.gathering.map((row) => [placeOf(row), [row.playerLevel, row.coinsPerHour]]);
  const income = (version: Forecast): Row[] =>
    version.income.map((row) => [words.sources[row.source], [row.coinsPerHour, row.xpPerHour]]);
  return [
    table(words.stages, stages, [number, (share) => percent(share, language), number, number], 0),
    timeline(
      words.levels,
      ({ levels }) => levels,
      ({ level }) => `${level}`,
    ),
    timeline(
      words.items,
      ({ items }) => items,
      ({ item }) => item,
    ),
    timeline(
      words.clears,
      ({ clears }) => clears,
      (row) => placeOf(row),
    ),
    timeline(
      words.quests,
      ({ quests }) => quests,
      ({ quest }) => quest,
    ),
    timeline(
      words.achievements,
      ({ achievements }) => achievements,
      ({ achievement }) => achievement,
    ),
    table(words.gathering, gathering, [number, number], 0),
    table(words.income, income, [number, number], NOTABLE),
  ].filter(({ rows }) => rows.length > 0);
}

export function forecastMethod(
  { players, hours, minutesPerDay, days, cutShort }: Forecast,
  language: Language,
): string {
  const words = WORDS[language];
  return [
    words.method(players, figure(hours, language)),
    ...(minutesPerDay === null || days === null ? [] : [words.pace(minutesPerDay, days)]),
    ...(cutShort ? [words.cutShort] : []),
  ].join(' ');
}

/** In columns, for a terminal or a text file. */
export function tableText({ title, header, rows }: Table): string {
  const all = [header, ...rows];
  const widths = header.map((_, place) => all.reduce((most, row) => Math.max(most, row[place]?.length ?? 0), 0));
  const lineOf = (row: readonly string[]): string =>
    row.map((cell, place) => cell[place === 0 ? 'padEnd' : 'padStart'](widths[place] ?? 0)).join('  ');
  return [title, ...all.map(lineOf)].join('\n');
}
