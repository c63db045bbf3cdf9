import { Lifetime } from '.';

it('stops everything once, in the opposite order, and throws the first failure at the end', async () => {
  const lifetime = new Lifetime();
  const stopped = [];
  for (const name of ['lock', 'postgres', 'nats']) {
    lifetime.onEnd(() => {
      stopped.push(name);
      if (name !== 'lock') throw new Error(`${name} would not stop`);
    });
  }
  await expect(lifetime.end()).rejects.toThrow('nats would not stop');
  await expect(lifetime.end()).rejects.toThrow('nats would not stop');
  expect(stopped).toEqual(['nats', 'postgres', 'lock']);
});
