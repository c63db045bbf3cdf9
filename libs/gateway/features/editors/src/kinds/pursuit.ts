import type { Achievement, Quest } from '@fragua/contracts';
import type { Touches } from '../description';

export const pursuitTouches: Touches<Quest | Achievement> = {
  headline: ({ say }, { name, description }) => ({ title: say.template(name), text: say.template(description) }),
};
