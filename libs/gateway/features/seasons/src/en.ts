import { type SlashGroup, STAFF_GROUP } from '@fragua/gateway/chat';
import type * as es from './es';

const group: SlashGroup = { name: 'season', summary: "The server's seasons, with their boards and prizes." };

export const seasons: typeof es.seasons = {
  view: {
    name: 'season-view',
    aliases: ['season'],
    group,
    summary: 'Shows the boards and prizes of the current season, or of a past one.',
    args: {
      board: ['board', 'Which; XP by default'],
      number: ['number', 'That of a past season'],
      page: ['page', 'Page number'],
    },
    example: 'coins',
  },
  list: {
    name: 'season-list',
    aliases: ['seasons'],
    group,
    summary: 'Lists every season, to see how each one ended.',
    args: { page: ['page', 'Page number'] },
  },
  start: {
    name: 'season-start',
    group,
    summary: 'Plans a season with its prizes and what it resets, and starts it when you confirm.',
    args: {
      end: ['end', 'How long it lasts (30d, 4w) or its last day (YYYY-MM-DD)'],
      name: ['name', 'What it is called'],
    },
    example: '30d Summer',
  },
  end: {
    name: 'season-end',
    group,
    summary: 'Shows how the season would end, and ends it when you confirm.',
    args: { reason: ['reason', 'Kept in the staff log'] },
  },

  title: (number, name) => `Season ${number}: ${name}`,
  boards: { xp: 'XP earned', coins: 'Coins earned', duels: 'Duels won' },
  wins: (count) => `${count} ${count === 1 ? 'win' : 'wins'}`,
  nobody: 'Nobody has scored.',
  yours: (score, place) => `You: ${score} · ${place ?? 'no place'}`,
  prizesOf: (board) => `Prizes · ${board}`,
  aTitle: (title) => `the title “${title}”`,
  aRole: 'a role',
  endsAt: (date) => `⏳ Ends: ${date}`,
  openEnded: '⏳ It ends when the staff say so.',
  willReset: (parts) => `♻️ Reset for everyone at its end: ${parts}.`,
  resetsNothing: '♻️ Nothing is reset at its end.',
  running: 'Running',
  endedAt: (date) => `Ended: ${date}`,
  listTitle: '🏆 Seasons',
  noneYet: (say) => `There has been none yet. Staff start one with ${say.command('season-start')}.`,

  begins: 'The season begins! The XP and the coins that you earn by playing count, and so do your wins in duels.',
  settling: '⏳ The season is over and is being settled. Until then nothing can be earned, spent or moved.',
  isOver: 'The season is over, and its prizes are paid!',
  wasReset: (parts) => `♻️ Reset for everyone: ${parts}. Titles and achievements stay.`,
  stakeBack: (who, stake) =>
    `${who}, a reset or the season's end calls off your duel's stakes, and each of you gets their own back (${stake}). The duel goes on.`,

  planTitle: (name) => `New season: ${name}`,
  notStarted: 'It has not started. Tick what its end resets and add prizes; afterwards they cannot be changed.',
  endQuestion: (name) => `End the season “${name}” now?`,
  resetsEveryone: (parts) => `⚠️ Reset for everyone, for good: ${parts}.`,
  endingDoes: 'The boards are frozen, stakes in play go back, and the prizes are paid. Titles and achievements stay.',
  buttons: {
    all: 'All',
    choose: 'Choose a season',
    boards: 'See the boards',
    rename: 'Name and end',
    addPrize: 'Add a prize',
    dropPrize: 'Remove the last',
    start: 'Start',
    end: 'Yes, end it',
  },
  inputs: {
    name: 'Name',
    end: 'End',
    board: 'Board',
    place: 'Place',
    goods: 'Coins, gems, XP and items',
    title: 'Title',
    role: "A role's id",
  },
  hints: {
    end: '30d, YYYY-MM-DD or YYYY-MM-DD 20:00. Left empty, the staff end it',
    board: 'xp, coins or duels',
    place: '1',
    goods: '500 coins, 2 gems, 3 potion',
    title: 'Summer champion',
    role: 'In Discord: Server Settings, Roles, Copy Role ID',
  },
  faults: {
    end: (days) => `write a length, such as 30d, or a date within the next ${days} days, as YYYY-MM-DD`,
    text: (most) => `must be a text of up to ${most} characters`,
    board: 'write xp, coins or duels',
    place: (last) => `write a number from 1 to ${last}`,
    role: "write the role's id, which is a number",
    amounts: 'write each amount as a number, of up to a trillion',
    empty: 'a prize must give something: goods, a title or a role',
    tooMany: (most) => `a season takes ${most} prizes`,
  },
};

export const resets: typeof es.resets = {
  reset: {
    name: 'reset',
    group: STAFF_GROUP.en,
    summary: 'Shows what a player would lose, and resets it when you confirm.',
    args: {
      player: ['player', 'Whom'],
      parts: ['parts', 'money, bag, level, rating, quests or all'],
      reason: ['reason', 'Kept in the staff log'],
    },
    example: '@Ana money,bag used other accounts',
  },
  parts: { money: 'Money', bag: 'Bag', level: 'Level', rating: 'Rating', quests: 'Quests' },
  whichParts: (say) =>
    `The parts are money, bag, level, rating, quests or all, and they come before the reason: ${say.command('reset @Ana money,bag used other accounts')}`,
  preview: (who) => `Reset ${who}?`,
  losses: {
    money: (held) => `➖ Money: ${held}, and any stake in a duel.`,
    bag: (kinds, worn, jobs, listings) =>
      `➖ Bag: everything, cards too. Kinds of item: ${kinds} · Gear worn: ${worn} · Jobs: ${jobs} · Listings: ${listings}`,
    level: (level, xp) =>
      `➖ Level: from ${level} (${xp} XP) to 1, with no area cleared. First-win rewards are not paid again.`,
    rating: (rating, { wins, losses, draws }) =>
      `➖ Rating: ${rating} points (${wins} W, ${losses} L, ${draws} D) become a newcomer's.`,
    quests: '➖ Quests: the story starts again, and pays again.',
  },
  stays:
    'With level or bag goes the damage in a raid under way. With money, level or rating goes the score on that board of the season. Titles and achievements stay.',
  chooseParts: 'Tick at least one part.',
  reason: (reason) => `Reason: ${reason}`,
  nothingYet: 'Nothing has changed yet. It cannot be undone.',
  confirm: 'Yes, reset',
  done: (who, parts) => `♻️ ${who} has been reset: ${parts}.`,
  underWay: (who, parts) =>
    `⏳ The reset of ${who} (${parts}) waits for a part of the game that is not answering. It will finish by itself; do not repeat it.`,
};

export const refusals: typeof es.refusals = {
  no_season: ({ number }, say) =>
    number === undefined
      ? `No season is running. Staff start one with ${say.command('season-start')}.`
      : `There has been no season ${number}. ${say.command('season-list')} shows them all.`,
  season_running: ({ name }, say) =>
    `There is one season at a time, and “${name}” is still running. End it with ${say.command('season-end')}.`,
  unknown_reset: () => 'No reset has that id.',
};
