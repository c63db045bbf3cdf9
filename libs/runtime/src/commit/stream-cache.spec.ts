import { heapBytes } from './heap-bytes';
import { StreamCache } from './stream-cache';

const notes = { name: 'notes', initial: [], evolve: (all, { text }) => [...all, text] };
const noteOf = (bytes) => ({ type: 'Noted', text: 'x'.repeat(bytes / 2) });

/** A stream's name says how many bytes it holds. */
function cacheOf(cachedBytes, cachedPlayerBytes = cachedBytes) {
  const load = async (stream) => ({ events: [{ version: 1, schema: 1, event: noteOf(parseInt(stream)) }] });
  const cache = new StreamCache({ load }, { cachedStreams: 1000, cachedBytes, cachedPlayerBytes });
  return Object.assign(cache, { holds: (...streams) => streams.filter((name) => cache.atHand(notes, name, false)) });
}

describe('the cache of streams', () => {
  it('lets the least used go when it is full of bytes', async () => {
    const cache = cacheOf(100_000);
    const streams = ['30000a', '30000b', '30000c', '30000d'];
    for (const stream of streams) await cache.fetch(notes, stream);
    expect(cache.holds(...streams)).toEqual(streams.slice(1));
  });

  it("holds players' streams to their own limit, and a whole guild's to the larger one", async () => {
    for (const [id, kept] of [
      ['ana', 3],
      ['all', 4],
    ]) {
      const cache = cacheOf(1_000_000, 100_000);
      const streams = ['a', 'b', 'c', 'd'].map((name) => `30000${name}/${id}`);
      for (const stream of streams) await cache.fetch(notes, stream);
      expect(cache.holds(...streams)).toHaveLength(kept);
    }
  });

  it('keeps a stream that is larger than all of it, beside small ones', async () => {
    const cache = cacheOf(100_000);
    for (const stream of ['1000a', '500000', '1000b']) await cache.fetch(notes, stream);
    expect(cache.holds('1000a', '500000', '1000b')).toHaveLength(3);
  });

  it.each([
    ['counts what commits add to a state', (state, text) => [...state, text], []],
    ['does not count for long what they only replace', (_state, text) => [text], ['30000a']],
  ])('%s', async (_what, next, kept) => {
    const cache = cacheOf(100_000);
    for (const stream of ['30000a', '30000b']) await cache.fetch(notes, stream);
    let state = [];
    for (let version = 1; version <= 100; version++) {
      const event = noteOf(1000);
      state = next(state, event.text);
      cache.confirm({ stream: 'busy', version, state }, heapBytes(event));
    }
    expect(cache.holds('30000a')).toEqual(kept);
  });

  it('weighs empty objects, maps and sets, and not only text', () => {
    const empties = Array.from({ length: 10_000 }, () => ({}));
    for (const state of [empties, new Set(empties), new Map([['key', { empties }]])])
      expect(heapBytes(state)).toBeGreaterThan(10_000 * 56);
  });
});
