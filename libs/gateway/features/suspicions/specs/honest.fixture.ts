import { DAY, type Goods, HOUR, type Instant, MINUTE, SECOND } from '@fragua/kernel';
import { type Bout, coins, NOW, repeat, type Resident, type Town, type Ware, WEEK_AGO } from './town.fixture';

const PAST_DAYS = 30;

export interface Honest {
  readonly everyone: Resident[];
  readonly veterans: Resident[];
  readonly newcomers: Resident[];
}

/** At any hour, at the same hour, or seconds after the day begins. */
export function claimDailies(town: Town, who: Resident, diligence: number, since: Instant = who.joined): void {
  const { random } = town;
  const [hour, looseness] = [random.between(6, 22) * HOUR, town.around(5 * MINUTE, 1)];
  const timeOfDay = town.one([
    (): number => random.between(0, DAY),
    (): number => hour + random.between(-looseness, looseness),
    (): number => hour + random.between(-looseness, looseness),
    (): number => town.around(5 * SECOND, 0.8),
  ]);
  let streak = 0;
  for (let day = NOW - PAST_DAYS * DAY; day < NOW; day += DAY) {
    const at = day + timeOfDay();
    if (at >= since && random.chance(diligence)) town.daily(who, at, ++streak);
    else streak = 0;
  }
}

export function playCasually(town: Town, who: Resident, sittings: number): void {
  repeat(sittings, () => {
    let at = town.when(who);
    const activity = town.one(['fight', 'fight', 'gather'] as const);
    const cooldown = (activity === 'fight' ? 10 : 60) * SECOND;
    repeat(town.random.int(2, 14), () => town.act(who, activity, (at += cooldown + town.around(25 * SECOND, 0.9))));
  });
}

/** Clicks as the cooldown ends, for hours. One in five mashes the button instead, which is more even but tires sooner. */
function grind(town: Town, who: Resident): void {
  const { random } = town;
  const activity = town.one(['fight', 'gather', 'gather', 'gather'] as const);
  const cooldown = (activity === 'fight' ? 20 : town.one([30, 60, 60, 300])) * SECOND;
  const mashes = random.chance(0.2);
  const [reaction, unevenness] = [random.between(0.8, 6) * SECOND, random.between(0.4, 1)];
  const [lapses, hour] = [random.between(0.02, 0.15), random.between(0, 12) * HOUR];
  for (let day = WEEK_AGO; day < NOW; day += DAY) {
    if (day < who.joined || random.chance(0.3)) continue;
    const isMarathon = !mashes && random.chance(0.05);
    const length = isMarathon ? random.between(5, 11) * HOUR : town.around((mashes ? 25 : 60) * MINUTE, 0.5);
    const start = day + hour + random.between(0, HOUR);
    for (let at = start, meal = start + town.around(3 * HOUR, 0.3); at < start + length;) {
      town.act(who, activity, at);
      at += cooldown + (mashes ? random.between(0.1, 1.2) * SECOND : town.around(reaction, unevenness));
      if (random.chance(lapses)) at += town.around(45 * SECOND, 1.1);
      if (at > meal) [at, meal] = [at + town.around(25 * MINUTE, 0.6), at + town.around(3 * HOUR, 0.3)];
    }
  }
}

export function honestBout(town: Town, secondsPerRound: number, temper: number, stake: number = 0): Bout {
  const { random } = town;
  const pace = town.around(secondsPerRound, 0.25);
  if (random.chance(temper))
    return { rounds: random.int(1, 4), secondsPerRound: pace, reason: town.one(['surrender', 'timeouts']), stake };
  const reason = random.chance(0.4) ? 'surrender' : 'leader_fell';
  return { rounds: random.int(5, 14), secondsPerRound: pace, reason, stake };
}

function duel(town: Town, { everyone, veterans, newcomers }: Honest): void {
  const { random } = town;
  // Friends: some evenly matched and some not, some quick, and some who give up on a bad hand.
  repeat(30, () => {
    const [one, other] = [town.one(everyone), town.one(everyone)];
    const [skill, pace, temper] = [random.between(0.5, 0.97), town.around(60, 0.5), random.between(0, 0.3)];
    const stake = town.one([0, 0, 20, 100]);
    repeat(random.int(2, 7), () => {
      let at = town.when(one, other);
      repeat(random.int(2, 7), () => {
        const [winner, loser] = random.chance(skill) ? [one, other] : [other, one];
        at = town.duel(winner, loser, honestBout(town, pace, temper, stake), at);
      });
    });
  });
  repeat(400, () => {
    const [one, other] = [town.one(everyone), town.one(everyone)];
    town.duel(one, other, honestBout(town, town.around(75, 0.4), 0.12), town.when(one, other));
  });
  const shark = town.one(veterans);
  for (const prey of town.some(newcomers, 15)) {
    const [winner, loser] = random.chance(0.85) ? [shark, prey] : [prey, shark];
    const stake = prey.purse * random.between(0.05, 0.6);
    town.duel(winner, loser, honestBout(town, 70, 0.15, stake), town.when(prey));
  }
}

/** About that many coins' worth of something that costs no more. */
export function goodsFor(town: Town, amount: number, at: Instant): Goods {
  const affordable = town.wares.filter((ware) => ware.priceAt(at) <= amount);
  const ware = town.one(affordable.length > 0 ? affordable : town.wares.slice(0, 1));
  return [{ asset: ware.item, quantity: Math.max(1, Math.round(amount / ware.priceAt(at))) }];
}

