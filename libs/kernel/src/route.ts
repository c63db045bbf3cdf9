import { replay } from './aggregate';
import type { Charged } from './allowance';
import { done } from './decision';
import {
  type ExchangeDecided,
  type ExchangeEvent,
  type Leg,
  type Memo,
  type Quote,
  type Settlement,
  type Slip,
  type Transfer,
} from './exchange';
import { type Exchange, exchanges, outcomeOf } from './exchange-stream';
import { flatMap } from './flat-map';
import { goodsSchema, keeperOf, sumGoods } from './goods';
import { type PlayerId, type ServiceName, SERVICES } from './ids';
import type { Holder, Service } from './service';
import { afterDecision, afterGive, afterTake, nextStop, playersOf, retrace, stopBetween } from './slip';
import type { ExchangeKind, Stream, Work } from './work';

type ExchangeStream = Pick<Stream<Exchange, ExchangeEvent>, 'state' | 'append'>;

/** Stands in for the stream during an exchange's first stops, which are then stored as one event. */
class Draft implements ExchangeStream {
  state = exchanges.initial;

  append(...events: readonly ExchangeEvent[]): void {
    this.state = replay(exchanges, events, this.state);
  }
}

/** Opens an exchange and makes its first stops. Returns the slip to send on, unless it closed without leaving home. */
export async function openExchange(
  work: Work,
  home: Service,
  id: string,
  kind: ExchangeKind,
  quote: Quote<unknown>,
): Promise<Slip | undefined> {
  const stream = await work.load(exchanges, id, { likelyNew: true });
  const takes = legsOf(quote.takes ?? [], home.name);
  const gives = legsOf(quote.gives ?? [], home.name);
  const { guild, actor } = work;
  const { terms } = quote;
  const cause = kind.name;
  const draft = new Draft();
  draft.append({ type: 'ExchangeOpened', cause, actor, terms, takes, gives });
  const players = playersOf([], takes.concat(gives));
  const first = {
    exchange: id,
    guild,
    home: home.name,
    cause,
    players,
    by: quote.by,
    step: 0,
    takes,
    taken: [],
    refusal: undefined,
    gives: undefined,
  };
  const next = await travel(work, home, draft, first);
  const { decided, closed } = draft.state;
  stream.append({ type: 'ExchangeOpened', cause, actor, terms, takes, gives, decided, closed: closed || undefined });
  return next;
}

/** Handles an arriving slip. A repeated one decides nothing, and gets the slip that left the first time. */
export async function receiveSlip(work: Work, service: Service, slip: Slip): Promise<Slip | undefined> {
  const atHome = slip.home === service.name;
  const stream = await work.load(exchanges, slip.exchange, { likelyNew: !atHome });
  if (stream.state.closed || (atHome && !stream.state.opened)) return undefined;
  const recorded = stream.state.stops.get(slip.step);
  if (recorded) return retrace(service.name, slip, recorded, stream.state.decided);

  const next = await travel(work, service, stream, slip);
  if (next) stream.append(stopBetween(slip, next));
  return next;
}

/** Makes every consecutive stop that lies in this service. */
async function travel(work: Work, service: Service, stream: ExchangeStream, arrived: Slip): Promise<Slip | undefined> {
  let slip = arrived;
  while (nextStop(slip) === service.name) {
    const [toGive] = slip.gives ?? [];
    const [toTake] = slip.refusal ? [] : slip.takes;
    if (toGive) slip = await give(work, service, slip, toGive);
    else if (slip.gives) return close(work, service, stream, slip);
    else if (toTake) slip = await take(work, service, slip, toTake);
    else slip = await decide(work, service, stream, slip);
  }
  return slip;
}

async function take(work: Work, service: Service, slip: Slip, leg: Leg): Promise<Slip> {
  return afterTake(slip, leg, await holderOf(service).take(work, leg, memoFor(slip, leg)));
}

async function give(work: Work, service: Service, slip: Slip, leg: Leg): Promise<Slip> {
  const memo = memoFor(slip, leg);
  await holderOf(service).give(work, leg, slip.refusal ? { ...memo, cause: 'refund' } : memo);
  return afterGive(slip);
}

async function decide(work: Work, home: Service, stream: ExchangeStream, slip: Slip): Promise<Slip> {
  const { terms, gives: quoted = [] } = stream.state.opened ?? {};
  const deal = {
    id: slip.exchange,
    cause: slip.cause,
    terms,
    taken: (player: PlayerId) => slip.taken.flatMap((leg) => (leg.player === player ? leg.goods : [])),
  };
  const answer = slip.refusal ?? (await kindOf(home, slip).decide?.(work, deal)) ?? done<Settlement>({});
  const event: ExchangeDecided =
    answer.status === 'refused'
      ? { type: 'ExchangeRefused', gives: legsOf(slip.taken, home.name), refusal: answer }
      : {
          type: 'ExchangeAccepted',
          gives: answer.data.gives ? legsOf(answer.data.gives, home.name) : quoted,
          result: answer.data.result ?? {},
        };
  stream.append(event);
  return afterDecision(slip, event);
}

async function close(work: Work, home: Service, stream: ExchangeStream, slip: Slip): Promise<undefined> {
  stream.append({ type: 'ExchangeClosed' });
  const outcome = outcomeOf(stream.state);
  if (outcome)
    await kindOf(home, slip).closed?.(work, { id: slip.exchange, terms: stream.state.opened?.terms, outcome });
  return undefined;
}

/** One leg for each service and player, home's first so that they share its transaction. */
function legsOf(transfers: readonly Transfer[], home: ServiceName): Leg[] {
  if (transfers.length === 0) return [];
  const legs: Leg[] = [];
  for (const player of playersOf([], transfers)) {
    const lots = flatMap(transfers, (transfer) => (transfer.player === player ? transfer.goods : []));
    // A negative or fractional lot is a bug in a rule. Stopping it here keeps it out of every store.
    for (const lot of goodsSchema.parse(sumGoods(lots))) {
      const service = keeperOf(lot.asset);
      const leg = legs.find((known) => known.player === player && known.service === service);
      if (leg) leg.goods.push(lot);
      else legs.push({ service, player, goods: [lot] });
    }
  }
  for (const { player, goods, charges } of transfers) {
    if (!charges) continue;
    const leg = legs.find(
      (each) => each.player === player && goods.some(({ asset }) => keeperOf(asset) === each.service),
    );
    if (leg) leg.charges = [...(leg.charges ?? []), ...charges];
  }
  const placeOf = ({ service }: Leg): number => (service === home ? -1 : SERVICES.indexOf(service));
  return legs.length > 1 ? legs.sort((a, b) => placeOf(a) - placeOf(b)) : legs;
}

function memoFor({ exchange, cause, players, by }: Slip, { player, charges }: Leg): Memo & Charged {
  const party = players.find((other) => other !== player);
  const memo = party === undefined ? { exchange, cause } : { exchange, cause, party };
  const signed = by === undefined ? memo : { ...memo, by };
  return charges ? { ...signed, charges } : signed;
}

function holderOf(service: Service): Holder {
  if (!service.holder) throw new Error(`${service.name} holds no goods`);
  return service.holder;
}

function kindOf(home: Service, { cause }: Slip): ExchangeKind {
  const kind = home.exchanges.find(({ name }) => name === cause);
  if (!kind) throw new Error(`${home.name} does not list the exchange "${cause}"`);
  return kind;
}
