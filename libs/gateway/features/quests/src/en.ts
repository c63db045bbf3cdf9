import type { SlashGroup } from '@fragua/gateway/chat';
import type * as es from './es';

export const group: SlashGroup = {
  name: 'progress',
  summary: 'Achievements and titles, and the editors of quests and achievements.',
};

const whose = { player: ['player', 'Whose; yours by default'], page: ['page', 'Page number'] } as const;

export const quests: typeof es.quests = {
  quests: {
    name: 'quests',
    aliases: ['quest'],
    summary: 'Shows your quests, what is left of them and what they pay.',
    args: whose,
  },
  achievements: { name: 'achievements', group, summary: 'Shows your achievements and your points.', args: whose },
  title: {
    name: 'title',
    aliases: ['titles'],
    group,
    summary: 'Shows your titles, or chooses the one beside your name.',
    args: { title: ['title', 'The one that you choose, or "none"'] },
  },
  goals: {
    defeat: { words: (what = 'enemies') => `Defeat ${what}`, hint: 'explore' },
    clear: { words: (what = 'any area') => `Clear levels of ${what}`, hint: 'explore' },
    gather: { words: (what = 'anything') => `Gather ${what}`, hint: 'gather' },
    craft: { words: (what = 'items') => `Craft ${what}`, hint: 'craft' },
    smelt: { words: (what = 'materials') => `Get ${what} by smelting`, hint: 'smelt' },
    mutate: { words: (what) => (what ? `Get ${what} by a mutation` : 'Mutate items'), hint: 'mutate' },
    buy: { words: (what = 'items') => `Buy ${what} from the shop`, hint: 'buy' },
    sell: { words: (what = 'items') => `Sell ${what} to the shop`, hint: 'sell' },
    open: { words: (what = 'chests') => `Open ${what}`, hint: 'open' },
    use: { words: (what = 'consumables') => `Use ${what}`, hint: 'use' },
    equip: { words: (what = 'any gear') => `Equip ${what}`, hint: 'equip' },
    daily: { words: () => 'Claim the daily reward', hint: 'daily' },
    duel_win: { words: (what) => (what ? `Beat the bot when it plays ${what}` : 'Win duels'), hint: 'duel bot' },
    raid: { words: (what) => (what ? `Win the raid ${what}` : 'Win raids'), hint: 'raid' },
    earn: {
      words: (what = 'coins') => `Earn ${what} from fights, gathering, chests or the daily reward`,
      hint: 'explore',
    },
    level: { words: (_what, count) => `Reach level ${count}`, hint: 'explore' },
  },
  tagged: (tag) => `enemies of the kind “${tag}”`,
  types: { story: 'Story', daily: 'Daily', weekly: 'Weekly', event: 'Event' },
  questsOf: (name) => `📜 ${name}'s quests`,
  achievementsOf: (name) => `🏅 ${name}'s achievements`,
  noQuests: 'No quests are open for now. More open with new levels and with each new day.',
  noAchievements: 'There are no achievements to be seen here.',
  questCount: (open, done) => `Open: ${open} · Done: ${done}`,
  achievementCount: (done, all, points) => `${done} of ${all} · Points: ${points}`,
  hiddenCount: (count) => `Hidden: ${count}`,
  points: (points) => `${points} pts`,
  endsIn: (time) => `⏳ Ends in ${time}`,
  reward: (rewards) => `🎁 ${rewards}`,
  aTitle: (title) => `the title “${title}”`,
  aRole: 'a role',
  buttons: {
    raid: 'Raid',
    season: 'Season',
    quests: 'Quests',
    achievements: 'Achievements',
    titles: 'Titles',
    top: 'Leaderboard',
  },

  titlesTitle: '🎖️ Your titles',
  noTitles: 'You have no titles yet. Some quests, achievements and bosses give them.',
  chooseTitle: 'Choose a title',
  wearTitle: 'Wear the title',
  takeOff: 'Wear none',
  wearing: (title) => `You now wear the title “${title}”.`,
  wearingNone: 'You now wear no title.',

  finished: {
    season: (who, name) => `🏆 ${who} wins a prize of the season “${name}”.`,
    raid: (who, name) => `⚔️ ${who} gets their part of the raid "${name}".`,
    quest: (who, name) => `📜 ${who} has finished the quest “${name}”.`,
    achievement: (who, name) => `🏅 ${who} has earned the achievement “${name}”.`,
  },
};

export const refusals: typeof es.refusals = {
  unknown_title: ({ name }, say) => `You have no title “${name}”. ${say.command('title')} lists yours.`,
};
