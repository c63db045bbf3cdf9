import { httpRefusalTexts } from '@fragua/gateway/http';
import { cardEditor, panel } from './panel';
import { namesRoute, peopleRoute } from './people-route';
import { tokenRoutes } from './token-routes';
import { web } from './web';

export const accessFeature = {
  commands: [web, panel, cardEditor],
  refusals: httpRefusalTexts,
  routes: [peopleRoute, namesRoute, ...tokenRoutes],
};
