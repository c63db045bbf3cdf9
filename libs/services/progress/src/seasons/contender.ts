import { progress } from '@fragua/contracts';
import { type Aggregate, type EventOf, type Instant, type PlayerId, projection, storedEvent } from '@fragua/kernel';
import { z } from 'zod';
import { plus } from '../journal';

const scoresSchema = z.partialRecord(progress.boardSchema, z.int());
export type Scores = z.infer<typeof scoresSchema>;

/** `season` is the one whose boards could change at the time. */
const contenderEvents = [
  storedEvent('Scored', { season: z.int(), points: scoresSchema }),
  storedEvent('ScoresWiped', { season: z.int(), boards: z.array(progress.boardSchema) }),
  storedEvent('ContenderExcluded', { season: z.int().nullable(), until: z.number().nullable() }),
  storedEvent('ContenderReadmitted', { season: z.int().nullable() }),
  storedEvent('PrizesPaid', { season: z.int() }),
];

/** One player in all of the guild's seasons. */
export interface Contender {
  readonly scores: ReadonlyMap<number, Scores>;
  /** They have no row on a board meanwhile. */
  readonly excluded?: { readonly until: Instant | null };
  /** The last season whose prizes they have had. */
  readonly paid: number;
}

/** A group for each board of each season, ranked by the score. Nothing writes a frozen season's rows. */
export const boards = projection<{ player: PlayerId }>('season-boards');

export function boardName(season: number, board: progress.Board): string {
  return `${season}/${board}`;
}

export function rowKey(season: number, board: progress.Board, player: PlayerId): string {
  return `${boardName(season, board)}/${player}/`;
}

export function scoreOf({ scores }: Contender, season: number, board: progress.Board): number {
  return scores.get(season)?.[board] ?? 0;
}

function rescored(state: Contender, season: number, score: (board: progress.Board, had: number) => number): Contender {
  const scores: Scores = {};
  for (const board of progress.BOARDS) scores[board] = score(board, scoreOf(state, season, board));
  return { ...state, scores: new Map(state.scores).set(season, scores) };
}

export const contenders: Aggregate<Contender, EventOf<typeof contenderEvents>> = {
  name: 'contender',
  events: contenderEvents,
  initial: { scores: new Map(), paid: 0 },
  evolve(state, event) {
    switch (event.type) {
      case 'Scored':
        return rescored(state, event.season, (board, had) => plus(had, event.points[board] ?? 0));
      case 'ScoresWiped':
        return rescored(state, event.season, (board, had) => (event.boards.includes(board) ? 0 : had));
      case 'ContenderExcluded':
        return { ...state, excluded: { until: event.until } };
      case 'ContenderReadmitted':
        return { scores: state.scores, paid: state.paid };
      case 'PrizesPaid':
        return { ...state, paid: event.season };
    }
  },
  project({ id: player, event: { season }, before, state }) {
    if (season === null) return [];
    return progress.BOARDS.flatMap((board) => {
      const [was, rank = 0] = [before, state].map((each) => (each.excluded ? 0 : scoreOf(each, season, board)));
      if (rank === was) return [];
      const key = rowKey(season, board, player);
      return rank === 0
        ? boards.remove(key)
        : boards.put({ key, group: boardName(season, board), rank, data: { player } });
    });
  },
};
