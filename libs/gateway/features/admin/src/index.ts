import { balanceRoutes } from './check-routes';
import { config, configPage, configPick } from './config';
import { content } from './content';
import { deckRoutes } from './deck-routes';
import { formRoutes } from './form-routes';
import { goodsCommands } from './goods';
import { goodsRoutes } from './goods-routes';
import { world } from './world';
import { worldRoutes } from './world-routes';

export { adminTexts } from './texts';

export const adminFeature = {
  commands: [...goodsCommands, config, configPage, configPick, content, world],
  routes: [...goodsRoutes, ...worldRoutes, ...formRoutes, ...balanceRoutes, ...deckRoutes],
};
export { checkedChange, withWarnings } from './checked-change';
export { SECTIONS } from './content';
export { changeSettings } from './setting-change';
export { pickedValue, type SettingName, settingPicker, shownValue } from './setting-values';
