import { economy, type Offer, REFUSALS, refuse } from '@fragua/contracts';
import {
  activeEntries,
  type Answer,
  done,
  type Entry,
  findEntry,
  itemAsset,
  type Named,
  type PlayerId,
  readCatalogue,
  readSettings,
  type Work,
} from '@fragua/kernel';
import { type Counter, customers, offers, sales, whyClosed } from './offer';

export async function counterOf(work: Work, entry: Entry<Offer>, buyer: PlayerId | undefined): Promise<Counter> {
  const [sold, bought, { timeZone }] = await Promise.all([
    work.read(sales, entry.key),
    buyer === undefined ? undefined : work.read(customers, buyer),
    readSettings(work, economy.settings),
  ]);
  return { entry, sold, bought: bought?.get(entry.key) ?? 0, timeZone };
}

/** An open offer with the id that was typed, or else the one open offer of the item with that name. */
export async function findOffer(
  work: Work,
  typed: string,
  findItem: () => Promise<Answer<Named>>,
): Promise<Answer<Entry<Offer>>> {
  const catalogue = await readCatalogue(work, offers);
  const { timeZone } = await readSettings(work, economy.settings);
  const isOpen = (entry: Entry<Offer>): boolean => !whyClosed(entry, timeZone, work.now);
  const byId = findEntry(catalogue, typed, 'unknown_item');
  if (byId.status === 'done' && isOpen(byId.data) && byId.data.key === typed) return byId;

  const item = await findItem();
  if (byId.status === 'done' && isOpen(byId.data)) {
    // An id that was typed loosely may also be the name of another item on sale.
    const called =
      item.status === 'done' ? [item.data] : (REFUSALS.ambiguous.safeParse(item.details).data?.choices ?? []);
    const nameOf = ({ definition }: Entry<Offer>): string | undefined =>
      called.find(({ key }) => key === definition.itemKey)?.name;
    const rivals = activeEntries(catalogue).filter(
      (entry) => entry.definition.itemKey !== byId.data.definition.itemKey && nameOf(entry) && isOpen(entry),
    );
    if (rivals.length === 0) return byId;
    const choices = [byId.data, ...rivals]
      .slice(0, 25)
      .map((entry) => ({ key: entry.key, name: nameOf(entry) ?? entry.key }));
    return refuse('ambiguous', { name: typed, choices });
  }
  if (item.status === 'refused') {
    const nothingNear = Array.isArray(item.details.suggestions) && item.details.suggestions.length === 0;
    return byId.status === 'done' || nothingNear ? byId : item;
  }
  const listed = activeEntries(catalogue).filter(({ definition }) => definition.itemKey === item.data.key);
  const open = listed.filter(isOpen);
  if (open.length > 1) {
    return refuse('ambiguous', {
      name: typed,
      choices: open.slice(0, 25).map(({ key }) => ({ key, name: `${item.data.name} (${key})` })),
    });
  }
  // A closed offer is returned too, so that the player hears why it is closed.
  const found = open[0] ?? listed[0] ?? (byId.status === 'done' ? byId.data : undefined);
  return found ? done(found) : refuse('offer_unavailable', { item: itemAsset(item.data.key), reason: 'not_sold' });
}
