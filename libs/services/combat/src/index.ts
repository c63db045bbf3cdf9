import { combat } from '@fragua/contracts';
import { contentHandlers, guildSettings, type Service, settingsHandlers } from '@fragua/kernel';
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
import { areas, mobs } from './world';

export * from './rules';

export const combatService: Service = {
  name: 'combat',
  aggregates: [guildSettings, mobs, areas, characters],
  handlers: [
    ...settingsHandlers(combat.settings),
    ...contentHandlers(combat.mobs, mobs),
    ...contentHandlers(combat.areas, areas),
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
};
