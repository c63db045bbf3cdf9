import { fromStored, toStored } from './aggregate';
import { exchanges } from './exchange-stream';
import { asIs, fields, inOrder, mostly, MOVED, sinceStored, usually } from './packing';

const AT = 1_800_000_000_000;
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const coins = (quantity) => ({ asset: 'coins', quantity });
const axe = (wear) => ({ asset: 'item:axe', quantity: 1, wear });

describe('a packing', () => {
  const hero = inOrder({ hp: asIs(), title: asIs(), boons: usually([]) });
  const packing = fields({
    ...MOVED,
    at: sinceStored(),
    until: sinceStored(50),
    hero,
    mood: mostly({ a: 1, b: null }),
  });
  const usual = { at: AT, until: AT + 50, hero: { hp: 9, boons: [] }, mood: { a: 1, b: null } };

  it.each([
    ['what is usual', {}, {}],
    ['times', { at: AT - 7, until: AT }, { at: -7, until: 0 }],
    ['a gap in a list', { hero: { hp: 0, boons: [1] } }, { hero: [0, null, [1]] }],
    ['a null that is a value', { hero: { hp: 9, title: null, boons: [] } }, { hero: { hp: 9, title: null } }],
    ['a field that it does not know', { hero: { hp: 9, boons: [], age: 3 } }, { hero: { hp: 9, age: 3 } }],
    ['one unusual field', { mood: { a: 1, b: 0 } }, { mood: { b: 0 } }],
    ['goods', { gained: [axe(), coins(2)], lost: [] }, { gained: { 'item:axe': 1, coins: 2 }, lost: {} }],
    ['copies with their wear', { lost: [axe(0)] }, { lost: [axe(0)] }],
    ['an asset that comes twice', { lost: [coins(1), coins(2)] }, { lost: [coins(1), coins(2)] }],
  ])('gives back %s', (_what, change, short) => {
    const stored = throughJson(packing.pack({ ...usual, ...change }, AT));
    expect(stored).toEqual({ hero: [9], ...short });
    expect(packing.unpack(stored, AT)).toStrictEqual(throughJson({ ...usual, ...change }));
  });
});

describe('an opening', () => {
  const leg = (service, player, ...goods) => ({ service, player, goods });
  const gives = [leg('inventory', 'ana', axe()), leg('combat', 'ana', { asset: 'xp', quantity: 3 })];
  const purchase = {
    type: 'ExchangeOpened',
    cause: 'purchase',
    actor: { role: 'player', player: 'ana' },
    terms: { offer: 'axe', player: 'ana', paid: [coins(5)], received: [axe()] },
    takes: [leg('economy', 'ana', coins(5))],
    gives,
    decided: { type: 'ExchangeAccepted', gives, result: {} },
  };
  const stored = (event) => throughJson(toStored(exchanges, event, AT));

  it('names its player and its goods once', () =>
    expect(stored(purchase)).toEqual({
      schema: 101,
      at: AT,
      event: {
        type: 'ExchangeOpened',
        cause: 'purchase',
        player: 'ana',
        terms: { offer: 'axe', received: [axe()] },
        echoes: ['player', 'paid'],
        takes: { coins: 5 },
        gives: { 'item:axe': 1, xp: 3 },
        accepted: {},
      },
    }));

  const refusal = { status: 'refused', code: 'sold_out', details: {} };
  it.each([
    ['as it is', {}],
    ['by staff', { actor: { role: 'admin', player: 'ana' }, closed: true }],
    ['with no legs', { takes: [], gives: [], decided: undefined, terms: null }],
    ['between two players', { gives: [leg('economy', 'bea', coins(5))], decided: undefined }],
    ['with a charge', { takes: [{ ...purchase.takes[0], charges: [{ until: 1, limit: 9, value: 5 }] }] }],
    ['with a worn copy', { takes: [leg('inventory', 'ana', axe(4))] }],
    ['with other gives than it quoted', { decided: { type: 'ExchangeAccepted', gives: [], result: { a: 1 } } }],
    ['refused', { decided: { type: 'ExchangeRefused', gives, refusal } }],
    ['with terms that are no object', { terms: [0] }],
  ])('comes back whole, %s', (_what, change) =>
    expect(fromStored(exchanges, stored({ ...purchase, ...change }))).toEqual({ ...purchase, ...change }),
  );

  it('is read as it is from before packing, and refused from a later version', () => {
    expect(fromStored(exchanges, { schema: 1, at: AT, event: purchase })).toBe(purchase);
    expect(() => fromStored(exchanges, { ...stored(purchase), schema: 102 })).toThrow('reads up to 101');
  });
});
