import { economy } from '@fragua/contracts';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { ownShop } from './routes';
import { shopCommands } from './shop';
import { refusals } from './texts';

export const shopFeature = {
  commands: shopCommands,
  refusals,
  routes: [
    ownShop,
    shortcut('purchase', `${PLAYER}/purchases`, economy.buy, { example: { item: 'espada_hierro', quantity: 1 } }),
  ],
};
