import { endSeason } from './ending';
import * as en from './en';
import * as es from './es';
import { seasonMessages, seasonNotices } from './notices';
import { planningCommands } from './planning';
import { reset } from './resetting';
import { seasonRoutes } from './routes';
import { viewingCommands } from './viewing';

export { partsText } from './parts';
export { seasonsTexts } from './texts';

export const seasonsFeature = {
  commands: [...viewingCommands, ...planningCommands, endSeason, reset],
  notices: seasonNotices,
  liveViews: [seasonMessages],
  routes: seasonRoutes,
  refusals: { es: es.refusals, en: en.refusals },
};
