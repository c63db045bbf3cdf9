import { itemSchema } from '@fragua/contracts';
import { done, replay } from '@fragua/kernel';
import { bags, copiesOf, pick } from './bag';
import { slotsUsed } from './space';

const axes = (quantity, wear) => ({ asset: 'item:axe', quantity, ...(wear !== undefined && { wear }) });
const added = (...gained) => ({ type: 'ItemsAdded', gained });
const state = replay(bags, [added(axes(1, 9), axes(2)), added(axes(1, 3), axes(1, 0))]);
const bag = state.contents;

describe('a bag', () => {
  it('joins copies of the same wear, the least worn first', () =>
    expect(copiesOf(bag, 'item:axe')).toEqual([axes(3, 0), axes(1, 3), axes(1, 9)]));

  it('forgets an item whose last copy has left', () =>
    expect(replay(bags, [added(axes(1, 3)), { type: 'ItemsRemoved', lost: [axes(1, 3)] }]).contents.size).toBe(0));

  it('gives up the most worn copies first', () =>
    expect(pick('ana', bag, [axes(3)])).toEqual(done([axes(1, 9), axes(1, 3), axes(1)])));

  it('sets aside a copy that is asked for by its wear before it picks any others', () =>
    expect(pick('ana', bag, [axes(1), axes(1, 9)])).toEqual(done([axes(1, 9), axes(1, 3)])));

  it.each([
    ['more than it holds', axes(6), { needed: 6, held: 5 }],
    ['a wear that it lacks', axes(1, 4), { needed: 1, held: 0 }],
  ])('refuses %s', (_what, wanted, short) =>
    expect(pick('ana', bag, [wanted])).toMatchObject({ code: 'not_enough', details: { missing: [short] } }),
  );

  it('takes a slot for each stack, and for each piece of gear', () => {
    const items = [
      { key: 'axe', name: 'Axe', type: 'equipment' },
      { key: 'ore', name: 'Ore', type: 'material', maxStack: 10 },
    ];
    const catalogue = new Map(items.map((item) => [item.key, { definition: itemSchema.parse(item) }]));
    expect(slotsUsed(catalogue, replay(bags, [added({ asset: 'item:ore', quantity: 21 })], state).contents)).toBe(
      5 + 3,
    );
  });
});
