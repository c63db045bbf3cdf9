import type { VNode } from 'preact';
import { useTexts } from '../texts';
import { Bars, type Figures } from './bars';
import { clock, type Forecast, type Forecasts, type Moment, type Place } from './forecast-figures';
import type { NameOf } from './forecast-names';

const MAX_ITEMS = 1000;

export function ForecastCharts({ forecast, before, nameOf }: Forecasts & { readonly nameOf: NameOf }): VNode {
  const t = useTexts();
  const { balance } = t.admin;
  const of = (figures: (version: Forecast) => Figures): { now: Figures; before: Figures | undefined } => ({
    now: figures(forecast),
    before: before && figures(before),
  });
  const stageOf = ({ area, level, boss }: Place): string =>
    `${nameOf('area', area)} ${level}${boss ? ` (${balance.boss})` : ''}`;
  const percent = new Intl.NumberFormat(t.language, { style: 'percent', maximumFractionDigits: 1 }).format;
  const { minutesPerDay, days } = forecast;
  const time = [
    { name: balance.time, format: clock },
    ...(days === null ? [] : [{ name: balance.day, format: t.number }]),
  ];
  const timeline = (title: string, rowsName: string, rowsOf: (version: Forecast) => [string, Moment][]): VNode => (
    <Bars
      title={title}
      rowsName={rowsName}
      columns={time}
      {...of((version) => new Map(rowsOf(version).map(([name, { seconds, day }]) => [name, [seconds, day]])))}
    />
  );
  const shownItems = new Set(forecast.items.slice(0, MAX_ITEMS).map(({ item }) => item));
  return (
    <>
      <p class="soft">
        {balance.method(forecast.players, t.number(forecast.hours))}{' '}
        {minutesPerDay !== null && days !== null && balance.pace(minutesPerDay, days)}{' '}
        {forecast.cutShort && balance.cutShort} {before && balance.compared}{' '}
        {forecast.stages.length === 0 && balance.nothingToPlay}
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
          ({ stages }) => new Map(stages.map((row) => [stageOf(row), [row.winRate, row.coinsPerHour, row.xpPerHour]])),
        )}
      />
      {timeline(balance.levels, balance.level, ({ levels }) => levels.map((row) => [String(row.level), row]))}
      {timeline(balance.clears, balance.area, ({ clears }) => clears.map((row) => [stageOf(row), row]))}
      {timeline(balance.quests, balance.quest, ({ quests }) => quests.map((row) => [nameOf('quest', row.quest), row]))}
      {timeline(balance.achievements, balance.achievement, ({ achievements }) =>
        achievements.map((row) => [nameOf('achievement', row.achievement), row]),
      )}
      <Bars
        title={balance.gathering}
        rowsName={balance.area}
        columns={[{ name: balance.coins, format: t.number }]}
        {...of(({ gathering }) => new Map(gathering.map((row) => [stageOf(row), [row.coinsPerHour]])))}
      />
      <Bars
        title={balance.income}
        rowsName={balance.source}
        columns={[
          { name: balance.coins, format: t.number },
          { name: balance.xp, format: t.number },
        ]}
        {...of(
          ({ income }) =>
            new Map(income.map((row) => [balance.sources[row.source], [row.coinsPerHour, row.xpPerHour]])),
        )}
      />
      {timeline(balance.items, balance.item, ({ items }) =>
        items.filter(({ item }) => shownItems.has(item)).map((row) => [nameOf('item', row.item), row]),
      )}
      {forecast.items.length > MAX_ITEMS && <p class="soft">… (+{t.number(forecast.items.length - MAX_ITEMS)})</p>}
    </>
  );
}
