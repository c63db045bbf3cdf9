import { economy, type Income, refuse } from '@fragua/contracts';
import {
  activeEntries,
  type Aggregate,
  type Answer,
  done,
  type ExchangeKind,
  goodsOf,
  handle,
  type Instant,
  pageOf,
  type PlayerId,
  readCatalogue,
  SECOND,
  secondsUntil,
  storedEvent,
  sumGoods,
  type Work,
} from '@fragua/kernel';
import { z } from 'zod';

/** More than the last claim, which a wrong clock may have dated anywhere. */
const CLAIMS_KEPT = 8;
const MAX_OFFERED = 10;

const incomeClaimed = storedEvent('IncomeClaimed', { at: z.number(), incomes: z.array(z.string()) });

/** By income, when one player last claimed it. Every claim appends here, so two at once cannot both be paid. */
export const earners: Aggregate<ReadonlyMap<string, readonly Instant[]>, z.infer<typeof incomeClaimed>> = {
  name: 'earner',
  events: [incomeClaimed],
  initial: new Map(),
  evolve(claims, { at, incomes }) {
    const next = new Map(claims);
    for (const key of incomes) next.set(key, [...(claims.get(key) ?? []), at].slice(-CLAIMS_KEPT));
    return next;
  },
};

/** No two claims are dated within an interval of each other, whichever way the clock has moved between them. */
export function secondsToIncome(claims: readonly Instant[], interval: number, now: Instant): number {
  const length = interval * SECOND;
  const opens = claims
    .toSorted((a, b) => a - b)
    .reduce((at, claim) => (Math.abs(at - claim) < length ? claim + length : at), now);
  return secondsUntil(opens, now);
}

/** Its terms are each income as it was paid, which the audit adds up. */
export const incomePay: ExchangeKind<{ incomes: Pick<Income, 'key' | 'coins' | 'gems'>[] }> = { name: 'income' };

type Waited = Income & { readonly seconds: number };

async function incomesOf(work: Work, player: PlayerId): Promise<Waited[]> {
  const [catalogue, claims] = await Promise.all([
    readCatalogue(work, economy.incomes.stream),
    work.read(earners, player),
  ]);
  return activeEntries(catalogue)
    .map(({ definition }) => definition)
    .filter(({ role_id, coins, gems }) => role_id !== null && coins + gems > 0)
    .map((income) => ({
      ...income,
      seconds: secondsToIncome(claims.get(income.key) ?? [], income.interval, work.now),
    }));
}

function heldBy(incomes: readonly Waited[], roles: readonly string[]): Waited[] {
  return incomes.filter(({ role_id }) => role_id !== null && roles.includes(role_id));
}

function waitOf({ key, name, seconds }: Waited): economy.IncomeWait {
  return { key, name, seconds };
}

async function claim(
  work: Work,
  player: PlayerId,
  roles: readonly string[] | undefined,
): Promise<Answer<economy.IncomeClaim>> {
  const all = await incomesOf(work, player);
  if (!roles && all.length > 0) return refuse('roles_unknown', {});
  const held = heldBy(all, roles ?? []);
  if (held.length === 0) return refuse('no_income', { offered: all.slice(0, MAX_OFFERED).map(({ name }) => name) });
  const due = held.filter(({ seconds }) => seconds === 0);
  if (due.length === 0) return refuse('cooldown', { seconds: Math.min(...held.map(({ seconds }) => seconds)) });

  const incomes = due.map(({ key }) => key);
  (await work.load(earners, player)).append({ type: 'IncomeClaimed', at: work.now, incomes });
  const paid = due.map(({ key, name, interval, coins, gems }) => ({
    key,
    name,
    seconds: interval,
    goods: goodsOf({ coins, gems }),
  }));
  const goods = sumGoods(paid.flatMap((each) => each.goods));
  const terms = { incomes: due.map(({ key, coins, gems }) => ({ key, coins, gems })) };
  const exchange = work.open(incomePay, { gives: [{ player, goods }], terms });
  work.announce(economy.incomeClaimed, { exchange, player, goods, incomes });
  return done({ exchange, goods, paid, waiting: held.filter(({ seconds }) => seconds > 0).map(waitOf) });
}

export const incomeHandlers = [
  handle(economy.collect, (work) => claim(work, work.player, work.member?.worn)),
  handle(economy.collectFor, (work, { player, roles }) => claim(work, player, roles)),
  handle(economy.incomeWaits, async (work, { player, roles, ...paging }) => {
    const all = await incomesOf(work, player);
    return done(pageOf((roles ? heldBy(all, roles) : all.filter(({ seconds }) => seconds > 0)).map(waitOf), paging));
  }),
];
