import { MAX_MOB_ABILITIES, type Mob } from '@fragua/contracts';
import type { Touches } from '../description';
import { yesOrNo } from '../inputs/plain';

export const mobTouches: Touches<Mob> = {
  skills: {
    path: ['behavior', 'abilities'],
    max: MAX_MOB_ABILITIES,
    builtIns: true,
    inputs: [{ name: 'interruptible', path: ['interruptible'], notation: yesOrNo }],
  },

  adopt: ({ stats, ...mob }) => ({
    ...mob,
    tier: mob['tier'] ?? 1,
    ...(stats !== undefined && stats !== null && { base: stats }),
  }),

  headline({ say }, { name, description: text, image }) {
    const isPicture = image !== null && /^https?:\/\/\S+$/i.test(image) && URL.canParse(image);
    return {
      title: image === null || isPicture ? say.template(name) : `${image} ${say.template(name)}`,
      text: say.template(text),
      image: isPicture ? { alt: name, url: image } : undefined,
    };
  },
};
