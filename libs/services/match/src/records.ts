import { match, refuse } from '@fragua/contracts';
import { type Answer, done, handle, pageOfProjection, type PlayerId, type Work } from '@fragua/kernel';
import { duelists, leaderboard, pastMatches, recordOf } from './duelist';
import { hasStarted, matches, type Started } from './match';
import { framesOf, stepsBefore } from './replay';
import { seatOf, seenBy } from './sight';

const MAX_FRAMES = 100;

async function findMatch(work: Work, id: string | undefined): Promise<Answer<{ id: string; state: Started }>> {
  if (id === undefined) return refuse('no_duel', {});
  const state = await work.read(matches, id);
  return hasStarted(state) ? done({ id, state }) : refuse('unknown_match', { match: id });
}

async function latestOf(work: Work, player: PlayerId | undefined): Promise<string | undefined> {
  if (player === undefined) return undefined;
  const { playing, finished } = await work.read(duelists, player);
  return playing ?? finished;
}

export const recordHandlers = [
  handle(match.duel, async (work) => {
    const found = await findMatch(work, await latestOf(work, work.player));
    if (found.status === 'refused') return found;
    const { id, state } = found.data;
    return done(seenBy(id, state, seatOf(state, work.player)));
  }),

  handle(match.watchDuel, async (work, { match: id, player = work.actor.player }) => {
    const found = await findMatch(work, id ?? (await latestOf(work, player)));
    return found.status === 'done' ? done(seenBy(found.data.id, found.data.state, null)) : found;
  }),

  handle(match.replay, async (work, { match: named, cursor, limit }) => {
    const { player } = work.actor;
    const own = named === undefined && player !== undefined ? await work.read(duelists, player) : undefined;
    const found = await findMatch(work, named ?? own?.finished ?? own?.playing);
    if (found.status === 'refused') return found;
    const { id, state } = found.data;
    if (!state.position.duel.result) return refuse('match_not_finished', {});

    const skipped = Number(cursor ?? 0) || 0;
    const rows = await framesOf(work, id, state, skipped, Math.min(limit, MAX_FRAMES));
    const total = state.position.step;
    return done({
      match: id,
      total,
      turns: [...state.turns],
      rows,
      next: skipped + rows.length < total ? String(skipped + rows.length) : null,
    });
  }),

  handle(match.duelLog, async (work, { match: id, before = Infinity }) => {
    const found = await findMatch(work, id);
    return found.status === 'done' ? done({ steps: await stepsBefore(work, id, before) }) : found;
  }),

  handle(match.duelist, async (work, { player }) => done(recordOf(player, await work.read(duelists, player)))),

  handle(match.bestDuelists, async (work, paging) => {
    const { rows, next } = await pageOfProjection(work, leaderboard, '', paging);
    return done({ rows: rows.map(({ data }) => data), next });
  }),

  handle(match.pastMatches, async (work, { player, ...paging }) => {
    const { rows, next } = await pageOfProjection(work, pastMatches, player, paging);
    return done({ rows: rows.map(({ data }) => data), next });
  }),
];
