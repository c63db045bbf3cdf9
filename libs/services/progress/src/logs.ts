import { type Achievement, type Goal, progress, QUEST_TYPES } from '@fragua/contracts';
import { done, goodsOf, handle, mappedPageOf, pageOf, pageOfProjection } from '@fragua/kernel';
import { lifetimeProgress } from './achievements';
import { type Attempt, attemptsOf, standingOf } from './attempts';
import { dealHands, openDesk } from './desk';
import { journals, pointsOf, ranking } from './journal';

type Written<G> = Pick<Achievement, 'key' | 'name' | 'description' | 'rewards'> & { readonly goals: readonly G[] };

function pursuitOf<G extends Goal>(
  { key, name, description, goals, rewards }: Written<G>,
  isDone: boolean,
  progressOf: (goal: G) => number,
): progress.Pursuit {
  return {
    key,
    name,
    description,
    done: isDone,
    goals: goals.map((goal) => {
      const { target, count } = goal;
      return { do: goal.do, target, count, progress: isDone ? count : Math.min(count, progressOf(goal)) };
    }),
    rewards: { goods: goodsOf(rewards), title: rewards.title, role: rewards.role_id },
  };
}

function shareDone({ goals }: progress.Pursuit): number {
  return goals.reduce((sum, goal) => sum + goal.progress / goal.count, 0) / goals.length;
}

function countDone(rows: readonly { readonly done: boolean }[]): number {
  return rows.filter((row) => row.done).length;
}

export const logHandlers = [
  handle(progress.questLog, async (work, { player, ...paging }) => {
    const { now } = work;
    const desk = await openDesk(work, player, 'look');
    await dealHands(desk, now);
    const { state } = desk.journal;
    const attempts = attemptsOf(state, desk.book, now).filter(
      ({ quest, hand, until, done: isDone }) =>
        (hand?.start ?? 0) <= now && (now < until || (isDone && quest.type === 'story')),
    );
    // Open ones go story first; of those done, the story comes last, as it only grows.
    const placeOf = ({ quest: { type }, done: isDone }: Attempt): number =>
      isDone ? 2 * QUEST_TYPES.length - QUEST_TYPES.indexOf(type) : QUEST_TYPES.indexOf(type);
    attempts.sort((a, b) => placeOf(a) - placeOf(b));
    const page = mappedPageOf(attempts, paging, (attempt) => ({
      ...pursuitOf(attempt.quest, attempt.done, (goal) => standingOf(state, attempt, goal, now).progress),
      type: attempt.quest.type,
      endsAt: Number.isFinite(attempt.until) ? attempt.until : null,
    }));
    return done({ ...page, done: countDone(attempts) });
  }),

  handle(progress.achievementLog, async (work, { player, ...paging }) => {
    const { journal, achievements } = await openDesk(work, player, 'look');
    const { earned } = journal.state;
    const all = [...achievements.values()].filter(({ key, retired }) => !retired || earned.has(key));
    const rows = all
      .filter(({ key, definition }) => !definition.hidden || earned.has(key))
      .map(({ key, definition }) => ({
        ...pursuitOf(definition, earned.has(key), (goal) => lifetimeProgress(journal.state, goal)),
        points: earned.get(key) ?? definition.points,
      }))
      .sort((a, b) => Number(a.done) - Number(b.done) || shareDone(b) - shareDone(a));
    const hidden = all.length - rows.length;
    return done({ ...pageOf(rows, paging), done: countDone(rows), hidden, points: pointsOf(journal.state) });
  }),

  handle(progress.tallies, async (work, { player, ...paging }) => {
    const all = [...(await work.read(journals, player)).tallies].map(([tally, count]) => {
      const colon = tally.indexOf(':');
      return { do: tally.slice(0, colon), target: tally.slice(colon + 1) || null, count };
    });
    const { rows, next } = pageOf(all, paging);
    return done({ rows, next });
  }),

  handle(progress.mostAccomplished, async (work, paging) => {
    const { rows, next } = await pageOfProjection(work, ranking, '', paging);
    return done({ rows: rows.map(({ data }) => data), next });
  }),
];
