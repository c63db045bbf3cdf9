import type { VNode } from 'preact';
import { useTexts } from '../texts';
import { Bars, type Figures } from './bars';

const MAX_ITEMS = 1000;

interface Stage {
  readonly area: string;
  readonly level: number;
  readonly boss: boolean;
  readonly winRate: number;
  readonly coinsPerHour: number;
  readonly xpPerHour: number;
}

interface Forecast {
  readonly players: number;
  readonly hours: number;
  readonly cutShort: boolean;
  readonly stages: readonly Stage[];
  readonly levels: readonly { level: number; seconds: number | null }[];
  readonly items: readonly { item: string; seconds: number | null }[];
}

export interface Forecasts {
  readonly forecast: Forecast;
  readonly before?: Forecast;
}

function clock(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function ForecastCharts({ forecast, before }: Forecasts): VNode {
  const t = useTexts();
  const { balance } = t.admin;
  const of = (figures: (version: Forecast) => Figures): { now: Figures; before: Figures | undefined } => ({
    now: figures(forecast),
    before: before && figures(before),
  });
  const nameOf = ({ area, level, boss }: Stage): string => `${area} ${level}${boss ? ` ${balance.boss}` : ''}`;
  const percent = new Intl.NumberFormat(t.language, { style: 'percent', maximumFractionDigits: 1 }).format;
  const time = [{ name: balance.time, format: clock }];
  const shownItems = new Set(forecast.items.slice(0, MAX_ITEMS).map(({ item }) => item));
  return (
    <>
      <p class="soft">
        {balance.method(forecast.players, t.number(forecast.hours))} {forecast.cutShort && balance.cutShort}{' '}
        {before && balance.compared} {forecast.stages.length === 0 && balance.nothingToPlay}
      </p>
      <Bars
        title={balance.stages}
        rowsName={balance.area}
        columns={[
          { name: balance.wins, format: percent, full: 1 },
          { name: balance.coins, format: t.number },
          { name: balance.xp, format: t.number },
        ]}
        {...of(
          ({ stages }) => new Map(stages.map((row) => [nameOf(row), [row.winRate, row.coinsPerHour, row.xpPerHour]])),
        )}
      />
      <Bars
        title={balance.levels}
        rowsName={balance.level}
        columns={time}
        {...of(({ levels }) => new Map(levels.map(({ level, seconds }) => [String(level), [seconds]])))}
      />
      <Bars
        title={balance.items}
        rowsName={balance.item}
        columns={time}
        {...of(
          ({ items }) =>
            new Map(items.filter(({ item }) => shownItems.has(item)).map(({ item, seconds }) => [item, [seconds]])),
        )}
      />
      {forecast.items.length > MAX_ITEMS && <p class="soft">… (+{t.number(forecast.items.length - MAX_ITEMS)})</p>}
    </>
  );
}
