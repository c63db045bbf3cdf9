import { bagCommands } from './bag';
import { itemCommands } from './item';
import { bagNotices } from './notices';
import { wholeBag } from './routes';
import { refusals } from './texts';
import { tradeCommands } from './trade';

export const bagFeature = {
  commands: [...bagCommands, ...tradeCommands, ...itemCommands],
  refusals,
  notices: bagNotices,
  routes: [wholeBag],
};
export { waysToGet } from './item-sources';
export { answerTrade } from './trade';
export { TYPES as ITEM_TYPE_WORDS } from './item-filter';
