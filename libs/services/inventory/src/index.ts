import { inventory } from '@fragua/contracts';
import { contentHandlers, guildSettings, type Service, settingsHandlers } from '@fragua/kernel';
import { bagHolder, bags } from './bag';
import { open, opening } from './chest';
import { contentsHandlers } from './contents';
import { gift, give } from './gift';
import { itemHandlers, items } from './items';
import { checkDelivery } from './space';

export const inventoryService: Service = {
  name: 'inventory',
  aggregates: [guildSettings, items, bags],
  handlers: [
    ...settingsHandlers(inventory.settings),
    ...contentHandlers(inventory.items, items),
    ...itemHandlers,
    ...contentsHandlers,
    checkDelivery,
    give,
    open,
  ],
  exchanges: [gift, opening],
  timers: [],
  holder: bagHolder,
};
