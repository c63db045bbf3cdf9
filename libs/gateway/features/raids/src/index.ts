import { switchedWith } from '@fragua/gateway/chat';
import { raidCommands } from './commands';
import * as en from './en';
import * as es from './es';
import { raidMessage, raidNotices } from './notices';
import { raidRoute } from './routes';

/** The slash command under which its commands stand, and the editor of its content. */
export const RAID_GROUP = { es: es.group, en: en.group };

export const raidsFeature = {
  commands: switchedWith('raids', raidCommands),
  notices: raidNotices,
  liveViews: [raidMessage],
  routes: [raidRoute],
  refusals: { es: es.refusals, en: en.refusals },
};
