import { mobReferences } from '@fragua/analysis';
import { combat, type Mob, mobSchema } from '@fragua/contracts';
import { type Description, input } from '../description';
import { drops } from '../inputs/drops';
import { amount, chance, description, heading, line, words, yesOrNo } from '../inputs/plain';

export const mobEditor: Description<Mob> = {
  kind: 'mob',
  content: combat.mobs,
  schema: mobSchema,
  identity: ['key'],
  standIns: { key: 'new', name: '…', base: { hp: 1, attack: 0 } },
  sections: [
    [
      {
        name: 'base',
        path: [],
        inputs: [
          input('key', line),
          input('name', heading),
          input('description', description),
          input('image', heading),
          input('level', line),
        ],
      },
      {
        name: 'stats',
        path: ['base'],
        inputs: [
          ...(['hp', 'attack', 'defense', 'speed'] as const).map((name) => input(name, line, 'base')),
          input('exp', amount, 'base'),
        ],
      },
      {
        name: 'drops',
        path: ['rewardMods'],
        inputs: [
          input('drops', drops),
          input('coinMultiplier', line, 'rewardMods'),
          input('extraDropChance', chance, 'rewardMods'),
        ],
      },
      {
        name: 'behavior',
        path: ['behavior'],
        json: 'patch',
        inputs: [
          input('aggressive', yesOrNo, 'behavior'),
          input('pack', yesOrNo, 'behavior'),
          input('flee_threshold', chance, 'behavior'),
          input('abilities', words, 'behavior'),
        ],
      },
    ],
    [
      {
        name: 'scaling',
        path: ['scaling'],
        inputs: [
          input('tier', line),
          ...(['hpPerLevel', 'attackPerLevel', 'defensePerLevel', 'hpMultiplierPerTier'] as const).map((name) =>
            input(name, line, 'scaling'),
          ),
        ],
      },
      {
        name: 'more',
        path: ['behavior'],
        inputs: [
          input('critChance', chance, 'behavior'),
          input('critMultiplier', line, 'behavior'),
          input('maxRounds', line, 'behavior'),
          input('tags', words),
        ],
      },
    ],
  ],
  adopt: ({ stats, ...mob }) => ({
    ...mob,
    tier: mob['tier'] ?? 1,
    ...(stats !== undefined && stats !== null && { base: stats }),
  }),
  references: mobReferences,
  headline({ say }, { name, description: text, image }) {
    const isPicture = image !== null && /^https?:\/\/\S+$/i.test(image) && URL.canParse(image);
    return {
      title: image === null || isPicture ? say.template(name) : `${image} ${say.template(name)}`,
      text: say.template(text),
      image: isPicture ? { alt: name, url: image } : undefined,
    };
  },
};
