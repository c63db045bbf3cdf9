import { httpRefusalTexts } from '@fragua/gateway/http';
import { panel } from './panel';
import { peopleRoute } from './people-route';
import { tokenRoutes } from './token-routes';

export const accessFeature = { commands: [panel], refusals: httpRefusalTexts, routes: [peopleRoute, ...tokenRoutes] };
