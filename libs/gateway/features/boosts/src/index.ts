import { combat } from '@fragua/contracts';
import { GUILD, shortcut } from '@fragua/gateway/http';
import { boostCommands } from './commands';
import { boostMessages, boostNotices } from './notices';

export const boostsFeature = {
  commands: boostCommands,
  notices: boostNotices,
  liveViews: [boostMessages],
  routes: [shortcut('listCurrentBoosts', `${GUILD}/boosts`, combat.currentBoosts, { tag: 'world' })],
};
