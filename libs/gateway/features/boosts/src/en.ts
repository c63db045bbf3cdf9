import { MAX_MULTIPLIER } from '@fragua/contracts';
import { PROGRESS_GROUP } from '@fragua/features/quests';
import { STAFF_GROUP } from '@fragua/gateway/chat';
import type * as es from './es';

export const boosts: typeof es.boosts = {
  list: {
    name: 'boosts',
    aliases: ['events'],
    group: PROGRESS_GROUP.en,
    summary: 'Shows the boosts of XP, coins or drops that are on, and those to come.',
    args: { page: ['page', 'Page number'] },
  },
  make: {
    name: 'boost',
    aliases: ['event'],
    group: STAFF_GROUP.en,
    summary: 'Shows the boosts. Staff start one with "xp x2 48h", and stop it with "end".',
    args: { order: ['order', 'What, by how much and for how long, as xp x2 48h; or end'] },
    example: 'xp x2 48h',
  },
  end: {
    name: 'boost-end',
    aliases: ['event-end'],
    summary: 'Ends a boost early.',
    args: { name: ['boost', 'Its name or key, if there are several'] },
  },

  title: '🎉 Boosts',
  inForce: (multipliers) => `Right now, for fights and gathering: ${multipliers}`,
  noneOn: 'No boost is on now.',
  left: (time) => (time ? `ends in ${time}` : 'has no end'),
  comes: (wait, length) => `starts in ${wait}${length ? ` and lasts ${length}` : ''}`,
  day: (day) => day.charAt(0).toUpperCase() + day.slice(1),
  endOne: 'End a boost',
  which: 'Several boosts are on. Choose the one to end.',
  buttons: { all: 'See the boosts', end: 'End it now' },

  made: (title, time) => `✅ Boost made: ${title}. It is on now, for ${time}.`,
  outdone: (multipliers) => `Boosts do not add up: the highest holds, which is now ${multipliers}.`,
  started: (title, end) => `🎉 The boost ${title} begins!${end ? ` Until ${end}.` : ''}`,
  ended: (title) => `🏁 The boost ${title} is over.`,
  forGood: (say, key) =>
    `It will not be back in other weeks either, unless you bring it back with ${say.command(`content restore boosts ${key}`)}.`,

  howTo: (say) =>
    `Start one with ${say.command('boost xp x2 48h')} or ${say.command('boost coins x1.5 drops x2 3d')}. For dates or weekdays, ${say.command('boost-create')}.`,
  misread: {
    word: (typed) => `"${typed}" means nothing here. A name for the boost goes in quotes.`,
    multiplier: (typed) =>
      `"${typed}" will not do as a multiplier: it must be above 1 and at most ${MAX_MULTIPLIER}, with up to two decimals. A time takes its unit, as 48h.`,
  },
  lacking: {
    what: 'Say what is multiplied: xp, coins, drops or all.',
    howMuch: 'Say by how much it is multiplied, as x2.',
    howLong: 'Say how long it lasts, with a unit: 30min, 48h or 2d.',
    length: 'Such a boost lasts from 1 minute to 365 days.',
  },
};
