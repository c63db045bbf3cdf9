import { GuildAudit } from './guild-audit';

const coins = (quantity) => [{ asset: 'coins', quantity }];
const axes = (quantity) => [{ asset: 'item:axe', quantity }];

/** Ana lists 3 axes at 30 with a fee of 5%, Bea buys 2, and the last goes back. Wallets and bags follow the exchanges. */
function problems({ sale = {}, paid = 60, earned = 57, payee = 'ana', got = axes(2), heir = 'ana', stocked = 1 } = {}) {
  const streams = {};
  const add = (stream, type, data) => (streams[stream] ??= []).push({ type, data });
  const exchange = (id, cause, takes, gives) => {
    const legs = (list) => list.map(([player, goods]) => ({ player, goods }));
    const decided = { type: 'ExchangeAccepted', gives: legs(gives) };
    add(`exchange/${id}`, 'ExchangeOpened', { cause, takes: legs(takes), gives: legs(gives), decided, closed: true });
    for (const [way, list] of Object.entries({ lost: takes, gained: gives }))
      for (const [player, goods] of list)
        add(`${goods[0].asset === 'coins' ? 'wallet' : 'bag'}/${player}`, 'Moved', { exchange: id, [way]: goods });
  };
  exchange(
    'e1',
    'grant',
    [],
    [
      ['ana', axes(3)],
      ['bea', coins(100)],
    ],
  );
  exchange('e2', 'listing', [['ana', axes(3)]], []);
  exchange(
    'e3',
    'market',
    [['bea', coins(paid)]],
    [
      ['bea', got],
      [payee, coins(earned)],
    ],
  );
  exchange('e4', 'delisting', [], [[heir, axes(1)]]);
  const terms = { seller: 'ana', price: 30 };
  add('listing/m1', 'ListingOpened', { ...terms, feePercent: 5, exchange: 'e2', gained: axes(3) });
  add('listing/m1', 'ListingSold', { ...terms, buyer: 'bea', fee: 3, exchange: 'e3', lost: axes(2), ...sale });
  add('listing/m1', 'ListingWithdrawn', { seller: 'ana', exchange: 'e4', lost: axes(1) });
  for (let n = 0; n < stocked; n++) add('stall/ana', 'StallStocked', { listing: `m${n + 1}` });

  const audit = new GuildAudit('g');
  for (const [name, events] of Object.entries(streams)) {
    const [aggregate, id] = name.split('/');
    events.forEach((event, place) => audit.read({ service: 'x', aggregate, id, version: place + 1, ...event }));
  }
  return audit.close().problems.map(({ message }) => message);
}

it('passes a sound listing', () => expect(problems()).toEqual([]));

it.each([
  ['a fee that is rounded down or waived', { sale: { fee: 2 }, earned: 58 }, 'fee of 2 where 3 is due'],
  ['a burn beyond the fee', { earned: 50 }, 'gives other goods than its listings record'],
  ['a fee that is recorded and not burnt', { earned: 60 }, 'gives other goods than its listings record'],
  ['another price', { sale: { price: 20, fee: 3 }, paid: 40, earned: 37 }, 'sells for 20 where 30 was asked'],
  ['an overcharged buyer', { paid: 61 }, 'takes other goods than its listings record'],
  ['proceeds for a stranger', { payee: 'ciro' }, 'gives other goods than its listings record'],
  ['a sale that names another seller', { payee: 'ciro', sale: { seller: 'ciro' } }, 'names another seller'],
  ['copies that leave with other wear', { got: [{ ...axes(2)[0], wear: 1 }] }, 'creates 2 item:axe with wear 1'],
  ['more units than were held', { sale: { lost: axes(3), fee: 5 }, got: axes(3), paid: 90, earned: 85 }, 'falls to -1'],
  ['a return to a stranger', { heir: 'ciro' }, 'delisting e4 gives other goods'],
  ['an eleventh listing', { stocked: 11 }, 'has 11 listings'],
])('finds %s', (_, spoilt, message) => expect(problems(spoilt)).toContainEqual(expect.stringContaining(message)));
