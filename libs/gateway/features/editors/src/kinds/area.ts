import type { Area } from '@fragua/contracts';
import type { Touches } from '../description';
import { isTree, withoutEmpty } from '../tree';

export const areaTouches: Touches<Area> = {
  adopt({ levels, ...rest }) {
    const tidied = (level: unknown): unknown => (isTree(level) ? withoutEmpty(level, ['gather', 'firstWin']) : level);
    return { ...rest, ...(levels !== undefined && { levels: Array.isArray(levels) ? levels.map(tidied) : levels }) };
  },
  headline: ({ say }, { name, description: text, imageUrl }) => ({
    title: say.template(name),
    text: say.template(text),
    image: imageUrl === null ? undefined : { alt: name, url: imageUrl },
  }),
};
