import { economy } from '@fragua/contracts';
import {
  DAY,
  done,
  handle,
  type Listed,
  type Listing,
  type PlayerId,
  type Projection,
  type Work,
} from '@fragua/kernel';
import { dayOf, type Flows, playerOf, standings, walletDays } from './wallet';

const ROWS_AT_A_TIME = 1000;
const MAX_EARNERS = 10;
const NOT_EARNED = new Set(['grant', 'import', 'undo', 'refund']);

type Sums<K> = Map<K, number>;

function add<K>(sums: Sums<K>, name: K, amount: number): void {
  sums.set(name, (sums.get(name) ?? 0) + amount);
}

/** The causes whose sum has this sign, the largest first. */
function largest(sums: Sums<string>, sign: 1 | -1): economy.Report['sources'] {
  return [...sums]
    .map(([cause, amount]) => ({ cause, amount: sign * amount }))
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount);
}

function earnersOf(byPlayer: ReadonlyMap<PlayerId, Sums<string>>): economy.Report['earners'] {
  return [...byPlayer]
    .flatMap(([player, sums]) => {
      const gains = largest(sums, 1).filter(({ cause }) => !NOT_EARNED.has(cause));
      const amount = gains.reduce((sum, gain) => sum + gain.amount, 0);
      return gains[0] ? [{ player, amount, cause: gains[0].cause }] : [];
    })
    .sort((a, b) => b.amount - a.amount)
    .slice(0, MAX_EARNERS);
}

async function* rowsOf<T>(
  work: Work,
  projection: Projection<T>,
  which: Pick<Listing, 'prefix'>,
): AsyncGenerator<Listed<T>> {
  let after: Listed<T> | undefined;
  do {
    const rows: Listed<T>[] = await work.list(projection, { ...which, after, limit: ROWS_AT_A_TIME });
    yield* rows;
    after = rows[ROWS_AT_A_TIME - 1];
    if (after) await work.pause();
  } while (after);
}

/** Reads one row for each wallet, and one for each earlier day of the period on which a wallet changed. Nothing older. */
export const report = handle(economy.report, async (work, { currency, days }) => {
  const today = dayOf(work.now);
  const first = today - days + 1;
  const balances: number[] = [];
  const latestDay = new Map<PlayerId, number>();
  const byDay = new Map<number, Sums<string>>();
  const byCause: Sums<string> = new Map();
  const byPlayer = new Map<PlayerId, Sums<string>>();
  const count = (player: PlayerId, day: number, flows: Flows): void => {
    const own = byPlayer.get(player) ?? new Map<string, number>();
    byPlayer.set(player, own);
    const ofDay = byDay.get(Math.min(day, today)) ?? new Map<string, number>();
    byDay.set(Math.min(day, today), ofDay);
    for (const [named, amount] of Object.entries(flows)) {
      // A pot only hands stakes back out.
      const cause = named === economy.PAYOUT ? 'stake' : named;
      add(ofDay, cause, amount);
      add(byCause, cause, amount);
      add(own, cause, amount);
    }
  };

  // By key, as a listing by rank would skip or repeat someone whose balance changes meanwhile.
  for await (const row of rowsOf(work, standings, { prefix: `${currency}/` })) {
    const { day, flows } = row.data;
    balances.push(row.rank);
    latestDay.set(playerOf(row), day);
    if (day >= first) count(playerOf(row), day, flows);
  }
  for await (const { rank: day, data } of rowsOf(work, walletDays, {})) {
    if (day < first) break;
    // Only the days that lead up to the balance that was read, whatever has happened since.
    if (day < (latestDay.get(data.player) ?? Infinity)) count(data.player, day, data.flows[currency]);
  }

  let amount = balances.reduce((sum, balance) => sum + balance, 0);
  const supply: economy.Report['supply'] = [];
  const daily: economy.Report['daily'] = [];
  for (let day = today; day >= first; day--) {
    const flows = byDay.get(day) ?? new Map<string, number>();
    supply.unshift({ day: day * DAY, amount });
    daily.unshift({ day: day * DAY, sources: largest(flows, 1), sinks: largest(flows, -1) });
    for (const change of flows.values()) amount -= change;
  }
  return done({
    currency,
    opening: amount,
    supply,
    holders: balances.filter((balance) => balance > 0).length,
    sources: largest(byCause, 1),
    sinks: largest(byCause, -1),
    daily,
    earners: earnersOf(byPlayer),
  });
});
