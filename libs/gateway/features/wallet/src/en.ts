import type * as es from './es';

export const money: typeof es.money = {
  balance: {
    name: 'balance',
    aliases: ['coins', 'bal', 'wallet'],
    summary: 'Shows your coins, gems and other currencies.',
    args: { player: ['player', 'Whose; yours by default'] },
  },
  daily: { name: 'daily', summary: "Claims today's reward. It grows with your streak.", args: {} },
  pay: {
    name: 'pay',
    summary: 'Pays coins or gems to someone else.',
    args: {
      to: ['player', 'Who receives them'],
      amount: ['amount', 'A number, “all” or “half”'],
      currency: ['currency', 'Coins or gems; coins by default'],
    },
    example: '@Ana 1.5k',
  },
  walletOf: (name) => `${name}'s wallet`,
  othersUnavailable: 'The other currencies cannot be looked up right now.',
  moreCurrencies: (say) => `There are more in ${say.command('inventory currencies')}.`,
  dailyTitle: '🎁 Daily reward',
  claimed: (goods, streak) => `You receive ${goods}. Streak: ${streak} ${streak === 1 ? 'day' : 'days'}.`,
  nextClaim: (wait) => `The next one is in ${wait}`,
  paid: (goods, to) => `You paid ${goods} to ${to}.`,
};
