import * as en from './en';
import * as es from './es';
import { achievements, quests } from './logs';
import { rewardNotice } from './notices';
import { achievementsRoute, questsRoute } from './routes';
import { title } from './titles';

export { titlesOf } from './titles';

/** The slash command under which its other commands stand, and the editors of its content. */
export const PROGRESS_GROUP = { es: es.group, en: en.group };

export const questsFeature = {
  commands: [quests, achievements, title],
  notices: [rewardNotice],
  routes: [questsRoute, achievementsRoute],
  refusals: { es: es.refusals, en: en.refusals },
};
