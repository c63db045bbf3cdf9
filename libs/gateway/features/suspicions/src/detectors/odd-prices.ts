import { MINUTE, type PlayerId } from '@fragua/kernel';
import { MAX_EVIDENCE, type OddPrices, type OddSale } from '../report';
import { addTo, spanOf, sum } from '../statistics';
import type { Scene } from './scene';

/** How many times above or below the usual price is far off. An item's value says less of its price than sales do. */
const FAR = { sales: 4, value: 10 } as const;
/** Sales that are closer than this are one occasion, such as a clearance that one buyer empties. */
const OCCASION = 30 * MINUTE;

/**
 * Any of these makes a finding. `days` is what it moved, in days of a usual income. A seller may drop a digit, whereas
 * a buyer sees the total, so paying too much takes less than charging too little.
 */
const RULES: readonly { side: 'dear' | 'either'; times: number; occasions: number; days: number }[] = [
  { side: 'either', times: 1, occasions: 3, days: 10 },
  { side: 'dear', times: 1, occasions: 2, days: 5 },
  { side: 'dear', times: 20, occasions: 1, days: 5 },
  { side: 'dear', times: 6, occasions: 1, days: 20 },
  { side: 'either', times: 50, occasions: 1, days: 30 },
];

function timesOff({ price, usual }: OddSale): number {
  return Math.max(price / usual, usual / price);
}

function moved({ price, usual, quantity }: OddSale): number {
  return Math.abs(price - usual) * quantity;
}

function gainerAndLoser({ price, usual, seller, buyer }: OddSale): [PlayerId, PlayerId] {
  return price > usual ? [seller, buyer] : [buyer, seller];
}

function occasionsOf(sales: readonly OddSale[]): number {
  let [occasions, began] = [0, -Infinity];
  for (const at of Float64Array.from(sales, (sale) => sale.at).sort())
    if (at - began >= OCCASION) [occasions, began] = [occasions + 1, at];
  return occasions;
}

/** Pairs between whom the market moved much, in one direction, at prices that nobody else pays. */
export async function oddPrices({ seen, prices, pace, counts }: Scene): Promise<OddPrices[]> {
  const byPair = new Map<string, OddSale[]>();
  for (const sales of seen.sales.values())
    for (const sale of sales) {
      await pace.betweenParts();
      const { item, at, seller, buyer } = sale;
      const usual = counts(at, seller, buyer) ? prices.at(item, at, [seller, buyer]) : undefined;
      const odd = usual && { ...sale, ...usual };
      if (odd && timesOff(odd) >= FAR[odd.basis]) addTo(byPair, gainerAndLoser(odd).join(' '), odd);
    }

  const income = seen.dailyIncome();
  const found: OddPrices[] = [];
  for (const sales of byPair.values()) {
    await pace.betweenParts();
    const isFinding = RULES.some(({ side, times, occasions, days }) => {
      const fitting = sales.filter((sale) => timesOff(sale) >= times && (side === 'either' || sale.price > sale.usual));
      return sum(fitting.map(moved)) >= days * income && occasionsOf(fitting) >= occasions;
    });
    const [largest] = isFinding ? sales.sort((a, b) => moved(b) - moved(a)) : [];
    if (!largest) continue;
    found.push({
      kind: 'prices',
      suspects: gainerAndLoser(largest),
      count: sales.length,
      worth: sum(sales.map(moved)),
      sales: sales.slice(0, MAX_EVIDENCE),
      ...spanOf(sales),
    });
  }
  return found.sort((a, b) => b.worth - a.worth);
}
