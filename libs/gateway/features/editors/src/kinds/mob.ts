import type { Mob } from '@fragua/contracts';
import type { Touches } from '../description';

export const mobTouches: Touches<Mob> = {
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
