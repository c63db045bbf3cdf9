import { httpRefusalTexts } from '@fragua/gateway/http';
import { panel } from './panel';
import { namesRoute, peopleRoute } from './people-route';
import { tokenRoutes } from './token-routes';
import { web } from './web';

export const accessFeature = {
  commands: [web, panel],
  refusals: httpRefusalTexts,
  routes: [peopleRoute, namesRoute, ...tokenRoutes],
};
