import type { Instant, PlayerId } from '@fragua/kernel';
import { moneyIn } from '../observations';
import { type Feeder, type Funnel, MAX_EVIDENCE, type Way, WAYS } from '../report';
import { addTo, sum } from '../statistics';
import type { Scene } from './scene';

const FEWEST_FEEDERS = 4;
/** With fewer, they must also be most of the new accounts that sent anything: some of a trader's customers overspend. */
const MANY_FEEDERS = 10;
/** Whoever gets back this share of what they sent has bought something, if dearly. */
const FAIR_RETURN = 1 / 3;
/** Of all that an account had. */
const LARGE_SHARE = 0.4;
const MOST = 1 / 2;

/** All that went from one player to another. */
interface Flow {
  readonly from: PlayerId;
  readonly to: PlayerId;
  readonly ways: Way[];
  worth: number;
  money: number;
  transfers: number;
  first: Instant;
  last: Instant;
}

class Flows {
  readonly into = new Map<PlayerId, Flow[]>();
  readonly outOf = new Map<PlayerId, Flow[]>();
  readonly moneyReceived = new Map<PlayerId, number>();
  private readonly byEnds = new Map<string, Flow>();

  add(from: PlayerId, to: PlayerId, way: Way, worth: number, money: number, at: Instant): void {
    let flow = this.byEnds.get(`${from} ${to}`);
    if (!flow) {
      flow = { from, to, ways: [], worth: 0, money: 0, transfers: 0, first: at, last: at };
      this.byEnds.set(`${from} ${to}`, flow);
      addTo(this.into, to, flow);
      addTo(this.outOf, from, flow);
    }
    if (!flow.ways.includes(way)) flow.ways.push(way);
    flow.worth += worth;
    flow.money += money;
    flow.transfers++;
    [flow.first, flow.last] = [Math.min(flow.first, at), Math.max(flow.last, at)];
    this.moneyReceived.set(to, (this.moneyReceived.get(to) ?? 0) + money);
  }

  /** What it moved for nothing: 0 if enough came back. */
  givenAway({ from, to, worth }: Flow): number {
    const returned = this.byEnds.get(`${to} ${from}`)?.worth ?? 0;
    return returned < FAIR_RETURN * worth ? worth - returned : 0;
  }
}

async function flowsOf({ seen, prices, pace, counts }: Scene): Promise<Flows> {
  const flows = new Flows();
  for (const { from, to, way, goods, at } of seen.transfers) {
    if (counts(at, from, to)) flows.add(from, to, way, prices.worthOf(goods, at, [from, to]), moneyIn(goods), at);
    await pace.betweenParts();
  }
  return flows;
}

/** The sender of a flow, if the account is new. */
function newSender({ seen, newness }: Scene, flows: Flows, flow: Flow): Feeder | undefined {
  const { from: player, transfers, first, last } = flow;
  const { youngAccount, newToGame } = newness(player, first);
  if (!youngAccount && !newToGame) return undefined;
  const money =
    (seen.earnings.get(player)?.money ?? 0) + (seen.grants.get(player) ?? 0) + (flows.moneyReceived.get(player) ?? 0);
  // The log does not tell all that a player has, such as coins for chatting, but they had at least what they sent.
  const had = Math.max(money, flow.money) + flow.worth - flow.money;
  const worth = flows.givenAway(flow);
  const ways = WAYS.filter((way) => flow.ways.includes(way));
  return { player, youngAccount, newToGame, worth, share: worth / had, transfers, ways, first, last };
}

function onwardOf(flows: Flows, collector: PlayerId, collected: number, since: Instant): Funnel['onward'] {
  const [largest] = (flows.outOf.get(collector) ?? [])
    .filter((flow) => flow.last >= since && flows.givenAway(flow) >= MOST * collected)
    .map((flow) => ({ player: flow.to, worth: flows.givenAway(flow) }))
    .sort((a, b) => b.worth - a.worth);
  return largest ?? null;
}

/** Players to whom many new accounts sent much of what they had, for little or nothing. Lists all the feeders. */
export async function funnels(scene: Scene): Promise<Funnel[]> {
  const flows = await flowsOf(scene);
  const found: Funnel[] = [];
  for (const [collector, inflows] of flows.into) {
    const senders: Feeder[] = [];
    for (const flow of inflows) {
      const sender = newSender(scene, flows, flow);
      if (sender) senders.push(sender);
      await scene.pace.betweenParts();
    }
    const feeders = senders.filter(({ share }) => share >= LARGE_SHARE).sort((a, b) => b.worth - a.worth);
    const count = feeders.length;
    if (count < FEWEST_FEEDERS || (count < MANY_FEEDERS && count < MOST * senders.length)) continue;
    const worth = sum(feeders.map((feeder) => feeder.worth));
    const first = feeders.reduce((least, feeder) => Math.min(least, feeder.first), Infinity);
    const last = feeders.reduce((most, feeder) => Math.max(most, feeder.last), -Infinity);
    const onward = onwardOf(flows, collector, worth, first);
    found.push({ kind: 'funnel', suspects: [collector], count, worth, feeders, onward, first, last });
  }
  return found.sort((a, b) => b.worth - a.worth);
}

export function withLargestFeeders(funnel: Funnel): Funnel {
  return { ...funnel, feeders: funnel.feeders.slice(0, MAX_EVIDENCE) };
}
