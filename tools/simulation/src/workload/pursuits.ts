import { progress } from '@fragua/contracts';
import type { Shown } from '../checks/progress';
import { define } from './admins';
import { nothing, recorded } from './claims';
import { pursuit } from './pursuits-world';
import type { Deed, Visit } from './visit';
import { WORLD } from './world';

/** Admins add, edit and retire these while others play. */
const LATE_KEYS = ['late_1', 'late_2', 'late_3'] as const;

/**
 * The world's own quests count all of these too. Otherwise a deed that raced the edit could be read before it and dated
 * after it, and whether that one counts is not in the log.
 */
const LATE_VERBS = ['buy', 'sell', 'gather', 'equip'] as const;

function write(visit: Visit, kind: typeof progress.quests | typeof progress.achievements): Promise<unknown> {
  const { random } = visit;
  const goal = [visit.oneOf(...LATE_VERBS), random.int(1, 4)] as const;
  return define(visit, kind, [pursuit(visit.oneOf(...LATE_KEYS), [goal], { coins: random.int(30, 60) })]);
}

function retire(visit: Visit): Promise<unknown> {
  const kind = progress[visit.oneOf('quests', 'achievements')];
  return visit.administer(kind.retire, { name: visit.oneOf(...LATE_KEYS) }, () => recorded('ContentRetired'));
}

function raiseRewards(visit: Visit): Promise<unknown> {
  const section = visit.oneOf('quests', 'achievements');
  const raised = WORLD[section].map(({ rewards, ...rest }) => ({
    ...rest,
    rewards: { ...rewards, coins: rewards.coins + visit.random.int(0, 1) * 20 },
  }));
  return define(visit, progress[section], raised);
}

/** All that the service says of the visitor's progress. */
export async function lookAtProgress(visit: Visit): Promise<Shown | undefined> {
  const whole = { player: visit.me, limit: 500 };
  const tallies = await visit.look(progress.tallies, whole);
  const quests = await visit.look(progress.questLog, whole);
  const achievements = await visit.look(progress.achievementLog, whole);
  return (
    tallies && quests && achievements && { tallies: tallies.rows, quests: quests.rows, achievements: achievements.rows }
  );
}

export const PURSUITS: readonly Deed[] = [
  { name: 'write a quest', weight: 2, run: (visit) => write(visit, progress.quests) },
  { name: 'write an achievement', weight: 2, run: (visit) => write(visit, progress.achievements) },
  { name: 'retire a quest or an achievement', weight: 1, run: retire },
  { name: 'raise rewards', weight: 1, run: raiseRewards },
  { name: 'look at progress', weight: 1, run: lookAtProgress },
  {
    name: 'wear a title',
    weight: 1,
    run: (visit) => visit.play(progress.wearTitle, { title: visit.oneOf('Shopper', 'Ratter', null) }, nothing),
  },
];
