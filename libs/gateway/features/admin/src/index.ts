import { economy } from '@fragua/contracts';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { balanceRoutes } from './check-routes';
import { config, configPage } from './config';
import { content } from './content';
import { goodsCommands } from './goods';
import { world } from './world';
import { worldRoutes } from './world-routes';

export { adminTexts } from './texts';

export const adminFeature = {
  commands: [...goodsCommands, config, configPage, content, world],
  routes: [
    shortcut('grant', `${PLAYER}/grants`, economy.grant, { example: { coins: 100 } }),
    ...worldRoutes,
    ...balanceRoutes,
  ],
};
export { checkedChange } from './checked-change';
export { SECTIONS } from './content';
