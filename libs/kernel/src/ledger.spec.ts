import { readLedgerFromEvents } from './ledger';
import { NO_TRAILS, stretchesOf, trailsAfter } from './trails';

const lot = (key) => ({ asset: `item:${key}`, quantity: 1 });
/** Ore comes with every event, a gem with every 500th, and a crown with the third alone. */
const events = Array.from({ length: 20_000 }, (_, place) => {
  const version = place + 1;
  const gained = [lot('ore'), ...(version % 500 === 0 ? [lot('gem')] : []), ...(version === 3 ? [lot('crown')] : [])];
  return { version, at: version, event: { gained, cause: 'loot', exchange: 'x' } };
});
const trails = events.reduce((before, { event }) => trailsAfter(before, event), NO_TRAILS);

async function page(key, paging) {
  let read = 0;
  const readBackward = async (_aggregate, _id, from, limit) => {
    const found = events.slice(0, from).slice(-limit).reverse();
    read += found.length;
    return found;
  };
  const asset = key && lot(key).asset;
  const work = { actor: { role: 'admin' }, readBackward };
  const { data } = await readLedgerFromEvents(work, {}, 'ana', paging, asset, asset && stretchesOf(trails, asset));
  return { times: data.rows.map(({ at }) => at), next: data.next, read };
}

describe('a history that is read from events', () => {
  it('reads only where the asset moved', async () => {
    expect(await page('crown', { limit: 10 })).toEqual({ times: [3], next: null, read: 1 });
    expect(await page('gem', { limit: 2 })).toEqual({ times: [20_000, 19_500], next: '19500:1', read: 3 });
    expect(await page('ore', { limit: 1 })).toEqual({ times: [20_000], next: '20000:0', read: 3 });
    expect(await page('tin', { limit: 1 })).toEqual({ times: [], next: null, read: 0 });
  });

  it('loses no line where the oldest stretches were joined', async () => {
    expect(stretchesOf(trails, 'item:gem')).toHaveLength(32);
    const times = [];
    for (let cursor = '0'; cursor;) {
      const found = await page('gem', { limit: 7, cursor });
      times.push(...found.times);
      cursor = found.next;
    }
    expect(times).toEqual(Array.from({ length: 40 }, (_, place) => 20_000 - 500 * place));
  });

  it.each(['500:1', '1800000000000:ana/0000000500/1', '19540'])('goes on from the cursor %s', async (cursor) =>
    expect((await page(undefined, { limit: 2, cursor })).times).toEqual([500, 499]),
  );
});
