import { QueuedWallets } from './emmett';

function walletsOn(mostInAppend) {
  const store = { version: 5n, reads: 0, appends: [] };
  const wallets = new QueuedWallets(
    {
      aggregateStream: async () => (store.reads++, { state: 5, currentStreamVersion: store.version }),
      async appendToStream(_stream, events, { expectedStreamVersion }) {
        await Promise.resolve();
        if (expectedStreamVersion !== store.version) throw new Error('conflict');
        store.appends.push(events.length);
        return { nextExpectedStreamVersion: (store.version += BigInt(events.length)) };
      },
    },
    mostInAppend,
  );
  return { store, deposit: () => wallets.deposit('hot') };
}

it.each([
  [1, [1, 1, 1, 1]],
  [Infinity, [1, 3]],
])('reads a stream once and never conflicts with itself, with at most %d in an append', async (most, appends) => {
  const { store, deposit } = walletsOn(most);
  await Promise.all(Array.from({ length: 4 }, deposit));
  expect(store).toEqual({ version: 9n, reads: 1, appends });
});

it('fails a command that was not stored, and reads the stream again', async () => {
  const { store, deposit } = walletsOn(1);
  await deposit();
  store.version++;
  await expect(deposit()).rejects.toThrow('conflict');
  await deposit();
  expect(store).toEqual({ version: 8n, reads: 2, appends: [1, 1] });
});
