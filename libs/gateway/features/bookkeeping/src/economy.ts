import { economy, type Field, inventory, refuse } from '@fragua/contracts';
import {
  arg,
  barChart,
  causeText,
  type Choices,
  COLORS,
  CURRENCIES,
  lineChart,
  lines,
  optional,
} from '@fragua/gateway/chat';
import { DateTime } from 'luxon';
import { type Chat, chatCommand } from './texts';

const SHOWN_FLOWS = 6;
const DAY_LABELS = 5;
const PERIODS = [7, 30, economy.MAX_REPORT_DAYS];

const CHART_NAMES = ['supply', 'flows', 'earners'] as const;
type Chart = (typeof CHART_NAMES)[number];
const CHARTS: Choices<Chart> = {
  supply: ['circulante', 'supply'],
  flows: ['flujos', 'flows'],
  earners: ['ganancias', 'earners'],
};

/** Undefined when there is nothing to draw. */
function draw({ t, say }: Chat, chart: Chart, { supply, sources, sinks, earners }: economy.Report): string | undefined {
  const title = t.report.charts[chart];
  const short = new Intl.NumberFormat(say.language, { notation: 'compact', maximumSignificantDigits: 3 });
  const format = (value: number): string => short.format(value);
  if (chart === 'supply') {
    const every = Math.ceil(supply.length / DAY_LABELS);
    return lineChart({
      title,
      series: [{ points: supply.map(({ day, amount }) => [day, amount]) }],
      xTicks: supply.filter((_, place) => (supply.length - 1 - place) % every === 0).map(({ day }) => day),
      formatX: (day) => DateTime.fromMillis(day, { zone: 'UTC', locale: say.language }).toFormat('d LLL'),
      formatY: format,
    });
  }
  const bars = (flows: economy.Report['sources'], sign: number): { label: string; values: number[] }[] =>
    flows
      .slice(0, SHOWN_FLOWS)
      .map(({ cause, amount }) => ({ label: causeText(t.records.causes, cause), values: [sign * amount] }));
  const rows =
    chart === 'flows'
      ? [...bars(sources, 1), ...bars(sinks, -1)]
      : earners.map(({ player, amount }) => ({ label: say.player(player), values: [amount] }));
  if (rows.length === 0) return undefined;
  return barChart({ title, rows, format: (value) => `${value < 0 ? '−' : '+'}${format(Math.abs(value))}` });
}

function fieldsOf({ t, say }: Chat, { sources, sinks, earners }: economy.Report): Field[] {
  const why = (cause: string): string => causeText(t.records.causes, cause);
  const listed = (flows: economy.Report['sources']): string =>
    lines(...flows.slice(0, SHOWN_FLOWS).map(({ cause, amount }) => `${why(cause)}: ${say.number(amount)}`));
  const ranking = earners.map(
    ({ player, amount, cause }, place) => `${place + 1}. ${say.player(player)}: ${say.number(amount)} (${why(cause)})`,
  );
  return [
    { name: t.report.sources, value: listed(sources) || t.report.none, inline: true },
    { name: t.report.sinks, value: listed(sinks) || t.report.none, inline: true },
    { name: t.report.charts.earners, value: lines(...ranking) || t.report.none },
  ];
}

/** What wallets lose on the market, all told, is its fees. The escrow is left out while the inventory is down. */
async function marketLines(chat: Chat, { currency, sinks }: economy.Report): Promise<string[]> {
  if (currency !== 'coins') return [];
  const { t, say } = chat;
  const coins = (quantity: number): string => say.lot({ asset: currency, quantity });
  const totals = await chat.ask(inventory.marketTotals, {});
  const held = totals.status === 'done' && totals.data.listings > 0 ? [totals.data] : [];
  return [
    ...held.map(({ listings, units, asking }) =>
      t.report.inEscrow(say.number(listings), say.number(units), coins(asking)),
    ),
    ...sinks.flatMap(({ cause, amount }) => (cause === 'market' ? t.report.feesBurnt(coins(amount)) : [])),
  ];
}

export const economyReport = chatCommand({
  id: 'economy',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: { currency: optional(arg.choice(CURRENCIES)), days: optional(arg.number), chart: optional(arg.choice(CHARTS)) },
  wording: (t) => t.report.economy,
  async run(chat, { currency = 'coins', days = 30, chart = 'supply' }) {
    const { t, say } = chat;
    if (days < 1 || days > economy.MAX_REPORT_DAYS) {
      const faults = [{ path: t.report.economy.args.days[0], message: t.report.daysUpTo(economy.MAX_REPORT_DAYS) }];
      return refuse('invalid_input', { faults });
    }
    const shown = { currency, days, chart };
    const other = currency === 'coins' ? 'gems' : 'coins';
    const charts = CHART_NAMES.map((name) =>
      chat.button(t.report.charts[name], 'economy', { ...shown, chart: name }, { disabled: name === chart }),
    );
    const periods = PERIODS.map((period) =>
      chat.button(t.report.days(period), 'economy', { ...shown, days: period }, { disabled: period === days }),
    );
    return chat.answer(economy.report, { currency, days }, async (report) => {
      const now = report.supply.at(-1)?.amount ?? 0;
      const change = now - report.opening;
      const share = report.opening > 0 ? ` (${say.percent(change / report.opening)})` : '';
      const svg = draw(chat, chart, report);
      return {
        title: t.report.title(t.report.days(days)),
        text: lines(
          t.report.supply(say.lot({ asset: currency, quantity: now })),
          t.report.change(`${change > 0 ? '+' : ''}${say.number(change)}${share}`),
          t.report.holders(say.number(report.holders)),
          ...(await marketLines(chat, report)),
        ),
        fields: fieldsOf(chat, report),
        image: svg === undefined ? undefined : { alt: t.report.charts[chart], svg },
        footer: t.report.inUtc,
        color: COLORS.plain,
        controls: [
          charts,
          [
            ...periods,
            chat.button(say.currencyTitle(other) ?? t.records.boards[other], 'economy', { ...shown, currency: other }),
          ],
        ],
        replaces: true,
      };
    });
  },
});
