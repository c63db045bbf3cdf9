import { economy, inventory, type Offer, windowOf } from '@fragua/contracts';
import {
  done,
  type Entry,
  goodsOf,
  handle,
  itemAsset,
  itemKeysIn,
  pageOf,
  readCatalogue,
  readSettings,
  type Work,
} from '@fragua/kernel';
import { counterOf } from './counter';
import { type Counter, offers, stockLeft, unitGoods, unitPrice } from './offer';
import { roleOf } from './role-sales';
import { openOffers } from './shelf';

function listingOf(counter: Counter): economy.Listing {
  const offer = counter.entry.definition;
  const { discount, featured, event } = offer.metadata;
  return {
    offer: offer.id,
    item: itemAsset(offer.itemKey),
    goods: unitGoods(offer),
    price: unitPrice(offer),
    fullPrice: goodsOf(offer.price),
    discount,
    featured,
    event,
    endsAt: windowOf(offer, counter.timeZone).end,
    stockLeft: offer.stock === null ? null : stockLeft(counter),
    limit: offer.perUserLimit,
    bought: counter.bought,
    ...(offer.role_id && { role: roleOf(offer) }),
  };
}

/** Of all that these offers give or cost. With the inventory down, the shop cannot be shown. */
async function labelsFor(work: Work, page: readonly Entry<Offer>[]): Promise<inventory.ItemLabel[]> {
  const keys = itemKeysIn(page.flatMap(({ definition }) => [...unitGoods(definition), ...goodsOf(definition.price)]));
  const player = work.chat && work.actor.player;
  const labels: inventory.ItemLabel[] = [];
  for (let from = 0; from < keys.length; from += inventory.MAX_LABELS) {
    const found = await work.ask(inventory.labels, { keys: keys.slice(from, from + inventory.MAX_LABELS), player });
    if (found.status === 'done') labels.push(...found.data.items);
  }
  return labels;
}

/** Leaves out offers of items that are retired or not yet defined. */
function obtainable(page: readonly Entry<Offer>[], labels: readonly inventory.ItemLabel[]): Entry<Offer>[] {
  const active = new Set(labels.flatMap(({ key, retired }) => (retired ? [] : key)));
  return page.filter(({ definition }) => itemKeysIn(unitGoods(definition)).every((key) => active.has(key)));
}

export const shop = handle(economy.shop, async (work, { item, ...paging }) => {
  const { timeZone } = await readSettings(work, economy.settings);
  const open = openOffers(await readCatalogue(work, offers), timeZone, work.now);
  const wanted =
    item === undefined
      ? open
      : open.filter(
          ({ definition }) =>
            !definition.roleOnly && (definition.itemKey === item || definition.metadata.bundle.includes(item)),
        );
  const page = pageOf(wanted, paging);
  const labels = await labelsFor(work, page.rows);
  const counters = await Promise.all(
    obtainable(page.rows, labels).map((entry) => counterOf(work, entry, work.actor.player)),
  );
  return { ...done({ ...page, rows: counters.map(listingOf), timeZone }), included: labels };
});
