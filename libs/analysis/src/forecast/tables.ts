import type { Language } from '@fragua/kernel';
import { figure, percent } from '../check/warning';
import type { Forecast, StageForecast } from './forecast';

/** Between two versions, a time that moves by less than this share may be luck. */
const NOTABLE = 0.1;

export interface Table {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const WORDS = {
  en: {
    stages: ['By area level', 'area', 'player level', 'wins', 'coins/h', 'XP/h'],
    levels: ['Time to each level', 'level', 'time'],
    items: ['Time to each item', 'item', 'time'],
    boss: 'boss',
    method: (players: number, hours: string): string => `${players} seeded players, ${hours} h of play each.`,
    cutShort: 'The bound on work cut it short.',
  },
  es: {
    stages: ['Por nivel de área', 'área', 'nivel de jugador', 'victorias', 'monedas/h', 'XP/h'],
    levels: ['Tiempo hasta cada nivel', 'nivel', 'tiempo'],
    items: ['Tiempo hasta cada objeto', 'objeto', 'tiempo'],
    boss: 'jefe',
    method: (players: number, hours: string): string => `${players} jugadores simulados, ${hours} h de juego cada uno.`,
    cutShort: 'El límite de trabajo lo ha acortado.',
  },
} as const;

type Figures = Map<string, readonly (number | null)[]>;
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
    figuresOf: (version: Forecast) => Figures,
    formats: readonly Format[],
    tolerance: number,
  ): Table => {
    const [now, was] = [figuresOf(forecast), before && figuresOf(before)];
    const rows = [...new Set([...now.keys(), ...(was?.keys() ?? [])])].flatMap((name) => {
      const cells = formats.map((format, place) => {
        const [from, to] = [was?.get(name)?.[place] ?? null, now.get(name)?.[place] ?? null];
        const [old, text] = [from === null ? '–' : format(from), to === null ? '–' : format(to)];
        const isNear = from !== null && to !== null && Math.abs(to - from) < tolerance * from;
        const hasMoved = was !== undefined && old !== text && !isNear;
        return { hasMoved, text: hasMoved ? `${old} → ${text}` : text };
      });
      return !was || cells.some(({ hasMoved }) => hasMoved) ? [[name, ...cells.map(({ text }) => text)]] : [];
    });
    return { title, header, rows };
  };
  const number: Format = (value) => figure(value, language);
  const nameOf = ({ area, level, boss }: StageForecast): string => `${area} ${level}${boss ? ` ${words.boss}` : ''}`;
  const stages = (version: Forecast): Figures =>
    new Map(
      version.stages.map((row) => [nameOf(row), [row.playerLevel, row.winRate, row.coinsPerHour, row.xpPerHour]]),
    );
  return [
    table(words.stages, stages, [number, (share) => percent(share, language), number, number], 0),
    table(
      words.levels,
      ({ levels }) => new Map(levels.map((row) => [`${row.level}`, [row.seconds]])),
      [clock],
      NOTABLE,
    ),
    table(words.items, ({ items }) => new Map(items.map((row) => [row.item, [row.seconds]])), [clock], NOTABLE),
  ].filter(({ rows }) => rows.length > 0);
}

export function forecastMethod({ players, hours, cutShort }: Forecast, language: Language): string {
  const words = WORDS[language];
  return `${words.method(players, figure(hours, language))}${cutShort ? ` ${words.cutShort}` : ''}`;
}

/** In columns, for a terminal or a text file. */
export function tableText({ title, header, rows }: Table): string {
  const all = [header, ...rows];
  const widths = header.map((_, place) => all.reduce((most, row) => Math.max(most, row[place]?.length ?? 0), 0));
  const lineOf = (row: readonly string[]): string =>
    row.map((cell, place) => cell[place === 0 ? 'padEnd' : 'padStart'](widths[place] ?? 0)).join('  ');
  return [title, ...all.map(lineOf)].join('\n');
}
