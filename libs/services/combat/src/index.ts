import { type Area, combat, type Mob } from '@fragua/contracts';
import { content, contentHandlers, guildSettings, type Service, settingsHandlers } from '@fragua/kernel';

const mobs = content<Mob>('mobs');
const areas = content<Area>('areas');

export const combatService: Service = {
  name: 'combat',
  aggregates: [guildSettings, mobs, areas],
  handlers: [
    ...settingsHandlers(combat.settings),
    ...contentHandlers(combat.mobs, mobs),
    ...contentHandlers(combat.areas, areas),
  ],
  exchanges: [],
  timers: [],
};
