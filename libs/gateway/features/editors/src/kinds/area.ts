import type { Area } from '@fragua/contracts';
import type { Touches } from '../description';

export const areaTouches: Touches<Area> = {
  headline: ({ say }, { name, description: text, imageUrl }) => ({
    title: say.template(name),
    text: say.template(text),
    image: imageUrl === null ? undefined : { alt: name, url: imageUrl },
  }),
};
