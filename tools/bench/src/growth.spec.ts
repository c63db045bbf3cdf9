import { growthPerCommand } from './growth';

const size = (rows, table, indexes) => ({ rows, table, indexes });

it('keeps what expires apart, and counts indexes and unknown tables as lasting', () => {
  const before = {
    tables: { 'economy.events': size(10, 1000, 200), 'economy.log': size(0, 0, 0), 'economy.secrets': size(1, 80, 80) },
    events: { 'economy.Paid': { rows: 10, bytes: 900 } },
  };
  const after = {
    tables: {
      ...before.tables,
      'economy.log_heads': size(10, 50, 10),
      'economy.events': size(30, 4000, 700),
      'economy.log': size(10, 800, 100),
    },
    events: { 'economy.Paid': { rows: 30, bytes: 3700 } },
  };
  const { lasting, expiring, events } = growthPerCommand(before, after, 10);
  expect(lasting.bytes).toBe(356);
  expect(Object.entries(lasting.tables)).toEqual([
    ['economy.events', { bytes: 350, inIndexes: 50, rows: 2 }],
    ['economy.log_heads', { bytes: 6, inIndexes: 1, rows: 1 }],
  ]);
  expect(expiring).toEqual({ bytes: 90, tables: { 'economy.log': { bytes: 90, inIndexes: 10, rows: 1 } } });
  expect(events).toEqual({ 'economy.Paid': { bytes: 280, rows: 2 } });
});
