import { defineService } from '@fragua/contracts';
import { bagHolder, bags } from './bag';
import { catalogueHandlers } from './catalogue';
import { open, opening } from './chest';
import { contentsHandlers } from './contents';
import { dealingHandlers } from './dealings';
import { gift, give } from './gift';
import { itemHandlers } from './items';
import { proposals } from './proposals';
import { checkDelivery } from './space';
import { toolHandlers } from './tools';
import { trade, tradeHandlers } from './trade';

export const inventoryService = defineService({
  name: 'inventory',
  aggregates: [bags, proposals],
  handlers: [
    ...itemHandlers,
    ...contentsHandlers,
    ...catalogueHandlers,
    ...toolHandlers,
    ...tradeHandlers,
    ...dealingHandlers,
    checkDelivery,
    give,
    open,
  ],
  exchanges: [gift, opening, trade],
  timers: [],
  holder: bagHolder,
});
