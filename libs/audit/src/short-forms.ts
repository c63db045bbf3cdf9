/* The audit's own reading of the short forms in which events are stored. What it does not know, it leaves for a schema to reject. */

type Fields = Record<string, unknown>;

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Goods without wear may be stored as quantities by asset. */
export function longLots(goods: unknown): unknown {
  return isRecord(goods) ? Object.entries(goods).map(([asset, quantity]) => ({ asset, quantity })) : goods;
}

function lotsIn(legs: unknown): unknown[] {
  return Array.isArray(legs) ? legs.flatMap((leg: unknown) => (isRecord(leg) ? leg.goods : [])) : [];
}

/**
 * An opening may store its takes or gives as the goods of its one `player`, `accepted` for a decision to give what was
 * quoted, and in `echoes` the names of terms that repeat those.
 */
export function longOpening(data: unknown): unknown {
  if (!isRecord(data)) return data;
  const { player, accepted, echoes } = data;
  const [takes, gives] = [data.takes, data.gives].map((legs = []) =>
    isRecord(legs) ? [{ player, goods: longLots(legs) }] : legs,
  );
  const decided = accepted === undefined ? data.decided : { type: 'ExchangeAccepted', gives };
  if (!Array.isArray(echoes)) return { ...data, takes, gives, decided };
  const repeated = Object.entries({ player, paid: lotsIn(takes), received: lotsIn(gives), goods: lotsIn(gives) });
  const terms = Object.assign(Object.fromEntries(repeated.filter(([name]) => echoes.includes(name))), data.terms);
  return { ...data, takes, gives, decided, terms };
}
