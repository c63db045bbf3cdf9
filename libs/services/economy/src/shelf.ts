import { type Offer, windowOf } from '@fragua/contracts';
import { activeEntries, type Catalogue, type Entry, type Instant } from '@fragua/kernel';
import { whyClosed } from './offer';

/** The offers that are open from one moment until just before another, in which no window opens or closes. */
interface Shelf {
  readonly timeZone: string;
  readonly from: Instant;
  readonly until: Instant;
  readonly open: readonly Entry<Offer>[];
}

// A catalogue never changes, so a read of the shop need not go through all of its offers again.
const shelves = new WeakMap<Catalogue<Offer>, Shelf>();

function stock(catalogue: Catalogue<Offer>, timeZone: string, now: Instant): Shelf {
  const active = activeEntries(catalogue);
  let until = Infinity;
  for (const { definition } of active) {
    const { start, end } = windowOf(definition, timeZone);
    if (start !== null && start > now) until = Math.min(until, start);
    if (end !== null && end >= now) until = Math.min(until, end + 1);
  }
  const open = active
    .filter((entry) => !whyClosed(entry, timeZone, now))
    .sort((a, b) => Number(b.definition.metadata.featured) - Number(a.definition.metadata.featured));
  return { timeZone, from: now, until, open };
}

/** The featured ones first. */
export function openOffers(catalogue: Catalogue<Offer>, timeZone: string, now: Instant): readonly Entry<Offer>[] {
  const known = shelves.get(catalogue);
  const holds = known?.timeZone === timeZone && known.from <= now && now < known.until;
  const shelf = holds ? known : stock(catalogue, timeZone, now);
  shelves.set(catalogue, shelf);
  return shelf.open;
}
