import { inventory } from '@fragua/contracts';
import { contentHandlers, guildSettings, type Service, settingsHandlers } from '@fragua/kernel';
import { bagHolder, bags } from './bag';
import { catalogueHandlers } from './catalogue';
import { open, opening } from './chest';
import { contentsHandlers } from './contents';
import { dealingHandlers } from './dealings';
import { gift, give } from './gift';
import { itemHandlers, items } from './items';
import { proposals } from './proposals';
import { checkDelivery } from './space';
import { trade, tradeHandlers } from './trade';

export const inventoryService: Service = {
  name: 'inventory',
  aggregates: [guildSettings, items, bags, proposals],
  handlers: [
    ...settingsHandlers(inventory.settings),
    ...contentHandlers(inventory.items, items),
    ...itemHandlers,
    ...contentsHandlers,
    ...catalogueHandlers,
    ...tradeHandlers,
    ...dealingHandlers,
    checkDelivery,
    give,
    open,
  ],
  exchanges: [gift, opening, trade],
  timers: [],
  holder: bagHolder,
};
