import { replay } from '@fragua/kernel';
import { meant, proposals, TRADE_LIFE, waiting } from './proposals';

const proposed = (trade, from, at = 0) => ({
  type: 'TradeProposed',
  trade: { trade, from, to: 'ana', offered: [], wanted: [], lapsesAt: at + TRADE_LIFE },
});
const after = (...events) => replay(proposals, events);
const idsOf = (trades) => trades.map(({ trade }) => trade);

describe('the trades that wait for a player', () => {
  it('lapse after ten minutes', () =>
    expect([TRADE_LIFE - 1, TRADE_LIFE].map((now) => idsOf(waiting(after(proposed('a', 'bea')), now)))).toEqual([
      ['a'],
      [],
    ]));

  it('hold only the latest of each proposer', () =>
    expect(idsOf(waiting(after(proposed('a', 'bea'), proposed('b', 'cy'), proposed('c', 'bea')), 0))).toEqual([
      'b',
      'c',
    ]));

  it('are 25 at most', () =>
    expect(waiting(after(...Array.from({ length: 30 }, (_, n) => proposed(`t${n}`, `p${n}`))), 0)).toHaveLength(25));

  it.each(['TradeAccepted', 'TradeDeclined', 'TradeWithdrawn'])('lose one with %s', (type) =>
    expect(meant(after(proposed('a', 'bea'), { type, trade: 'a' }), 'a', 0)).toMatchObject({ code: 'no_trade' }),
  );

  it('need no id for the only one', () =>
    expect(meant(after(proposed('a', 'bea')), undefined, 0)).toMatchObject({ data: { trade: 'a' } }));

  it('need the id of one that has just taken the place of another', () => {
    const swapped = after(proposed('good', 'bea'), proposed('bad', 'bea', 5));
    expect(meant(swapped, undefined, 9)).toMatchObject({ code: 'which_trade' });
    expect(meant(swapped, 'bad', 9)).toMatchObject({ data: { trade: 'bad' } });
  });
});