function deal(town: Town, { everyone, veterans, newcomers }: Honest): void {
  const { random } = town;
  const [patron, trader, host] = [town.one(veterans), town.one(veterans), town.one(veterans)];
  for (const newcomer of town.some(newcomers, 50)) {
    const at = town.when(newcomer);
    if (random.chance(0.5)) town.pay(patron, newcomer, town.around(300, 0.6), at);
    else town.give(patron, newcomer, goodsFor(town, 300, at), at);
  }
  // The trader takes up to all that they have, at a mark-up, and now and then for something that the log does not show.
  for (const customer of town.some(newcomers, 45)) {
    const [at, amount] = [town.when(customer), Math.max(20, customer.purse * random.between(0.2, 1))];
    const goods = goodsFor(town, amount / random.between(1, 2.5), at);
    if (random.chance(0.3)) town.trade(customer, trader, coins(amount), goods, at);
    else {
      town.pay(customer, trader, amount, at);
      if (random.chance(0.85)) town.give(trader, customer, goods, at + town.around(2 * MINUTE, 1));
    }
  }
  for (const entrant of town.some(everyone, 90).filter((who) => who !== host && who.purse >= 50))
    town.pay(entrant, host, 50, town.when(entrant));
  // Friends who join together pool their coins, and whoever quits leaves all to somebody.
  repeat(6, () => {
    const keeper = town.one(newcomers);
    for (const friend of town.some(newcomers, random.int(1, 3)).filter((who) => who !== keeper))
      town.pay(friend, keeper, friend.purse * random.between(0.3, 1), town.when(friend, keeper));
  });
  repeat(500, (n) => {
    const [from, to] = [town.one(everyone), town.one(everyone)];
    const [at, amount] = [town.when(from, to), from.purse * (n < 20 ? 1 : random.between(0.02, 0.3))];
    if (from === to) return;
    if (random.chance(0.6)) town.pay(from, to, amount, at);
    else town.give(from, to, goodsFor(town, amount, at), at);
  });
}

/** Prices drift, one crashes and one soars. An item's `value` may be missing or far under its price. */
function stock(town: Town): void {
  const { random } = town;
  repeat(30, (n) => {
    const [base, drift] = [n === 0 ? 4 : 5 + town.around(60, 1.3), town.around(1, 0.4)];
    const [shock, shockAt] = [[1, 1, 1, 1 / 6, 1, 5][n] ?? 1, town.when()];
    town.wares.push({
      item: `item:ware_${n}`,
      value: random.chance(0.2) ? 0 : Math.ceil(base * town.around(0.5, 0.8)),
      priceAt: (at) => base * drift ** ((at - NOW) / (PAST_DAYS * DAY)) * (at > shockAt ? shock : 1),
    });
  });
}

function market(town: Town, { everyone, veterans }: Honest): void {
  const { random, wares } = town;
  const [merchants, hunters] = [town.some(veterans, 12), town.some(veterans, 4)];
  const wanted = (): Ware => random.weighted(wares, (ware) => 1 / (1 + wares.indexOf(ware)) ** 1.3) ?? town.one(wares);
  const lotOf = (price: number): number => Math.max(1, Math.round(town.around(150, 0.9) / price));
  repeat(4000, (n) => {
    const isPast = n % 2 === 0;
    const crowd = isPast ? veterans : everyone;
    const [seller, buyer] = [town.one(random.chance(0.4) ? merchants : crowd), town.one(crowd)];
    const at = isPast ? random.between(NOW - PAST_DAYS * DAY, WEEK_AGO) : town.when(seller, buyer);
    const ware = wanted();
    const [fair, luck] = [town.around(ware.priceAt(at), 0.25), random.next()];
    // A digit dropped, or two, or the quantity typed as the price. A digit too many seldom finds a buyer.
    const slip = town.one([fair / 10, fair / 10, fair / 10, fair / 100, 1]);
    if (luck < 0.01) town.sell(seller, town.one(hunters), ware, lotOf(fair), slip, at);
    else if (luck < 0.06) town.sell(seller, town.one(hunters), ware, lotOf(fair), fair * random.between(0.2, 0.6), at);
    else if (luck < 0.062) town.sell(seller, buyer, ware, 1, fair * 10, at);
    else if (luck < 0.08) town.sell(seller, buyer, ware, lotOf(fair), fair * random.between(1.5, 3.5), at);
    else town.sell(seller, buyer, ware, lotOf(fair), fair, at);
  });
  repeat(4, () => {
    const [leaver, hunter, at] = [town.one(veterans), town.one(hunters), town.when()];
    town.some(wares, 6).forEach((ware, n) => {
      const price = ware.priceAt(at);
      town.sell(leaver, hunter, ware, lotOf(price), price * random.between(0.1, 0.4), at + n * MINUTE);
    });
  });
}

/** 400 veterans, of whom 40 are back after a long time away, and 100 newcomers, a third of them new to Discord too. */
export function settle(town: Town): Honest {
  const { random } = town;
  stock(town);
  const veterans = repeat(400, () => town.join(random.between(PAST_DAYS, 300), random.between(1, 2000)));
  const newcomers = repeat(100, (n) => town.join(random.between(0.5, 14), random.between(0, n % 3 ? 2000 : 20)));
  const honest = { everyone: [...veterans, ...newcomers], veterans, newcomers };
  honest.everyone.forEach((who, n) => {
    const diligence = random.chance(0.3) ? 1 : random.between(0.2, 0.95);
    claimDailies(town, who, diligence, n < 40 ? town.when() : who.joined);
    playCasually(town, who, Math.floor(town.around(2.5, 0.8)));
  });
  for (const who of town.some(honest.everyone, 50)) grind(town, who);
  duel(town, honest);
  deal(town, honest);
  market(town, honest);
  return honest;
}
