import { progress } from '@fragua/contracts';
import { type Roster, sweep, WHOLE_GUILD, type Work } from '@fragua/kernel';
import { TOLD_OF_A_SWEEP } from '../editing';
import { journals } from '../journal';
import { pay } from '../paying';
import { awaitOwnPayments } from '../resets/reset';
import { boardName, boards, contenders, rowKey, scoreOf } from './contender';
import { currentSeason } from './season';
import { placingsOn } from './standings';

interface Ceremony {
  readonly reset: string;
  readonly number: number;
  readonly name: string;
  /** Each prize with the score that holds its place. */
  readonly won: readonly (progress.PrizeTerms & { readonly score: number })[];
}

/** Down to the last place that has a prize, however many share it. */
function leadersOf(board: progress.Board): Roster<Ceremony> {
  return async (work, { number, won }, last, limit) => {
    const least = Math.min(...won.flatMap((prize) => (prize.board === board ? prize.score : [])));
    const after =
      last === null
        ? undefined
        : { rank: scoreOf(await work.read(contenders, last), number, board), key: rowKey(number, board, last) };
    const rows = await work.list(boards, { group: boardName(number, board), limit, after });
    return rows.flatMap(({ rank, data }) => (rank >= least ? data.player : []));
  };
}

/** A player who leads on several boards has all of their prizes at the first visit. */
export const prizeGiving = sweep<Ceremony>({
  name: 'prize-giving',
  rosters: progress.BOARDS.map(leadersOf),
  async visit(work, player, { number, name, won }, paid) {
    const contender = await work.load(contenders, player);
    const own = won.filter(({ board, score }) => scoreOf(contender.state, number, board) === score);
    if (contender.state.paid === number || own.length === 0) return 0;
    contender.append({ type: 'PrizesPaid', season: number });
    const desk = { work, player, journal: await work.load(journals, player) };
    for (const { board, place, rewards } of own)
      await pay(desk, 'season', { key: `${number}/${board}/${place}`, name, rewards }, paid >= TOLD_OF_A_SWEEP);
    return own.length;
  },
  finished: (work, { reset }) => awaitOwnPayments(work, reset, 'prizes'),
});

/**
 * Call it in a later commit than the freeze, when the boards' rows are all written and can no longer change. A place
 * that a tie above it has skipped, or that nobody reached, is won by nobody.
 */
export async function startPrizeGiving(work: Work, reset: string): Promise<void> {
  const season = await currentSeason(work);
  if (!season?.isFrozen) throw new Error('prizes are due for a season whose standings are not frozen');
  const { number, name, prizes } = season;
  const won: Ceremony['won'][number][] = [];
  for (const board of progress.BOARDS) {
    const offered = prizes.filter((prize) => prize.board === board);
    const last = Math.max(0, ...offered.map(({ place }) => place));
    const leaders = await placingsOn(work, boardName(number, board), 0, last);
    for (const prize of offered) {
      const holder = leaders.find(({ place }) => place === prize.place);
      if (holder) won.push({ ...prize, score: holder.score });
    }
  }
  await prizeGiving.start(work, WHOLE_GUILD, { reset, number, name, won });
}
