import { combat } from '@fragua/contracts';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { gatheringCommands } from './gathering';
import { refusals } from './texts';

export const gatheringFeature = {
  commands: gatheringCommands,
  refusals,
  routes: [shortcut('gather', `${PLAYER}/gatherings`, combat.gather, { example: { tool: 'pickaxe' } })],
};
