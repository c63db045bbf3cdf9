import type { Route } from '../route';
import { balanceRoutes } from './balance';
import { bookkeepingRoutes } from './bookkeeping';
import { chatRoutes } from './chat';
import { contractRoutes } from './contracts';
import { erasureRoute } from './erasures';
import { outcomeRoutes } from './outcomes';
import { playerRoutes } from './players';
import { tokenRoutes } from './tokens';
import { worldRoutes } from './world';

/** Every route under /v1. */
export function routeTable(): Route[] {
  return [
    ...chatRoutes,
    ...playerRoutes(),
    erasureRoute,
    ...worldRoutes,
    ...balanceRoutes,
    ...bookkeepingRoutes,
    ...tokenRoutes,
    ...outcomeRoutes,
    ...contractRoutes(),
  ];
}
