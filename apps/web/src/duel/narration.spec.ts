import { en } from '../texts/en';
import { joined, linesOf } from './narration';

const wolf = { id: 1, seat: 0, name: 'Wolf', cell: 'C4' };
const twin = { id: 2, seat: 1, name: 'Wolf', cell: 'C3' };
const told = (log, omitted = 0) => linesOf({ log, omitted }, ['ana', 'bea'], en).map(({ text }) => text);
const clash = [
  { type: 'attacked', unit: wolf, defender: twin },
  { type: 'triggered', seat: 1, name: 'Thorns', trigger: 'on_defend' },
  { type: 'damaged', unit: wolf, amount: 1, health: 1 },
  { type: 'struck', unit: twin, amount: 2, health: 0 },
  { type: 'died', unit: twin },
];

it('tells namesakes apart, and gives each harm its own cause', () => {
  expect(told(clash)).toEqual([
    'Wolf (ana, C4) attacks Wolf (bea, C3)',
    'Effect of Thorns (bea), on being attacked',
    'Wolf (ana, C4) takes 1 damage from Thorns (health: 1)',
    'Wolf (bea, C3) takes 2 damage from the attack of Wolf (health: 0)',
    'Wolf (bea, C3) dies from the attack of Wolf',
  ]);
});

it("tells an ended bonus from a new curse, and a turn's card from an effect's", () => {
  expect(
    told([
      { type: 'triggered', seat: 1, name: 'Frost', trigger: 'turn_end' },
      { type: 'modified', unit: wolf, attribute: 'attack', amount: -2, value: 2 },
      { type: 'drew', seat: 1, count: 1 },
      { type: 'expired', unit: wolf, attribute: 'attack', amount: 2, value: 0 },
      { type: 'turn_started', seat: 0, round: 2 },
      { type: 'drew', seat: 0, count: 1 },
    ]).slice(1),
  ).toEqual([
    'Wolf (ana, C4): -2 attack from Frost (now 2)',
    'bea draws a card from Frost',
    'Wolf (ana, C4): its +2 attack ends (now 0)',
    'Round 2 · ana',
    'ana draws a card',
  ]);
});

it('names no cause in a log that has lost its middle', () => {
  expect(told(clash, 5).at(-1)).toBe('Wolf (bea, C3) dies');
});

it('joins runs of steps, and drops what lies before a gap', () => {
  const numbers = (...runs) => joined(...runs.map((run) => run.map((step) => ({ step })))).map(({ step }) => step);
  expect(numbers([3, 4], [1, 2, 3])).toEqual([1, 2, 3, 4]);
  expect(numbers([1, 2], [5, 6])).toEqual([5, 6]);
  expect(numbers([], [])).toEqual([]);
});
