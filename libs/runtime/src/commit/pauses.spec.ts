import { Pauses } from './pauses';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] }));
afterEach(() => jest.useRealTimers());

const turns = async (count) => {
  for (let turn = 0; turn < count; turn++) await new Promise((resolve) => setImmediate(resolve));
};

it.each([
  [1, ['a1', 'b1', 'a2']],
  [30, ['a1', 'b1']],
])('after a piece of %d ms, runs %j before any time has passed', async (cost, expected) => {
  const pauses = new Pauses();
  const ran = [];
  const piece = async (guild, name, milliseconds) => {
    await pauses.take(guild);
    ran.push(name);
    await Promise.resolve();
    jest.advanceTimersByTime(milliseconds);
  };
  const all = [piece('a', 'a1', cost), piece('a', 'a2', 0), piece('b', 'b1', 0)];
  await turns(5);
  expect(ran).toEqual(expected);
  jest.advanceTimersByTime(cost);
  await Promise.all(all);
  expect(ran).toEqual(['a1', 'b1', 'a2']);
});
