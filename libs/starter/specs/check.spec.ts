import { checkWorld } from '@fragua/analysis';
import { readParsedWorld } from '@fragua/content';
import { starterWorld, starterWorldIn } from '../src/world';

const world = readParsedWorld(starterWorld).world!;

it('passes the world check with no warning', () => expect(checkWorld(world)).toEqual([]));

it('and in English', () => expect(checkWorld(readParsedWorld(starterWorldIn('en')).world!)).toEqual([]));

it('would not with cheap ore', () => {
  const offers = world.offers.map((offer) =>
    offer.id === 'hierro_crudo' ? { ...offer, price: { ...offer.price, coins: 20 } } : offer,
  );
  expect(checkWorld({ ...world, offers })).toContainEqual(
    expect.objectContaining({ code: 'money_loop', message: expect.stringContaining('smelt 2 hierro_crudo') }),
  );
});
