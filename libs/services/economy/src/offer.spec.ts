import { offerSchema, windowOf } from '@fragua/contracts';
import { given } from '@fragua/testing/rules';
import { sales, sell } from './offer';

const offer = (terms) => offerSchema.parse({ itemKey: 'axe', price: { coins: 1 }, ...terms });
const sold = (quantity) => ({ type: 'OfferSold', quantity });
const order =
  (terms, quantity, bought = 0) =>
  (units) =>
    sell(
      {
        entry: { key: 'axe', revision: 4, retired: false, definition: offer(terms) },
        sold: units,
        bought,
        timeZone: 'UTC',
      },
      { buyer: 'ana', quantity, exchange: 'e' },
      0,
    );

describe('an offer', () => {
  it('sells its last unit, under the revision in force', () =>
    given(sales, sold(1))
      .when(order({ stock: 2 }, 1))
      .thenEvents({ quantity: 1, revision: 4 }));

  it('refuses more than is left', () =>
    given(sales, sold(1))
      .when(order({ stock: 2 }, 2))
      .thenRefused('sold_out', { left: 1 }));

  it('is sold out with a stock of 0, or one lowered under what was sold', () => {
    given(sales)
      .when(order({ stock: 0 }, 1))
      .thenRefused('sold_out', { left: 0 });
    given(sales, sold(5))
      .when(order({ stock: 2 }, 1))
      .thenRefused('sold_out', { left: 0 });
  });

  it("refuses what would pass the buyer's limit", () =>
    given(sales)
      .when(order({ perUserLimit: 3 }, 2, 2))
      .thenRefused('limit_reached', { left: 1 }));

  it.each([
    ['2030-10-05T00:00:00Z', '2030-10-31T23:59:59Z', '2030-10-05T00:00:00.000Z', '2030-10-31T23:59:59.000Z'],
    ['2030-10-05', '2030-10-31', '2030-10-04T22:00:00.000Z', '2030-10-31T22:59:59.999Z'],
    ['2030-10-05T10:00', '2030-10-05T12:00-05:00', '2030-10-05T08:00:00.000Z', '2030-10-05T17:00:00.000Z'],
  ])('in Madrid runs from %s to %s', (startAt, endAt, start, end) =>
    expect(windowOf(offer({ startAt, endAt }), 'Europe/Madrid')).toEqual({
      start: Date.parse(start),
      end: Date.parse(end),
    }),
  );
});
