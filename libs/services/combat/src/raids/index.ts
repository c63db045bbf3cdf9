import { sweeps } from '@fragua/kernel';
import { attackRaid } from './attacking';
import { calendars } from './calendar';
import { raidTimeUp } from './ending';
import { raidLookUps } from './look-ups';
import { battles } from './raid';
import { raiders } from './raider';
import { raidDue, raidPlanning, switchRaids } from './scheduling';
import { raidReward, spoils } from './spoils';
import { startRaid } from './starting';

/** What raids add to the service. */
export const raids = {
  aggregates: [calendars, battles, raiders, sweeps],
  handlers: [startRaid, attackRaid, switchRaids, ...raidLookUps],
  exchanges: [raidReward],
  timers: [raidDue, raidTimeUp, spoils.timer],
  reactions: [raidPlanning],
};
