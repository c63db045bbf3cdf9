import { combat } from '@fragua/contracts';
import { switchedWith } from '@fragua/gateway/chat';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { gatheringCommands } from './gathering';
import { refusals } from './texts';

export const gatheringFeature = {
  commands: switchedWith('gathering', gatheringCommands),
  refusals,
  routes: [shortcut('gather', `${PLAYER}/gatherings`, combat.gather, { example: { tool: 'pickaxe' } })],
};
