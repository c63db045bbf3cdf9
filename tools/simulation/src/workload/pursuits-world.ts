import type { AchievementInput, QuestInput, RewardsInput, Verb } from '@fragua/contracts';

type Goals = readonly (readonly [Verb, number, string?])[];

export const HAND_SIZES = { daily: 2, weekly: 1 };

/** Every reward has goods, so that each payment shows in the books. */
export function pursuit(key: string, goals: Goals, rewards: RewardsInput): QuestInput & AchievementInput {
  return { key, name: key, goals: goals.map(([verb, count, target]) => ({ do: verb, count, target })), rewards };
}

/** Each link of the chain is met in another service than the one before, whose log may arrive later. */
export const QUESTS: readonly QuestInput[] = [
  pursuit('shopper', [['buy', 1]], { coins: 11, xp: 40, title: 'Shopper' }),
  { ...pursuit('regular', [['buy', 2]], { coins: 12 }), after: 'shopper' },
  { ...pursuit('armed', [['equip', 1]], { gems: 1, items: { coal: 2 } }), after: 'shopper' },
  { ...pursuit('trader', [['sell', 3]], { coins: 13 }), after: 'armed' },
  { ...pursuit('veteran', [['use', 1]], { coins: 14 }), minLevel: 2 },
  pursuit(
    'hunter',
    [
      ['defeat', 2, 'vermin'],
      ['clear', 1, 'cellar'],
      ['earn', 30],
    ],
    { coins: 15, xp: 60 },
  ),
  pursuit(
    'hoarder',
    [
      ['buy', 500],
      ['sell', 500],
      ['gather', 500],
      ['earn', 1e6],
    ],
    { gems: 9 },
  ),
  {
    ...pursuit('fair', [['buy', 3]], { coins: 16 }),
    type: 'event',
    startAt: '2030-03-30T20:00:10Z',
    endAt: '2030-03-30T20:00:40Z',
  },
  // A full hand of each type is within reach whatever admins retire.
  { ...pursuit('wages', [['earn', 20]], { coins: 17 }), type: 'daily' },
  { ...pursuit('present', [['daily', 1]], { coins: 18 }), type: 'daily' },
  { ...pursuit('miner', [['gather', 2, 'sand']], { coins: 19, items: { ore: 1 } }), type: 'daily' },
  { ...pursuit('salary', [['earn', 150]], { gems: 2 }), type: 'weekly' },
  { ...pursuit('smith', [['smelt', 3]], { gems: 3 }), type: 'weekly' },
];

export const ACHIEVEMENTS: readonly AchievementInput[] = [
  pursuit('ratter', [['defeat', 2, 'rat']], { coins: 21, xp: 30 }),
  pursuit('grown', [['level', 2]], { coins: 22, title: 'Grown' }),
  pursuit(
    'maker',
    [
      ['craft', 1],
      ['open', 1, 'chest'],
    ],
    { coins: 23, items: { sand: 1 } },
  ),
  pursuit('changer', [['mutate', 1]], { coins: 24 }),
  pursuit('duelist', [['duel_win', 1]], { coins: 25 }),
  pursuit(
    'legend',
    [
      ['level', 90],
      ['clear', 9],
      ['earn', 1e6],
    ],
    { gems: 9 },
  ),
];
