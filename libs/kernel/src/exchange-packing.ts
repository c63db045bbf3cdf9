import type { ExchangeOpened, Leg } from './exchange';
import { type Goods, keeperOf } from './goods';
import type { PlayerId } from './ids';
import { isRecord, isSame, packGoods, type Packing, unpackGoods } from './packing';

/** `ExchangeOpened` as it is stored. What is left out is empty, or the act of `player`. */
interface PackedOpening extends Partial<Omit<ExchangeOpened, 'takes' | 'gives'>> {
  /** Whose goods the first leg moves. */
  readonly player?: PlayerId;
  /** Legs, or quantities by asset if they are all `player`'s and hold no more than that. */
  readonly takes?: unknown;
  readonly gives?: unknown;
  /** The result, in place of a decision to give just what was quoted. */
  readonly accepted?: Record<string, unknown>;
  /** The terms that are left out because they repeat something else. */
  readonly echoes?: readonly Echo[];
}

type Echo = 'player' | 'paid' | 'received' | 'goods';

function goodsIn(legs: readonly Leg[]): Goods {
  return legs.length === 1 && legs[0] ? legs[0].goods : legs.flatMap(({ goods }) => goods);
}

/** What a term of each of these names usually repeats. */
function echoesOf(player: PlayerId | undefined, takes: readonly Leg[], gives: readonly Leg[]): Record<Echo, unknown> {
  const given = goodsIn(gives);
  return { player, paid: goodsIn(takes), received: given, goods: given };
}

function unpackLegs(stored: unknown, player: PlayerId = ''): Leg[] {
  if (Array.isArray(stored)) return stored as Leg[];
  const legs: Leg[] = [];
  for (const lot of unpackGoods(stored ?? [])) {
    const [service, last] = [keeperOf(lot.asset), legs.at(-1)];
    if (last?.service === service) last.goods.push(lot);
    else legs.push({ service, player, goods: [lot] });
  }
  return legs;
}

function packLegs(legs: readonly Leg[], player: PlayerId | undefined): unknown {
  if (legs.length === 0) return undefined;
  const quantities = packGoods(goodsIn(legs));
  return isSame(unpackLegs(quantities, player), legs) ? quantities : legs;
}

function packTerms(terms: unknown, echoed: Record<string, unknown>): { terms?: unknown; echoes?: string[] } {
  if (!isRecord(terms)) return { terms: terms ?? undefined };
  const own: Record<string, unknown> = { ...terms };
  const echoes = Object.keys(echoed).filter((name) => own[name] !== undefined && isSame(own[name], echoed[name]));
  for (const name of echoes) own[name] = undefined;
  return { terms: own, echoes: echoes.length > 0 ? echoes : undefined };
}

/** Most exchanges move one player's goods as quoted, so the long form names the player and the goods several times. */
export const packedOpening: Packing<ExchangeOpened> = {
  pack({ actor, terms, takes, gives, decided, ...rest }) {
    const player = (takes[0] ?? gives[0])?.player;
    const isAsQuoted = decided?.type === 'ExchangeAccepted' && isSame(decided.gives, gives);
    return {
      ...rest,
      player,
      actor: isSame(actor, { role: 'player', player }) ? undefined : actor,
      ...packTerms(terms, echoesOf(player, takes, gives)),
      takes: packLegs(takes, player),
      gives: packLegs(gives, player),
      accepted: isAsQuoted ? decided.result : undefined,
      decided: isAsQuoted ? undefined : decided,
    };
  },

  unpack(stored) {
    const { player, actor, terms = null, echoes, accepted, ...rest } = stored as PackedOpening & { cause: string };
    const [takes, gives] = [unpackLegs(rest.takes, player), unpackLegs(rest.gives, player)];
    const echoed = echoesOf(player, takes, gives);
    return {
      ...rest,
      type: 'ExchangeOpened',
      actor: actor ?? { role: 'player', player },
      terms: echoes ? Object.assign({}, terms, ...echoes.map((name) => ({ [name]: echoed[name] }))) : terms,
      takes,
      gives,
      ...(accepted && { decided: { type: 'ExchangeAccepted', gives, result: accepted } }),
    };
  },
};
