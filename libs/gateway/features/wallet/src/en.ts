import type { TransferLock } from '@fragua/contracts';
import { lines, type Phrasing } from '@fragua/gateway/chat';
import type * as es from './es';

const coins = (say: Phrasing, quantity: number): string => say.lot({ asset: 'coins', quantity });

function lacking({ level, account }: TransferLock, say: Phrasing): string {
  return lines(
    level && `It takes level ${level.needed}, not ${level.level}. Levels come with ${say.command('explore')}.`,
    account &&
      `The Discord account must be ${say.number(account.days)} ${account.days === 1 ? 'day' : 'days'} old, which it will be in ${say.duration(account.seconds)}.`,
  );
}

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
  received: (from, goods) => `💰 ${from} paid you ${goods}.`,
  paid: (goods, to) => `You paid ${goods} to ${to}.`,
  locked: (lock, say) => lines('🔒 You cannot send anything to other players yet.', lacking(lock, say)),
  allowance: (left, seconds, say) =>
    `📤 Today you can still send ${coins(say, left.coins)}, and items worth ${coins(say, left.items)}. The allowance renews in ${say.duration(seconds)}.`,
};

export const refusals: typeof es.refusals = {
  transfer_locked: ({ player, ...lock }, say) =>
    lines(
      `${say.isSpeaker(player) ? 'You' : say.player(player)} cannot pay, give, trade, stake or use the market in this server yet.`,
      lacking(lock, say),
    ),
  transfer_limit: ({ player, of, limit, left, needed, seconds }, say) =>
    lines(
      `That is more than ${say.isSpeaker(player) ? 'you' : say.player(player)} can send today in ${of === 'coins' ? 'money' : 'items'}: it counts as ${coins(say, needed)}, with ${say.number(left)} of ${say.number(limit)} left.`,
      needed > limit
        ? 'It would not fit in a whole day, so try less.'
        : `The allowance renews in ${say.duration(seconds)}.`,
    ),
};
