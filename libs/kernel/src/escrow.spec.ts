import { hold, release, stillHeld } from './escrow';

const axes = (quantity, wear) => [{ asset: 'item:axe', quantity, wear }];
const coins = (quantity) => [{ asset: 'coins', quantity }];

function released(held, disposal) {
  const open = jest.fn(() => 'e2');
  return {
    event: release({ open }, held, { name: 'payout' }, { ...disposal, terms: null }),
    quote: open.mock.calls[0][1],
  };
}

describe('escrow', () => {
  it('holds the very copies that were taken from each player', () => {
    const taken = (player) => ({ ana: [...coins(5), ...axes(1, 7)], bea: coins(5) })[player];
    expect(hold({ id: 'e1', cause: 'stake', taken }, 'ana', 'bea')).toEqual({
      gained: [...coins(10), ...axes(1, 7)],
      exchange: 'e1',
      cause: 'stake',
    });
  });

  it('releases what is paid and burnt, gives what is paid and made, and keeps the rest', () => {
    const held = [...axes(3, 7), ...coins(10)];
    const [pays, makes] = [[{ player: 'ana', goods: axes(1, 7) }], [{ player: 'ana', goods: axes(1) }]];
    const { event, quote } = released(held, { pays, makes, burns: coins(10) });
    expect(event).toEqual({ lost: [...axes(1, 7), ...coins(10)], exchange: 'e2', cause: 'payout' });
    expect(quote.gives).toEqual([...makes, ...pays]);
    expect(stillHeld(held, event.lost)).toEqual(axes(2, 7));
  });

  it('takes no wear and a wear of 0 for the same copies', () => expect(stillHeld(axes(2), axes(2, 0))).toEqual([]));

  it.each([
    ['more than it holds', axes(2, 7)],
    ['a new copy for a worn one', axes(1)],
    ['what it never held', coins(1)],
  ])('does not release %s', (_what, goods) =>
    expect(() => released(axes(1, 7), { pays: [{ player: 'ana', goods }] })).toThrow('than is held'),
  );
});
