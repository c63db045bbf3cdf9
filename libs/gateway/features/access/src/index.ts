import { httpRefusalTexts } from '@fragua/gateway/http';
import { panel } from './panel';
import { namesRoute, peopleRoute } from './people-route';
import { tokenRoutes } from './token-routes';

export const accessFeature = {
  commands: [panel],
  refusals: httpRefusalTexts,
  routes: [peopleRoute, namesRoute, ...tokenRoutes],
};
