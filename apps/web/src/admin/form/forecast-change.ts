import type { Texts } from '../../texts';
import { clock, type Forecast } from '../forecast-figures';
import type { NameOf } from '../forecast-names';
import { percentText } from './words';

interface Shift {
  readonly what: string;
  readonly before: string;
  readonly after: string;
}

type Figure = readonly [what: string, text: string];

function figuresOf(t: Texts, forecast: Forecast, nameOf: NameOf): Map<string, Figure> {
  const { balance } = t.admin;
  const figures = new Map<string, Figure>();
  const note = (id: string, what: string, text: string): unknown => figures.set(`${id} ${what}`, [what, text]);
  const stage = ({ area, level, boss }: { area: string; level: number; boss?: boolean }): string =>
    `${nameOf('area', area)} ${level}${boss ? ` (${balance.boss})` : ''}`;
  const reach = (id: string, what: string, seconds: number | null): unknown =>
    seconds !== null && note(id, t.forms.timeTo(what), clock(seconds));
  for (const row of forecast.stages) {
    note(row.area, `${stage(row)} · ${balance.wins}`, percentText(t, row.winRate));
    note(row.area, `${stage(row)} · ${balance.coins}`, t.number(row.coinsPerHour));
    note(row.area, `${stage(row)} · ${balance.xp}`, t.number(row.xpPerHour));
  }
  for (const row of forecast.gathering)
    note(row.area, `${stage(row)} · ${balance.gathering} · ${balance.coins}`, t.number(row.coinsPerHour));
  for (const row of forecast.income) {
    note('', `${balance.sources[row.source]} · ${balance.coins}`, t.number(row.coinsPerHour));
    note('', `${balance.sources[row.source]} · ${balance.xp}`, t.number(row.xpPerHour));
  }
  for (const { level, seconds } of forecast.levels) reach('', `${balance.level} ${level}`, seconds);
  for (const row of forecast.clears) reach(`area ${row.area}`, stage(row), row.seconds);
  for (const { quest, seconds } of forecast.quests) reach(`quest ${quest}`, nameOf('quest', quest), seconds);
  for (const { achievement: key, seconds } of forecast.achievements)
    reach(`achievement ${key}`, nameOf('achievement', key), seconds);
  for (const { item, seconds } of forecast.items) reach(`item ${item}`, nameOf('item', item), seconds);
  return figures;
}

/** The figures that read differently in two forecasts. */
export function shiftsOf(t: Texts, before: Forecast, after: Forecast, nameOf: NameOf): Shift[] {
  const [was, is] = [figuresOf(t, before, nameOf), figuresOf(t, after, nameOf)];
  return [...new Map([...is, ...was])]
    .map(([id, [what]]) => ({ what, before: was.get(id)?.[1] ?? '–', after: is.get(id)?.[1] ?? '–' }))
    .filter((shift) => shift.before !== shift.after);
}
