import { switchedWith } from '@fragua/gateway/chat';
import { browse, prices } from './browsing';
import { buy } from './buying';
import { marketNotices } from './notices';
import { marketRoutes } from './routes';
import { sell } from './selling';
import { stall, withdraw } from './stall';
import { refusals } from './texts';

export const marketFeature = {
  commands: switchedWith('market', [browse, buy, sell, stall, withdraw, prices]),
  notices: marketNotices,
  routes: marketRoutes,
  refusals,
};
