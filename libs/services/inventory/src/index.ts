import { defineService } from '@fragua/contracts';
import { withResets } from '@fragua/kernel';
import { itemsSent } from './allowance';
import { bagHolder, bags } from './bag';
import { cardHandlers } from './cards';
import { catalogueHandlers } from './catalogue';
import { open, opening } from './chest';
import { contentsHandlers } from './contents';
import { deliveryHandlers } from './delivery';
import { dealingHandlers } from './dealings';
import { gift, give } from './gift';
import { itemHandlers } from './items';
import { luck } from './luck';
import { market } from './market';
import { proposals } from './proposals';
import { resetRules } from './resets';
import { toolHandlers } from './tools';
import { trade, tradeHandlers } from './trade';

const service = defineService({
  name: 'inventory',
  aggregates: [bags, luck, proposals, ...market.aggregates],
  handlers: [
    ...itemHandlers,
    ...contentsHandlers,
    ...catalogueHandlers,
    ...toolHandlers,
    ...cardHandlers,
    ...tradeHandlers,
    ...dealingHandlers,
    ...market.handlers,
    ...deliveryHandlers,
    give,
    itemsSent,
    open,
  ],
  exchanges: [gift, opening, trade, ...market.exchanges],
  timers: [...market.timers],
  holder: bagHolder,
});

export const inventoryService = withResets(service, resetRules);
