import { allowanceFaults } from './allowances';

const coins = (quantity) => [{ asset: 'coins', quantity }];
const charges = (value) => [{ until: 1, value }];
const paid = (exchange, value, charged = value) => ({
  cause: 'payment',
  exchange,
  lost: coins(value),
  charges: charges(charged),
});
const refunded = (exchange, value) => ({ cause: 'refund', exchange, charges: charges(value) });
const faults = (player, ...events) => [
  ...allowanceFaults([{ events: events.map((event) => ({ stream: `g/wallet/${player}`, event })) }], 100, 'newbie'),
];

it('accepts a limit that is spent again after a refund', () =>
  expect(faults('ana', paid('x', 100), refunded('x', 100), paid('y', 100))).toEqual([]));

it.each([
  ['a day over the limit', 'ana', [paid('x', 60), paid('y', 41)], /has sent 101/],
  ['a take that was undercharged', 'ana', [paid('x', 60, 0)], /0 for at least 60/],
  ['a refund that restores too little', 'ana', [paid('x', 60), refunded('x', 0)], /not what was charged/],
  ['a locked sender', 'newbie', [paid('x', 1)], /is locked/],
])('shows %s', (_what, player, events, fault) => expect(faults(player, ...events).join()).toMatch(fault));
