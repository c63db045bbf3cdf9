import { defineService } from '@fragua/contracts';
import { withResets } from '@fragua/kernel';
import { atlasHandlers } from './atlas';
import { attainmentHandlers } from './attainments';
import { bestiaryHandlers } from './bestiary';
import { boosts } from './boosts';
import { beatenBosses, firstWin } from './bosses';
import { characters } from './character';
import { equip, equipment, removal, strip, unequip } from './equipping';
import { experienceHandlers, xpHolder } from './experience';
import { exploringHandlers } from './exploring';
import { fightHandlers, loot } from './fighting';
import { gatherers } from './gatherer';
import { gathering, gatheringHandlers } from './gathering';
import { levelRoles, rankSweep } from './level-roles';
import { outlook } from './outlook';
import { profile } from './profile';
import { raids } from './raids';
import { repair, repairs } from './repairing';
import { resetRules } from './resets';
import { roleBooks } from './role-book';
import { boughtRoles, confirmRole, forfeitRoles, rewardRoles, roleEnd, roleReminder, roleStanding } from './roles';
import { consumption, use } from './using';
import { waits } from './waits';

export * from './rules';

const service = defineService({
  name: 'combat',
  aggregates: [characters, gatherers, roleBooks, ...raids.aggregates, ...boosts.aggregates],
  handlers: [
    ...experienceHandlers,
    ...exploringHandlers,
    ...fightHandlers,
    ...gatheringHandlers,
    ...atlasHandlers,
    ...bestiaryHandlers,
    beatenBosses,
    outlook,
    ...attainmentHandlers,
    profile,
    waits,
    equip,
    unequip,
    strip,
    repair,
    use,
    confirmRole,
    roleStanding,
    forfeitRoles,
    ...raids.handlers,
    ...boosts.handlers,
  ],
  exchanges: [loot, firstWin, consumption, equipment, removal, repairs, gathering, ...raids.exchanges],
  timers: [roleReminder, roleEnd, rankSweep.timer, ...raids.timers, ...boosts.timers],
  reactions: [rewardRoles, boughtRoles, levelRoles, ...raids.reactions, ...boosts.reactions],
  holder: xpHolder,
});

export const combatService = withResets(service, resetRules);
