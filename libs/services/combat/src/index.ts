import { defineService } from '@fragua/contracts';
import { atlasHandlers } from './atlas';
import { bestiaryHandlers } from './bestiary';
import { characters } from './character';
import { equip, equipment, removal, unequip } from './equipping';
import { experienceHandlers, xpHolder } from './experience';
import { exploringHandlers } from './exploring';
import { fightHandlers, loot } from './fighting';
import { profile } from './profile';
import { repair, repairs } from './repairing';
import { confirmRole, roleReminder } from './roles';
import { consumption, use } from './using';

export * from './rules';

export const combatService = defineService({
  name: 'combat',
  aggregates: [characters],
  handlers: [
    ...experienceHandlers,
    ...exploringHandlers,
    ...fightHandlers,
    ...atlasHandlers,
    ...bestiaryHandlers,
    profile,
    equip,
    unequip,
    repair,
    use,
    confirmRole,
  ],
  exchanges: [loot, consumption, equipment, removal, repairs],
  timers: [roleReminder],
  holder: xpHolder,
});
