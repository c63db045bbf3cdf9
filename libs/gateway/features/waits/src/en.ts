import type * as es from './es';

export const waits: typeof es.waits = {
  waits: {
    name: 'waits',
    aliases: ['cooldowns'],
    summary: 'Shows how long you have to wait for each thing.',
    args: { page: ['page', 'Page number'] },
  },
  title: '⏳ Your waits',
  plain: {
    daily: '🎁 Daily reward',
    explore: '🧭 Exploring',
    hp: '❤️ Full HP',
    mana: '🔷 Full mana',
    transfers: '🔒 Sending to others',
  },
  at: {
    gather: (area, level) => `🧺 Gathering in ${area}, level ${level}`,
    boss: (area, level) => `👑 Boss of ${area}, level ${level}`,
  },
  raid: (raid) => `⚔️ Attacking in the raid ${raid}`,
  income: (name) => `💰 Income: ${name}`,
  item: (item) => `Using ${item}`,
  job: (job, goods) => `🔨 Job ${job}, ${goods}`,
  allowance: { coins: '📤 Sending more money', items: '📤 Sending more items' },
  atLevel: (level) => `reaching level ${level}`,
  ready: 'now!',
  nothingElse: 'Nothing else makes you wait.',
  sources: {
    daily: 'the daily reward',
    income: 'incomes',
    character: 'your character',
    jobs: 'the workshop',
    transfers: 'your transfers',
  },
  missing: (parts) => `Part of the game is not answering, so I cannot tell about ${parts} right now.`,
  claim: 'Claim the daily',
  collect: 'Collect the income',
  refresh: 'Refresh',
};
