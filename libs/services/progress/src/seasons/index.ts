import type { Service } from '@fragua/kernel';
import { respite } from '../resets/reset';
import { contenders } from './contender';
import { endSeason, journalResets, seasonOver } from './ending';
import { excludePlayers, readmission } from './excluding';
import { prizeGiving } from './prizes';
import { seasons } from './season';
import { standingsHandlers } from './standings';
import { startingHandlers } from './starting';

export const seasonParts: Pick<Service, 'aggregates' | 'handlers' | 'timers'> = {
  aggregates: [seasons, contenders],
  handlers: [...startingHandlers, endSeason, ...standingsHandlers, excludePlayers],
  timers: [seasonOver, respite, journalResets.timer, prizeGiving.timer, readmission],
};
