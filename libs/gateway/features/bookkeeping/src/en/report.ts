import type * as es from '../es/report';

export const report: typeof es.report = {
  economy: {
    name: 'economy',
    summary: 'Shows how much money there is, where it comes from, where it goes and who earns most.',
    args: {
      currency: ['currency', 'Coins or gems; coins by default'],
      days: ['days', 'How many, up to 90; 30 by default'],
      chart: ['chart', 'Which is drawn; the supply by default'],
    },
    example: 'gems 7',
  },
  title: (period) => `📊 Economy: ${period}`,
  days: (days) => (days === 1 ? 'today' : `${days} days`),
  daysUpTo: (max) => `must be between 1 and ${max}`,
  supply: (money) => `In circulation: ${money}`,
  change: (change) => `Change over the period: ${change}`,
  holders: (count) => `Players with a balance: ${count}`,
  inEscrow: (listings, units, asking) =>
    `In the market's escrow: ${units} units in ${listings} listings, priced at ${asking}`,
  feesBurnt: (fees) => `Market fees destroyed: ${fees}`,
  sources: 'Where it comes from',
  sinks: 'Where it goes',
  none: 'Nothing in this period.',
  charts: { supply: 'Money supply', flows: 'Sources and sinks', earners: 'Top earners' },
  inUtc: 'Days are counted in UTC.',
};
