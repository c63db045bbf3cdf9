import { questSchema } from '@fragua/contracts';
import { replay } from '@fragua/kernel';
import { almanacs } from './almanac';
import { editsOf, questBookOf } from './quest-book';

it('does not keep a book that was made from a stale catalogue', () => {
  const definition = questSchema.parse({ key: 'shop', name: 'Shop', goals: [{ do: 'buy' }] });
  const catalogue = new Map([['shop', { key: 'shop', name: 'Shop', revision: 1, retired: false, definition }]]);
  const almanac = replay(almanacs, editsOf(catalogue, almanacs.initial, 0), almanacs.initial);
  expect(questBookOf(new Map(), almanac, 'UTC').active).toEqual([]);
  expect(questBookOf(catalogue, almanac, 'UTC').active).toMatchObject([{ key: 'shop' }]);
});
