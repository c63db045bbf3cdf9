import { combat } from '@fragua/contracts';
import { GUILD, PLAYER, shortcut } from '@fragua/gateway/http';
import { areas } from './areas';
import { mob } from './bestiary';
import { characterCommands } from './character';
import { profileRoute } from './duel-rating';
import { fightingCommands } from './fighting';
import { refusals } from './texts';

export { gauges, mobTitle, pictureOf } from './figures';
export { skillList } from './skills';

/** It has no notices: whatever a fight does is told in the reply to the command that did it. */
export const fightsFeature = {
  commands: [...characterCommands, areas, ...fightingCommands, mob],
  refusals,
  routes: [
    profileRoute,
    shortcut('getOutlook', `${PLAYER}/outlook`, combat.outlook),
    shortcut('listBeatenBosses', `${PLAYER}/bosses`, combat.beatenBosses),
    shortcut('getMob', `${GUILD}/mobs/{key}`, combat.scaledMob, { tag: 'world', fromPath: { name: 'key' } }),
  ],
};
