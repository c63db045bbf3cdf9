import type { economy } from '@fragua/contracts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Alert } from '../../parts/alert';
import { useReading } from '../../parts/asking';
import { useMoney } from '../../session/community';
import { useSession } from '../../session/session';
import { useTexts } from '../../texts';
import { Bars } from '../bars';
import { DeskHead, Period, Segments } from './controls';
import { DayChart } from './day-chart';
import { Who } from './people';

const CURRENCIES = ['coins', 'gems'] as const;
const PERIODS = [7, 30, 90];

type Flows = economy.Report['sources'];

function Market({ fees }: { readonly fees: number }): VNode | null {
  const t = useTexts();
  const { client, guildPath, guild } = useSession();
  const coins = useMoney().word('coins');
  const { data: held } = useReading(
    () => client.get<Record<'listings' | 'units' | 'asking', number>>(guildPath('inventory/market-totals')),
    guild,
  );
  if (!held || held.listings + fees === 0) return null;
  const { listings, units, asking } = held;
  return (
    <p class="soft">
      {listings > 0 && t.staff.economy.inEscrow(t.number(listings), t.number(units), `${t.number(asking)} ${coins}`)}{' '}
      {fees > 0 && t.staff.economy.fees(`${t.number(fees)} ${coins}`)}
    </p>
  );
}

function Report({ report }: { readonly report: economy.Report }): VNode {
  const t = useTexts();
  const texts = t.staff.economy;
  const money = useMoney();
  const { currency, opening, supply, daily, holders, sources, sinks, earners } = report;
  const [chosen, setChosen] = useState('');
  const words: Partial<Record<string, string>> = t.admin.causes;
  const why = (cause: string): string => words[cause] ?? cause;
  const causes = [...new Set(daily.flatMap((day) => [...day.sources, ...day.sinks]).map(({ cause }) => cause))];
  const only = causes.includes(chosen) ? chosen : '';
  const sum = (flows: Flows, wanted = only): number =>
    flows.reduce((total, { cause, amount }) => total + (wanted === '' || cause === wanted ? amount : 0), 0);
  const now = supply.at(-1)?.amount ?? 0;
  const share = new Intl.NumberFormat(t.language, { style: 'percent', signDisplay: 'exceptZero' });
  const totals = [
    [texts.supply, t.number(now)],
    [texts.change, `${t.signed(now - opening)}${opening > 0 ? ` (${share.format(now / opening - 1)})` : ''}`],
    [texts.holders, t.number(holders)],
  ];
  const bars = (title: string, flows: Flows): VNode => (
    <Bars
      title={title}
      rowsName={texts.cause}
      columns={[{ name: money.title(currency), format: t.number }]}
      now={new Map(flows.map(({ cause, amount }) => [why(cause), [amount]]))}
      before={undefined}
    />
  );
  return (
    <>
      <section class="card stack" aria-label={texts.supply}>
        <h3>{texts.supply}</h3>
        <dl class="totals">
          {totals.map(([name, figure]) => (
            <div>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <DayChart
          title={texts.supply}
          days={supply.map(({ day }) => day)}
          series={[{ name: money.title(currency), shape: 'line', values: supply.map(({ amount }) => amount) }]}
        />
        {currency === 'coins' && <Market fees={sum(sinks, 'market')} />}
      </section>
      <section class="card stack" aria-label={texts.flows}>
        <h3>{texts.flows}</h3>
        <select aria-label={texts.cause} value={only} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
          <option value="">{texts.allCauses}</option>
          {causes.map((cause) => (
            <option value={cause}>{why(cause)}</option>
          ))}
        </select>
        <DayChart
          title={texts.flows}
          days={daily.map(({ day }) => day)}
          series={[
            { name: texts.sources, shape: 'up', values: daily.map((day) => sum(day.sources)) },
            { name: texts.sinks, shape: 'down', values: daily.map((day) => sum(day.sinks)) },
          ]}
        />
      </section>
      <div class="pair">
        {bars(texts.sources, sources)}
        {bars(texts.sinks, sinks)}
      </div>
      <section class="card" aria-label={texts.earners}>
        <h3>{texts.earners}</h3>
        {earners.length === 0 && <p class="soft">{t.admin.nothing}</p>}
        <ul class="lines placings">
          {earners.map(({ player, amount, cause }, index) => (
            <li key={player}>
              <span class="place">{index + 1}</span>
              <span class="grow">
                <Who user={player} /> <small class="soft">{why(cause)}</small>
              </span>
              <strong>{t.number(amount)}</strong>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

export function Economy(): VNode {
  const t = useTexts();
  const texts = t.staff.economy;
  const { client, guildPath, guild } = useSession();
  const money = useMoney();
  const [currency, setCurrency] = useState<(typeof CURRENCIES)[number]>('coins');
  const [days, setDays] = useState(30);
  const [rounds, setRounds] = useState(0);
  const { data, problem } = useReading(
    () => client.get<economy.Report>(guildPath('economy/report'), { currency, days }),
    `${guild} ${currency} ${days}`,
    rounds,
  );
  return (
    <>
      <DeskHead title={t.staff.desks.economy} help={texts.help} zone="UTC">
        <div class="row">
          <Segments
            label={texts.currency}
            options={CURRENCIES}
            value={currency}
            nameOf={money.title}
            onValue={setCurrency}
          />
          <Period options={PERIODS} value={days} onValue={setDays} />
          <button class="button" onClick={() => setRounds(rounds + 1)}>
            {t.staff.refresh}
          </button>
        </div>
        <Alert problem={problem} />
      </DeskHead>
      {data ? <Report report={data} /> : !problem && <p class="soft">{t.loading}</p>}
    </>
  );
}
