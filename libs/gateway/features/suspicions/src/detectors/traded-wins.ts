import type { Duel } from '../observations';
import { MAX_EVIDENCE, type TradedWins } from '../report';
import { median, spanOf } from '../statistics';
import type { Scene } from './scene';

/** Up to this round no duel is lost yet. */
const EARLY_ROUND = 3;
/** A duel is rushed if it is under all of these. Quick players have short rounds too, but play them out. */
const RUSHED = { seconds: 120, secondsPerRound: 20, ofUsualRound: 1 / 4 };
const FEWEST_PAIRS = 5;
const FEWEST_THROWN = 4;
const THROWN_SHARE = 2 / 3;
/** Equals take turns at winning half of the time. They do it this often in about 1 of 600 series of that length. */
const TURNS = { duels: 14, share: 0.9 };

function secondsPerRound({ seconds, rounds }: Duel): number[] {
  return seconds === null ? [] : [seconds / Math.max(1, rounds)];
}

function isGivenUp({ reason, rounds }: Duel): boolean {
  return reason !== 'leader_fell' && reason !== 'round_limit' && rounds <= EARLY_ROUND;
}

/** Pairs whose duels are mostly not played out, or who take turns at winning. A lopsided score alone is no sign. */
export async function tradedWins({ seen, pace, counts }: Scene): Promise<TradedWins[]> {
  const pairs: Duel[][] = [];
  const paces: number[] = [];
  for (const all of seen.duels.values()) {
    const duels = all.filter(({ at, winner, loser }) => counts(at, winner, loser));
    const own = median(duels.flatMap(secondsPerRound));
    if (own !== undefined) paces.push(own);
    if (duels.length >= FEWEST_THROWN) pairs.push(duels);
    await pace.betweenParts();
  }
  const usual = paces.length >= FEWEST_PAIRS ? (median(paces) ?? null) : null;
  const rushedUnder = Math.min(RUSHED.secondsPerRound, RUSHED.ofUsualRound * (usual ?? Infinity));
  const isRushed = (duel: Duel): boolean =>
    (duel.seconds ?? Infinity) < RUSHED.seconds && secondsPerRound(duel).some((seconds) => seconds < rushedUnder);

  const found: TradedWins[] = [];
  for (const duels of pairs) {
    await pace.betweenParts();
    const count = duels.length;
    const givenUp = duels.filter(isGivenUp).length;
    const rushed = duels.filter((duel) => !isGivenUp(duel) && isRushed(duel)).length;
    const alternations = duels.filter(({ winner }, place) => duels[place + 1]?.loser === winner).length;
    const areThrown = givenUp + rushed >= Math.max(FEWEST_THROWN, THROWN_SHARE * count);
    const takeTurns = count >= TURNS.duels && alternations >= TURNS.share * (count - 1);
    const [latest] = duels;
    if (!latest || !(areThrown || takeTurns)) continue;
    const won = duels.filter(({ winner }) => winner === latest.winner).length;
    const isAhead = 2 * won >= count;
    found.push({
      kind: 'wins',
      suspects: isAhead ? [latest.winner, latest.loser] : [latest.loser, latest.winner],
      count,
      wins: isAhead ? [won, count - won] : [count - won, won],
      givenUp,
      rushed,
      alternations,
      usualSecondsPerRound: usual,
      duels: duels.slice(0, MAX_EVIDENCE).map(({ loser, ...duel }) => duel),
      ...spanOf(duels),
    });
  }
  return found.sort((a, b) => b.count - a.count);
}
