import { done } from './decision';
import {
  type Exchange,
  type ExchangeDecided,
  type ExchangeEvent,
  type ExchangeKind,
  exchanges,
  type Holder,
  type Leg,
  type Memo,
  outcomeOf,
  type Quote,
  type Slip,
  type Transfer,
} from './exchange';
import { goodsSchema, keeperOf, sumGoods } from './goods';
import { type PlayerId, type ServiceName, SERVICES } from './ids';
import type { Service } from './service';
import type { Stream, Work } from './work';

type ExchangeStream = Stream<Exchange, ExchangeEvent>;

/** Takes in order, then home to decide, then gives in order, then home to close. */
export function nextStop({ gives, takes, refusal, home }: Slip): ServiceName {
  const leg = gives ? gives[0] : refusal ? undefined : takes[0];
  return leg?.service ?? home;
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
  stream.append({ type: 'ExchangeOpened', cause: kind.name, actor: work.actor, terms: quote.terms, takes, gives });
  const slip = { exchange: id, guild: work.guild, home: home.name, cause: kind.name, step: 0, takes, taken: [] };
  return travel(work, home, stream, { ...slip, players: playersOf([], [...takes, ...gives]) });
}

/** Handles an arriving slip. A repeated one decides nothing, and gets the slip that left the first time. */
export async function receiveSlip(work: Work, service: Service, slip: Slip): Promise<Slip | undefined> {
  const atHome = slip.home === service.name;
  const stream = await work.load(exchanges, slip.exchange, { likelyNew: !atHome });
  if (stream.state.closed || (atHome && !stream.state.opened)) return undefined;
  const recorded = stream.state.stops.get(slip.step);
  if (recorded) return recorded;

  const next = await travel(work, service, stream, slip);
  if (next) stream.append({ type: 'StopMade', step: slip.step, next });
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
    slip = { ...slip, step: slip.step + 1 };
  }
  return slip;
}

async function take(work: Work, service: Service, slip: Slip, leg: Leg): Promise<Slip> {
  const answer = await holderOf(service).take(work, leg, memoFor(slip, leg.player));
  if (answer.status === 'refused') return { ...slip, refusal: answer };
  return { ...slip, takes: slip.takes.slice(1), taken: [...slip.taken, { ...leg, goods: answer.data }] };
}

async function give(work: Work, service: Service, slip: Slip, leg: Leg): Promise<Slip> {
  const memo = memoFor(slip, leg.player);
  await holderOf(service).give(work, leg, slip.refusal ? { ...memo, cause: 'refund' } : memo);
  return { ...slip, gives: slip.gives?.slice(1) };
}

async function decide(work: Work, home: Service, stream: ExchangeStream, slip: Slip): Promise<Slip> {
  const { terms, gives: quoted = [] } = stream.state.opened ?? {};
  const deal = {
    id: slip.exchange,
    terms,
    taken: (player: PlayerId) => slip.taken.flatMap((leg) => (leg.player === player ? leg.goods : [])),
  };
  const answer = slip.refusal ?? (await kindOf(home, slip).decide?.(work, deal)) ?? done({ gives: quoted, result: {} });
  const event: ExchangeDecided =
    answer.status === 'refused'
      ? { type: 'ExchangeRefused', gives: legsOf(slip.taken, home.name), refusal: answer }
      : {
          type: 'ExchangeAccepted',
          gives: legsOf(answer.data.gives ?? quoted, home.name),
          result: answer.data.result ?? {},
        };
  stream.append(event);
  const refusal = answer.status === 'refused' ? answer : undefined;
  return { ...slip, takes: [], taken: [], gives: event.gives, refusal, players: playersOf(slip.players, event.gives) };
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
  const players = playersOf([], transfers);
  return [home, ...SERVICES.filter((service) => service !== home)].flatMap((service) =>
    players.flatMap((player) => {
      const lots = transfers.flatMap((transfer) => (transfer.player === player ? transfer.goods : []));
      const goods = sumGoods(lots.filter((lot) => keeperOf(lot.asset) === service));
      // A negative or fractional lot is a bug in a rule. Stopping it here keeps it out of every store.
      return goods.length > 0 ? [{ service, player, goods: goodsSchema.parse(goods) }] : [];
    }),
  );
}

function playersOf(known: readonly PlayerId[], transfers: readonly Transfer[]): PlayerId[] {
  return [...new Set([...known, ...transfers.map(({ player }) => player)])];
}

function memoFor({ exchange, cause, players }: Slip, player: PlayerId): Memo {
  const party = players.find((other) => other !== player);
  return party === undefined ? { exchange, cause } : { exchange, cause, party };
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
