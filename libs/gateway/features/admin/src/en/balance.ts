import type * as es from '../es/balance';

export const balance: typeof es.balance = {
  checkTitle: '🔎 World check',
  noWarnings: 'No warnings.',
  notStored: 'This is what the file would bring. Nothing was stored.',
  restInFile: 'The full list is in the file.',
  forecastTitle: '📈 Forecast',
  nothingToPlay: 'No fight is open to a new player.',
  noChange: 'The forecast does not change.',
  chartTitle: 'Level by hours of play',
  hours: 'hours',
  chartByDays: 'Level by days',
  days: 'days',
  range: (most) => `must be from 1 to ${most}`,
  versions: { before: 'before', after: 'after' },
};
