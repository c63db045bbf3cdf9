import { CONTRACTS, crafting, economy, inventory } from '@fragua/contracts';
import { useGame } from '@fragua/testing/game';
import fc from 'fast-check';

const game = useGame();

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const keyOf = (n) => String(n).padStart(64, '龍');
const counts = (from, quantity) => Object.fromEntries(times(100, (n) => [keyOf(from + n), quantity]));

/** JSON spends two, three, four and six bytes on these. */
const letters = fc.constantFrom('"', '龍', '𠀀', '\u0001');

function worldOf(letter, quantity) {
  const text = (n, length) => `${letter.repeat(Math.floor((length - 4) / letter.length))}${n}`;
  const item = (n, metadata) => ({
    key: keyOf(n),
    name: text(n, 100),
    description: text(n, 1000),
    icon: text(n, 100),
    type: 'consumable',
    maxStack: 1e9,
    value: { coins: 2 },
    metadata,
  });
  const made = { recipe: counts(0, quantity), crafting_time: 60, loot: { items: counts(0, {}) } };
  return {
    items: [...times(100, (n) => item(n, {})), ...times(60, (n) => item(100 + n, made))],
    offers: times(60, (n) => ({
      id: keyOf(n),
      itemKey: keyOf(100 + n),
      price: { items: counts(0, quantity) },
      metadata: { bundle: Object.keys(counts(0)), event: text(n, 100) },
    })),
  };
}

// The bus in memory refuses a message that NATS would.
it('answers every query about items, offers and recipes whose texts and lists are all at their limits', async () => {
  const property = fc.asyncProperty(letters, fc.integer({ min: 1, max: 1000 }), async (letter, quantity) => {
    const guild = await game.guild(worldOf(letter, quantity));
    const ana = await guild.player('ana', { items: counts(0, 10 * quantity) });
    await ana.get(economy.buy, { offer: keyOf(0), quantity: 2 });
    await ana.get(inventory.open, { item: keyOf(100) });
    await ana.get(crafting.craft, { item: keyOf(101) });

    const asked = CONTRACTS.filter(({ kind, access }) => kind === 'query' && access !== 'service').flatMap((query) =>
      [keyOf(0), keyOf(100)].flatMap((key) => {
        const given = { player: ana.id, name: key, item: key, keys: times(160, keyOf), text: '', limit: 500 };
        const input = Object.fromEntries(Object.entries(given).filter(([field]) => field in (query.input.shape ?? {})));
        return query.input.safeParse(input).success ? [[query, input]] : [];
      }),
    );
    const answered = new Set();
    for (const [query, input] of asked) {
      const { code } = await game.gateway.ask(query, guild.id, input);
      expect([query.name, code ?? 'done']).not.toEqual([
        query.name,
        expect.stringMatching(/internal_error|unavailable|too_large/),
      ]);
      if (code === undefined) answered.add(query);
    }
    for (const query of [economy.shop, inventory.catalogue, inventory.bag, crafting.recipes, crafting.jobs])
      expect([query.name, answered.has(query)]).toEqual([query.name, true]);
  });
  await fc.assert(property, { numRuns: 3, seed: 20_261_229, endOnFailure: true });
});
