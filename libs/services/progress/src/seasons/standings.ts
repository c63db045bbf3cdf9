import { progress, refuse } from '@fragua/contracts';
import { type Answer, done, handle, pageOf, pageOfProjection, type Work } from '@fragua/kernel';
import { boardName, boards, contenders, rowKey, scoreOf } from './contender';
import { allSeasons, currentSeason, seasonKey, shown } from './season';

/** One more than the rows above this score. It doubles and then halves, so a long board takes few looks. */
async function placeOf(work: Work, group: string, score: number): Promise<number> {
  const isAbove = async (offset: number): Promise<boolean> =>
    ((await work.list(boards, { group, offset, limit: 1 }))[0]?.rank ?? 0) > score;
  let [low, high] = [0, 0];
  while (await isAbove(high)) [low, high] = [high + 1, 2 * high + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await isAbove(middle)) low = middle + 1;
    else high = middle;
  }
  return low + 1;
}

export async function placingsOn(
  work: Work,
  group: string,
  offset: number,
  limit: number,
): Promise<progress.Placing[]> {
  const rows = await work.list(boards, { group, offset, limit });
  let place = offset > 0 && rows[0] ? await placeOf(work, group, rows[0].rank) : 1;
  return rows.map(({ rank: score, data: { player } }, row) => {
    if (score < (rows[row - 1]?.rank ?? score)) place = offset + row + 1;
    return { player, place, score };
  });
}

async function seasonNumbered(work: Work, number: number | undefined): Promise<Answer<progress.Season>> {
  const current = await currentSeason(work);
  if (current && current.number === (number ?? current.number)) return done(shown(current));
  const [past] = number === undefined ? [] : await work.list(allSeasons, { prefix: seasonKey(number), limit: 1 });
  return past ? done(past.data) : refuse('no_season', { number });
}

export const standingsHandlers = [
  handle(progress.season, (work, { number }) => seasonNumbered(work, number)),

  handle(progress.seasons, async (work, paging) => {
    const { rows, next } = await pageOfProjection(work, allSeasons, '', paging);
    return done({ rows: rows.map(({ data: { prizes, ...season } }) => season), next });
  }),

  handle(progress.standings, async (work, { number: wanted, board, cursor = '0', limit }) => {
    const season = await seasonNumbered(work, wanted);
    if (season.status === 'refused') return season;
    const [{ number }, offset] = [season.data, Number(cursor)];
    const rows = await placingsOn(work, boardName(number, board), offset, limit + 1);
    return done({
      number,
      board,
      rows: rows.slice(0, limit),
      next: rows.length > limit ? String(offset + limit) : null,
    });
  }),

  handle(progress.placings, async (work, { player, number: wanted, ...paging }) => {
    const contender = await work.read(contenders, player);
    const numbers = [...contender.scores.keys()].filter((each) => each === (wanted ?? each)).sort((a, b) => b - a);
    const scores = numbers.flatMap((number) =>
      progress.BOARDS.map((board) => ({ number, board, score: scoreOf(contender, number, board) })),
    );
    const page = pageOf(
      scores.filter(({ score }) => score > 0),
      paging,
    );
    const rows = [];
    for (const { number, board, score } of page.rows) {
      const [listed] = await work.list(boards, { prefix: rowKey(number, board, player), limit: 1 });
      rows.push({
        number,
        board,
        score,
        place: listed ? await placeOf(work, boardName(number, board), listed.rank) : null,
      });
    }
    return done({ rows, next: page.next });
  }),
];
