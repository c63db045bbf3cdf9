import { offerSchema } from '@fragua/contracts';
import { openOffers } from './shelf';

const catalogue = new Map(
  [
    { itemKey: 'bread' },
    { itemKey: 'cake', startAt: '2030-01-02', endAt: '2030-01-03', metadata: { featured: true } },
  ].map((offer) => {
    const key = offer.itemKey;
    const definition = offerSchema.parse({ price: { coins: 1 }, ...offer });
    return [key, { key, name: key, revision: 1, retired: false, definition }];
  }),
);
const openAt = (time, zone = 'UTC') => openOffers(catalogue, zone, Date.parse(time)).map(({ key }) => key);

it('follows a window to the millisecond, though the catalogue stays the same', () => {
  expect(openAt('2030-01-01T23:59:59.999Z')).toEqual(['bread']);
  expect(openAt('2030-01-02T00:00:00.000Z')).toEqual(['cake', 'bread']);
  expect(openAt('2030-01-03T23:59:59.999Z')).toEqual(['cake', 'bread']);
  expect(openAt('2030-01-04T00:00:00.000Z')).toEqual(['bread']);
});

it('follows a clock that is set back, and a change of time zone', () => {
  expect(openAt('2030-01-05T00:00:00Z')).toEqual(['bread']);
  expect(openAt('2030-01-03T23:30:00Z')).toEqual(['cake', 'bread']);
  expect(openAt('2030-01-03T23:30:00Z', 'Europe/Madrid')).toEqual(['bread']);
});
