import type { Route } from '../route';
import { chatRoutes } from './chat';
import { contractRoutes } from './contracts';
import { eventRoutes } from './events';
import { outcomeRoute } from './outcomes';

/** Every route under /v1: those of the features, between the ones that HTTP itself has. */
export function routesWith(features: readonly Route[]): Route[] {
  const routes: Route[] = [...chatRoutes, ...features, ...eventRoutes, ...contractRoutes()];
  return [...routes, outcomeRoute(routes)];
}
