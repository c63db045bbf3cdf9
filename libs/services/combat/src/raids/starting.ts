import { combat, type Raid, refuse } from '@fragua/contracts';
import {
  type Answer,
  done,
  findEntry,
  type Goods,
  goodsOf,
  handle,
  type Instant,
  MINUTE,
  readCatalogue,
  secondsUntil,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { scaleMob } from '../rules/mobs';
import { raidBossOf, sizedHp } from '../rules/raid';
import { mobFinder, named, unobtainableOf } from '../world';
import { calendars, runningNow } from './calendar';
import { endRaid, raidTimeUp } from './ending';
import { battles, type RaidTerms, viewOf } from './raid';
import { recentPlayers } from './sizing';

/** As with loot, an item that is retired or was never defined is left out. */
async function termsOf(work: Work, raid: Raid): Promise<Answer<RaidTerms>> {
  const { hp, minutes, rounds, cooldown, pool, reward, minDamage } = raid;
  const mob = (await mobFinder(work))(raid.mob);
  if (!mob) return refuse('no_raid_boss', { raid: named(raid), mob: raid.mob });
  const gone = await unobtainableOf(work, Object.keys({ ...pool.items, ...reward.items }));
  if (gone.status === 'refused') return gone;
  const obtainable = ({ items, ...amounts }: Raid['pool']): Goods =>
    goodsOf({
      ...amounts,
      items: Object.fromEntries(Object.entries(items).filter(([key]) => !gone.data.includes(key))),
    });
  const boss = raidBossOf(scaleMob(mob, 1));
  return done({
    raid: named(raid),
    boss,
    maxHp: hp ?? sizedHp(raid, boss.stats, await recentPlayers(work)),
    startedAt: work.now,
    endsAt: work.now + minutes * MINUTE,
    rounds,
    cooldown,
    pool: obtainable(pool),
    reward: { goods: obtainable(reward), title: reward.title, role: reward.role_id },
    minDamage,
  });
}

/**
 * A refusal has appended nothing.
 * @param slot the time in the schedule that calls for it
 */
export async function beginRaid(work: Work, definition: Raid, slot?: Instant): Promise<Answer<combat.RaidView>> {
  const other = await runningNow(work);
  if (other) return refuse('raid_running', { raid: other.raid, seconds: secondsUntil(other.endsAt, work.now) });
  const made = await termsOf(work, definition);
  if (made.status === 'refused') return made;
  // The timer of the one before may be late.
  await endRaid(work);

  const terms = made.data;
  const { raid, boss, maxHp, startedAt, endsAt, cooldown } = terms;
  const calendar = await work.load(calendars, WHOLE_GUILD);
  const number = calendar.state.count + 1;
  const battle = await work.load(battles, String(number), { likelyNew: true });
  calendar.append({ type: 'RaidOpened', number, raid, startedAt, endsAt, cooldown, slot });
  battle.append({ type: 'RaidStarted', terms });
  work.schedule(raidTimeUp, number, endsAt);
  const by = work.actor.player;
  const { key, name, minutes } = definition;
  work.announce(combat.raidStarted, { number, raid: key, name, mob: boss.key, maxHp, minutes, endsAt, by });
  if (!battle.state) throw new Error('a raid that has just started has no state');
  return done(viewOf(number, battle.state, work.now));
}

export const startRaid = handle(combat.startRaid, async (work, { raid }) => {
  const found = findEntry(await readCatalogue(work, combat.raids.stream), raid, 'unknown_raid');
  return found.status === 'done' ? beginRaid(work, found.data.definition) : found;
});
