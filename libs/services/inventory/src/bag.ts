import { overLimit, shortfall } from '@fragua/contracts';
import {
  type Aggregate,
  type Answer,
  type Asset,
  type Burn,
  burnsOf,
  burntOf,
  cappedMovementSchema,
  chargedSchema,
  done,
  type EventOf,
  fields,
  type Goods,
  type Holder,
  type Holding,
  holdingAfter,
  type Lot,
  MOVED,
  NO_TRAILS,
  type Packings,
  type PlayerId,
  quantityOf,
  type Sent,
  sentAfter,
  storedEvent,
  sumGoods,
  type Trails,
  trailsAfter,
  type Work,
} from '@fragua/kernel';

/** For each item, its copies by wear, the least worn first. Copies with the same wear are alike. */
export type Bag = ReadonlyMap<Asset, readonly (Required<Lot> & Holding)[]>;

const bagEvents = [
  storedEvent('ItemsAdded', { ...cappedMovementSchema.shape, ...chargedSchema.shape }),
  storedEvent('ItemsRemoved', { ...cappedMovementSchema.shape, ...chargedSchema.shape }),
];
type BagEvent = EventOf<typeof bagEvents>;

export const bags: Aggregate<{ readonly contents: Bag; readonly trails: Trails; readonly sent?: Sent }, BagEvent> = {
  name: 'bag',
  events: bagEvents,
  packings: { ItemsAdded: fields(MOVED), ItemsRemoved: fields(MOVED) } satisfies Packings<BagEvent>,
  initial: { contents: new Map(), trails: NO_TRAILS },
  snapshotVersion: 4,
  evolve(bag, event) {
    const contents = changed(bag.contents, event.gained ?? [], event.lost ?? [], event.burnt);
    const trails = trailsAfter(bag.trails, event);
    const sent = sentAfter(bag.sent, event);
    return sent ? { contents, trails, sent } : { contents, trails };
  },
};

export async function readBag(work: Work, player: PlayerId): Promise<Bag> {
  return (await work.read(bags, player)).contents;
}

function holdingOf(bag: Bag, { asset, wear = 0 }: Lot): Holding {
  return bag.get(asset)?.find((lot) => lot.wear === wear) ?? { quantity: 0 };
}

function changed(bag: Bag, gained: Goods, lost: Goods, burnt?: readonly Burn[]): Bag {
  const next = new Map(bag);
  const changes = [...gained, ...lost.map((lot) => ({ ...lot, quantity: -lot.quantity }))];
  for (const change of sumGoods(changes.map((lot) => ({ ...lot, wear: lot.wear ?? 0 })))) {
    const { asset, quantity, wear = 0 } = change;
    const copies = next.get(asset) ?? [];
    const alike = holdingAfter(holdingOf(next, change), quantity, burntOf(burnt, asset, wear));
    const kept = [
      ...copies.filter((lot) => lot.wear !== wear),
      ...(alike.quantity === 0 ? [] : [{ asset, ...alike, wear }]),
    ];
    if (kept.length === 0) next.delete(asset);
    else
      next.set(
        asset,
        kept.sort((a, b) => a.wear - b.wear),
      );
  }
  return next;
}

export function copiesOf(bag: Bag, asset: Asset): Required<Lot>[] {
  return (bag.get(asset) ?? []).map(({ quantity, wear }) => ({ asset, quantity, wear }));
}

export function everythingIn(bag: Bag): Goods {
  return [...bag.keys()].flatMap((asset) => copiesOf(bag, asset));
}

export function countOf(bag: Bag, asset: Asset): number {
  return quantityOf(copiesOf(bag, asset), asset);
}

/** The very copies that a take removes: those with the wear asked for, or else the most worn. */
export function pick(player: PlayerId, bag: Bag, wanted: Goods): Answer<Goods> {
  const short = shortfall(player, wanted, (asset) => countOf(bag, asset));
  if (short) return short;

  // By item, as a reset takes a whole bag, which must not be copied for each of its lots.
  const rests = new Map<Asset, Bag>();
  const picked: Goods = [];
  const exactFirst = wanted.toSorted((a, b) => Number(a.wear === undefined) - Number(b.wear === undefined));
  for (const { asset, quantity, wear } of exactFirst) {
    const rest = rests.get(asset) ?? new Map([[asset, bag.get(asset) ?? []]]);
    const fitting = copiesOf(rest, asset).filter((lot) => wear === undefined || lot.wear === wear);
    const missing = shortfall(player, [{ asset, quantity }], () => quantityOf(fitting, asset));
    if (missing) return missing;
    let needed = quantity;
    const lots = fitting.reverse().map((lot) => {
      const some = Math.min(needed, lot.quantity);
      needed -= some;
      return lot.wear === 0 ? { asset, quantity: some } : { asset, quantity: some, wear: lot.wear };
    });
    picked.push(...lots);
    rests.set(asset, changed(rest, [], lots));
  }
  return done(sumGoods(picked));
}

export const bagHolder: Holder = {
  async take(work, { player, goods }, memo) {
    const bag = await work.load(bags, player);
    const picked = pick(player, bag.state.contents, goods);
    if (picked.status === 'refused') return picked;
    const over = overLimit({ player, charges: memo.charges }, 'items', bag.state.sent, work.now);
    if (over) return over;
    const burns = burnsOf('take', picked.data, (lot) => holdingOf(bag.state.contents, lot));
    bag.append({ type: 'ItemsRemoved', lost: picked.data, ...burns, ...memo });
    return picked;
  },
  async give(work, { player, goods }, memo) {
    const bag = await work.load(bags, player);
    const burns = burnsOf('give', goods, (lot) => holdingOf(bag.state.contents, lot));
    bag.append({ type: 'ItemsAdded', gained: goods, ...burns, ...memo });
  },
};
