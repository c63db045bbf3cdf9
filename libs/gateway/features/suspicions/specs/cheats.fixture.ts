import { DAY, HOUR, MINUTE, SECOND } from '@fragua/kernel';
import { claimDailies, goodsFor, type Honest, honestBout, playCasually } from './honest.fixture';
import { coins, NOW, repeat, type Resident, type Town, WEEK_AGO } from './town.fixture';

export interface Cheat {
  readonly kind: 'funnel' | 'wins' | 'prices' | 'machine';
  readonly style: string;
  /** Who gains. */
  readonly culprit: Resident;
}

/** Every cheat also lives as anyone does. */
function blendIn(town: Town, { everyone }: Honest): Resident {
  const who = town.join(town.random.between(35, 200), town.random.between(100, 2000));
  claimDailies(town, who, town.random.between(0.6, 1));
  playCasually(town, who, town.random.int(2, 8));
  repeat(3, () => {
    const [other, ware] = [town.one(everyone), town.one(town.wares)];
    const at = town.when(other);
    town.sell(who, other, ware, 1, town.around(ware.priceAt(at), 0.25), at);
    town.duel(other, who, honestBout(town, 70, 0.1), town.when(other));
  });
  return who;
}

/** Its accounts play a little, keep some of it, and send the rest in uneven parts. Bought ones are old on Discord. */
function funnel(town: Town, honest: Honest, style: 'payments' | 'disguised' | 'mixed'): Cheat {
  const { random } = town;
  const culprit = blendIn(town, honest);
  const trinket = town.one(town.wares.toSorted((a, b) => a.priceAt(NOW) - b.priceAt(NOW)).slice(0, 3));
  const ways = {
    pay: (alt, amount, at) => town.pay(alt, culprit, amount, at),
    give: (alt, amount, at) => town.give(alt, culprit, goodsFor(town, amount, at), at),
    trade: (alt, amount, at) => town.trade(alt, culprit, coins(amount), [{ asset: trinket.item, quantity: 1 }], at),
    market: (alt, amount, at) => town.sell(culprit, alt, trinket, 1, amount, at),
    stake: (alt, amount, at) => void town.duel(culprit, alt, honestBout(town, 40, 0.5, amount), at),
  } satisfies Record<string, (alt: Resident, amount: number, at: number) => void>;
  const used = { payments: [ways.pay], disguised: [ways.trade, ways.market, ways.stake], mixed: Object.values(ways) };
  const areBought = random.chance(0.4);
  repeat(random.int(5, 14), () => {
    const alt = town.join(random.between(2, 13), areBought ? random.between(200, 1500) : random.between(0, 10));
    claimDailies(town, alt, 0.9);
    playCasually(town, alt, random.int(0, 3));
    const [parts, sent] = [random.int(1, 4), alt.purse * random.between(0.55, 0.98)];
    repeat(parts, () => town.one(used[style])(alt, (sent / parts) * random.between(0.75, 1.25), town.when(alt)));
  });
  if (random.chance(0.5)) for (const customer of town.some(honest.newcomers, 2)) ways.pay(customer, 20, NOW - HOUR);
  return { kind: 'funnel', style, culprit };
}

/** They play a real duel now and then. The careful ones pass turns until a duel is long enough to count. */
function wins(town: Town, honest: Honest, style: 'surrenders' | 'passes turns' | 'takes turns'): Cheat {
  const { random } = town;
  const [culprit, partner] = [blendIn(town, honest), blendIn(town, honest)];
  const passing = random.between(5, 14);
  let turn = 0;
  repeat(random.int(3, 5), () => {
    let at = town.when();
    repeat(random.int(2, 5), () => {
      const isReal = random.chance(0.15);
      const swaps = isReal ? random.chance(0.5) : style === 'takes turns' && turn++ % 2 === 1;
      const thrown =
        style === 'surrenders'
          ? ({ rounds: random.int(1, 3), secondsPerRound: town.around(25, 0.5), reason: 'surrender' } as const)
          : ({
              rounds: random.int(4, 8),
              secondsPerRound: town.around(passing, 0.25),
              reason: town.one(['surrender', 'leader_fell'] as const),
            } as const);
      const bout = isReal ? honestBout(town, 60, 0.1) : thrown;
      at = town.duel(swaps ? partner : culprit, swaps ? culprit : partner, bout, at);
    });
  });
  return { kind: 'wins', style, culprit };
}

/** Two old accounts move a few thousand coins' worth, among sales to each other at fair prices. */
function prices(town: Town, honest: Honest, style: 'dear' | 'cheap'): Cheat {
  const { random } = town;
  const [culprit, partner] = [blendIn(town, honest), blendIn(town, honest)];
  const [total, parts] = [random.between(2000, 9000), style === 'dear' ? random.int(1, 5) : random.int(3, 6)];
  repeat(parts, () => {
    const [at, times] = [town.when(), 4 + town.around(10, 0.7)];
    const unit = total / parts / (style === 'dear' ? times : 1);
    const fitting = town.wares.filter((each) => each.priceAt(at) <= unit);
    const ware = town.one(fitting.length > 0 ? fitting : town.wares);
    const fair = ware.priceAt(at);
    const quantity = Math.max(1, Math.round(unit / fair));
    if (style === 'dear') town.sell(culprit, partner, ware, quantity, fair * times, at);
    else town.sell(partner, culprit, ware, quantity, fair / times, at);
    if (random.chance(0.5)) town.sell(culprit, partner, ware, 1, town.around(fair, 0.2), town.when());
  });
  return { kind: 'prices', style, culprit };
}

/** A script suffers lag and misses a beat now and then. All but the macro add random waits of their own. */
function machine(town: Town, honest: Honest, style: 'macro' | 'random waits' | 'all night'): Cheat {
  const { random } = town;
  const culprit = blendIn(town, honest);
  const activity = town.one(['fight', 'gather'] as const);
  const { runs, hours, beat, jitter } = {
    macro: { runs: random.int(2, 5), hours: [1, 3], beat: town.one([31, 62]), jitter: random.between(0, 0.8) },
    'random waits': { runs: random.int(2, 4), hours: [4, 9], beat: 61, jitter: random.between(4, 25) },
    'all night': { runs: 1, hours: [26, 70], beat: 65, jitter: random.between(60, 400) },
  }[style];
  for (const day of town.some([0, 1, 2, 3, 4].slice(0, Math.max(runs, 3)), runs)) {
    let at = WEEK_AGO + day * DAY + random.between(0, 12) * HOUR;
    for (const end = at + random.between(hours[0] ?? 0, hours[1] ?? 0) * HOUR; at < end;) {
      if (!random.chance(0.02)) town.act(culprit, activity, at + town.around(0.12 * SECOND, 0.6));
      at += (beat + random.between(0, jitter)) * SECOND + (random.chance(0.002) ? town.around(5 * MINUTE, 0.5) : 0);
    }
  }
  return { kind: 'machine', style, culprit };
}

export function plant(town: Town, honest: Honest): Cheat[] {
  const winStyles = town.some(['surrenders', 'passes turns', 'takes turns'] as const, 2);
  return [
    ...(['payments', 'disguised', 'mixed'] as const).map((style) => funnel(town, honest, style)),
    ...winStyles.map((style) => wins(town, honest, style)),
    ...(['dear', 'cheap'] as const).map((style) => prices(town, honest, style)),
    ...(['macro', 'random waits', 'all night'] as const).map((style) => machine(town, honest, style)),
  ];
}
