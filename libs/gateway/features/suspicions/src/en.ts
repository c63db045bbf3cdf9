import { STAFF_GROUP } from '@fragua/gateway/chat';
import type * as es from './es';

export const suspicions: typeof es.suspicions = {
  command: {
    name: 'suspicions',
    group: STAFF_GROUP.en,
    summary: 'Looks for signs of cheating in the last days and shows its evidence. It punishes nobody.',
    args: { days: ['days', 'How many days to look at, up to 60; left out, 7'], page: ['page', 'Which page'] },
    example: '30',
  },
  days: (max) => `must be a number from 1 to ${max}`,
  title: (count) => `🔎 Suspicions (${count})`,
  window: (since, until, events) => `From ${since} to ${until}. Events read: ${events}.`,
  stoppedShort: (days) =>
    `⚠️ It had to stop short of ${days === 1 ? 'the whole day' : `all ${days} days`}: what came before those dates was not looked at.`,
  shortHistory: '⚠️ Only part of the month before was read, so a funnel of newcomers may be missing.',
  omitted: (count) => `The weakest are not shown: ${count}.`,
  hints: 'These are hints, not proof. Nobody has been punished: you decide.',
  nothing: 'Nothing stands out. That does not prove that nobody cheats.',
  span: (first, last) => (first === last ? first : `From ${first} to ${last}`),
  more: (count) => `… and ${count} more`,
  details: (from, to) => `Evidence ${from}–${to}`,
  open: 'See all the evidence…',
  back: '◀ Suspicions',
  block: 'Block…',
  form: {
    title: (name) => `Block ${name}`,
    time: { label: 'Time', hint: '30min, 12h, 7d or 2w; left empty, it has no end' },
    reason: { label: 'Reason', hint: 'They see it, and so does anyone who tries to deal with them' },
  },
  kinds: { funnel: '🕳️ Funnel', wins: '🤝 Traded wins', prices: '🏷️ Odd prices', machine: '🤖 Machine-like play' },
  innocently: {
    funnel: 'It could also be a collection, a raffle, or payment for something outside the game.',
    wins: 'They could also be trying out decks, or just play very fast.',
    prices: 'It could also be a typo, or a favour between friends.',
    machine: 'It could also be someone very steady, with a timer.',
  },
  funnel: {
    summary: (count, worth) =>
      `${count} new accounts sent them much of what they had, for little or nothing. Worth: ${worth}.`,
    onward: (worth, name) => `They passed the worth of ${worth} on to ${name}.`,
    youngAccount: 'young Discord account',
    newToGame: 'new to the game',
    sent: (worth, share, ways, times) =>
      `${worth}, ${share} of what it had, in ${times} ${times === 1 ? 'transfer' : 'transfers'} by ${ways}`,
    ways: { payment: 'payment', gift: 'gift', trade: 'trade', stake: 'stake', market: 'market' },
  },
  wins: {
    summary: (count, score, alternations) => `${count} duels, ${score}. Changes of winner: ${alternations}.`,
    givenUp: (count) => `Given up in the first rounds: ${count}.`,
    rushed: (count) => `Rushed through: ${count}.`,
    usual: (time) => `A round usually takes ${time} here.`,
    duel: (winner, how, round) => `${winner} won ${how} in round ${round}`,
    stake: (stake) => `for ${stake}`,
    reasons: {
      leader_fell: 'as the leader fell',
      round_limit: 'at the round limit',
      surrender: 'by surrender',
      timeouts: 'by time-outs',
      forfeit: 'by forfeit',
    },
  },
  prices: {
    summary: (count, worth, from, to) =>
      `${count === 1 ? 'One sale' : `${count} sales`} far off the usual price moved the worth of ${worth} from ${from} to ${to}.`,
    sale: (seller, lot, price) => `${seller} sold ${lot} at ${price} each`,
    basis: { sales: (price) => `others pay ${price}`, value: (price) => `its value is ${price}` },
  },
  machine: {
    signs: {
      clockwork: 'Acts as evenly as a clock.',
      tireless: 'Keeps the pace for hours without a lapse.',
      sleepless: 'Plays for a whole day or more without sleep.',
    },
    acts: { fight: 'kills', gather: 'gatherings', raid: 'raid attacks', daily: 'daily rewards' },
    summary: (acts, time, every) => `${acts} in ${time}, one every ${every}.`,
    evenness: (spread, pause) => `Four in five gaps differ by ${spread} at most. The longest was ${pause}.`,
    stretches: (count) => `It is the longest of ${count} such stretches.`,
  },
};
