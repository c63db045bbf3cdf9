import { economy } from '@fragua/contracts';
import { DAY, done, handle, type Listed, type Listing, type PlayerId, type View, type Work } from '@fragua/kernel';
import { dayOf, richest, walletDays } from './wallet';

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

async function* rowsOf<T>(work: Work, view: View<T>, which: Pick<Listing, 'prefix'>): AsyncGenerator<Listed<T>> {
  let after: Listed<T> | undefined;
  do {
    const rows: Listed<T>[] = await work.list(view, { ...which, after, limit: ROWS_AT_A_TIME });
    yield* rows;
    after = rows[ROWS_AT_A_TIME - 1];
    if (after) await work.pause();
  } while (after);
}

/** Reads one row for each holder, and one for each day of the period on which a wallet changed. Nothing older. */
export const report = handle(economy.report, async (work, { currency, days }) => {
  const today = dayOf(work.now);
  const first = today - days + 1;
  const balances: Sums<PlayerId> = new Map();
  // By key, as a listing by rank would skip or repeat someone whose balance changes meanwhile.
  for await (const { data, rank } of rowsOf(work, richest, { prefix: `${currency}/` })) balances.set(data, rank);

  const byDay: Sums<number> = new Map();
  const byCause: Sums<string> = new Map();
  const byPlayer = new Map<PlayerId, Sums<string>>();
  for await (const { rank: day, data } of rowsOf(work, walletDays, {})) {
    if (day < first) break;
    const own = byPlayer.get(data.player) ?? new Map<string, number>();
    // The balance of a wallet's latest day is the one that its flows lead up to, whatever has happened since.
    if (!byPlayer.has(data.player)) balances.set(data.player, data[currency]);
    byPlayer.set(data.player, own);
    for (const [named, amount] of Object.entries(data.flows[currency])) {
      // A pot only hands stakes back out.
      const cause = named === 'payout' ? 'stake' : named;
      add(byDay, Math.min(day, today), amount);
      add(byCause, cause, amount);
      add(own, cause, amount);
    }
  }

  let amount = [...balances.values()].reduce((sum, balance) => sum + balance, 0);
  const supply: economy.Report['supply'] = [];
  for (let day = today; day >= first; day--) {
    supply.unshift({ day: day * DAY, amount });
    amount -= byDay.get(day) ?? 0;
  }
  return done({
    currency,
    opening: amount,
    supply,
    holders: [...balances.values()].filter((balance) => balance > 0).length,
    sources: largest(byCause, 1),
    sinks: largest(byCause, -1),
    earners: earnersOf(byPlayer),
  });
});
