import type * as es from '../es/trade';

export const trade: typeof es.trade = {
  trade: {
    name: 'trade',
    aliases: ['trades'],
    summary: 'Proposes a trade. On its own, shows those that wait for an answer.',
    args: {
      to: ['player', 'To whom you propose it'],
      deal: ['deal', 'What you give, the word “for”, and what you ask'],
    },
    example: '@Ana 500 coins, 2 wood for dagger',
  },
  accept: {
    name: 'trade-accept',
    summary: 'Accepts a trade that was proposed to you.',
    args: { trade: ['code', 'Which, if there are several'] },
  },
  decline: {
    name: 'trade-decline',
    summary: 'Declines a trade, or withdraws the one that you proposed to someone.',
    args: { to: ['player', 'To whom you proposed it, to withdraw it'], trade: ['code', 'Which, if there are several'] },
  },
  title: '🤝 Trade',
  bothSides: (say) =>
    `A trade names both sides, with a single “for” between them: ${say.command('trade @Ana 500 coins, 2 wood for dagger')}. Put a name in quotes if it holds “for” or a comma.`,
  proposed: (from, to, command) =>
    `${from} proposes a trade to ${to}. Nothing moves until they accept, with the button or with ${command}.`,
  hands: (name) => `${name} hands over`,
  worn: (points) => `wear: ${points}`,
  lapses: (wait) => `Lapses in ${wait}`,
  waiting: (count) => `Waiting for your answer: ${count}`,
  yours: (count) => `Proposed by you: ${count}`,
  lapsed: 'It lapsed unanswered',
  removed: 'The trade has been withdrawn. Nothing has moved.',
  withdraw: 'Withdraw',
  yes: 'Accept',
  no: 'Decline',
  made: '🤝 Trade made',
  declined: (name) => `${name} called the trade off. Nothing has moved.`,
};
