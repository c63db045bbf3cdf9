import { incomeFaults } from './incomes';

const faultsOf = (...times) => {
  const entries = [{ key: 'wage', definition: { interval: 60 } }];
  const events = [
    { stream: 'g/incomes/all', event: { type: 'ContentDefined', entries } },
    ...times.map((at) => ({ stream: 'g/earner/ana', event: { type: 'IncomeClaimed', at, incomes: ['wage'] } })),
  ];
  return [...incomeFaults([{ events }])];
};

it('finds an income that was paid twice within its interval', () => {
  expect(faultsOf(0, 60_000)).toEqual([]);
  expect(faultsOf(0, 59_999)).toEqual(['income: g/earner/ana was paid wage twice within its interval']);
});
