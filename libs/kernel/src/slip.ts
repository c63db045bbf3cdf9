import { type Answer, done } from './decision';
import type { ExchangeDecided, Leg, Slip, StopMade, Transfer } from './exchange';
import type { Goods } from './goods';
import type { PlayerId, ServiceName } from './ids';

/** Takes in order, then home to decide, then gives in order, then home to close. */
export function nextStop({ gives, takes, refusal, home }: Slip): ServiceName {
  const leg = gives ? gives[0] : refusal ? undefined : takes[0];
  return leg?.service ?? home;
}

export function afterTake(slip: Slip, leg: Leg, answer: Answer<Goods>): Slip {
  if (answer.status === 'refused') return onward(slip, { refusal: answer });
  return onward(slip, { takes: slip.takes.slice(1), taken: [...slip.taken, { ...leg, goods: answer.data }] });
}

export function afterGive(slip: Slip): Slip {
  return onward(slip, { gives: slip.gives?.slice(1) });
}

export function afterDecision(slip: Slip, decided: ExchangeDecided): Slip {
  const { gives } = decided;
  const refusal = decided.type === 'ExchangeRefused' ? decided.refusal : undefined;
  return onward(slip, { takes: [], taken: [], gives, refusal, players: playersOf(slip.players, gives) });
}

/** Gives cannot fail and a decision has its own event, so only takes have anything to record. Home's precede any stop. */
export function stopBetween(arrived: Slip, left: Slip): StopMade {
  const stop = { type: 'StopMade', step: arrived.step, cause: arrived.cause } as const;
  return left.gives ? stop : { ...stop, taken: left.taken.slice(arrived.taken.length), refusal: left.refusal };
}

/** The slip that left a stop, from a copy of the one that arrived there. */
export function retrace(service: ServiceName, arrived: Slip, stop: StopMade, decided?: ExchangeDecided): Slip {
  let slip = arrived;
  while (nextStop(slip) === service) {
    const [leg] = slip.refusal ? [] : slip.takes;
    const taken = leg && stop.taken?.find((each) => each.service === service && each.player === leg.player);
    const answer = taken ? done(taken.goods) : stop.refusal;
    if (slip.gives?.length) slip = afterGive(slip);
    else if (leg && answer) slip = afterTake(slip, leg, answer);
    else if (!leg && !slip.gives && decided) slip = afterDecision(slip, decided);
    else throw new Error(`step ${arrived.step} of the exchange ${slip.exchange} was made for another slip`);
  }
  return slip;
}

/** The slip one step on. */
function onward(slip: Slip, changes: Partial<Pick<Slip, 'players' | 'takes' | 'taken' | 'refusal' | 'gives'>>): Slip {
  const { exchange, guild, home, cause, by, step } = slip;
  const {
    players = slip.players,
    takes = slip.takes,
    taken = slip.taken,
    refusal = slip.refusal,
    gives = slip.gives,
  } = changes;
  return { exchange, guild, home, cause, players, by, step: step + 1, takes, taken, refusal, gives };
}

export function playersOf(known: readonly PlayerId[], transfers: readonly Transfer[]): PlayerId[] {
  const players = known.slice();
  for (const { player } of transfers) if (!players.includes(player)) players.push(player);
  return players;
}
