import { Random } from '@fragua/kernel';
import { mutating } from './mutating';

async function attempt(random, terms, taken = [{ asset: 'item:hoz', quantity: 1 }]) {
  const work = { load: async () => ({ random: () => random, append: () => undefined }) };
  const deal = {
    id: 'e',
    terms: { player: 'ana', from: 'item:hoz', to: 'item:guadana', ...terms },
    taken: () => taken,
  };
  return (await mutating.decide(work, deal)).data;
}

it.each([0.1, 0.8])('mutates at a rate of %d', async (successRate) => {
  const random = new Random(`mutation ${successRate}`);
  const tries = 5000;
  const settled = await Promise.all(Array.from({ length: tries }, () => attempt(random, { successRate })));
  const mutated = settled.filter(({ result }) => result.outcome === 'mutated').length;
  expect(Math.abs(mutated - tries * successRate)).toBeLessThan(4 * Math.sqrt(tries * successRate * (1 - successRate)));
});

it('keeps one copy, the best, when the cost holds more of the same item', async () => {
  const taken = [
    { asset: 'item:hoz', quantity: 1, wear: 9 },
    { asset: 'item:hoz', quantity: 2, wear: 3 },
    { asset: 'item:cobre', quantity: 2 },
  ];
  const { gives } = await attempt(new Random(1), { successRate: 0, keepOnFail: true }, taken);
  expect(gives).toEqual([{ player: 'ana', goods: [{ asset: 'item:hoz', quantity: 1, wear: 3 }] }]);
});
