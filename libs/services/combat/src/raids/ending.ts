import { combat } from '@fragua/contracts';
import { type Timer, WHOLE_GUILD, type Work } from '@fragua/kernel';
import { calendars } from './calendar';
import { battles } from './raid';
import { spoils } from './spoils';

/** Ends the raid that is running, if one is: it is won if the boss has no HP left. */
export async function endRaid(work: Work): Promise<void> {
  const calendar = await work.load(calendars, WHOLE_GUILD);
  const number = calendar.state.running?.number;
  const battle = number === undefined ? undefined : await work.load(battles, String(number));
  if (number === undefined || !battle?.state) return;
  const { terms, hp, attackers } = battle.state;
  const top = battle.state.top?.player ?? null;
  const status = hp === 0 ? 'won' : 'lost';
  battle.append({ type: 'RaidEnded', status });
  calendar.append({ type: 'RaidClosed' });
  const { key: raid, name } = terms.raid;
  work.announce(combat.raidEnded, { number, raid, name, status, hp, maxHp: terms.maxHp, attackers, top });
  if (status === 'won' && top !== null) await spoils.start(work, String(number), { number, top });
}

export const raidTimeUp: Timer<number> = {
  name: 'raid_time_up',
  async fire(work, number) {
    if ((await work.read(calendars, WHOLE_GUILD)).running?.number === number) await endRaid(work);
  },
};
