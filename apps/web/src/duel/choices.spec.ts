import type { Move } from '../api/duel';
import { choicesOf } from './choices';

const moves: Move[] = [
  { type: 'play', card: 1, cell: 'B6' },
  { type: 'play', card: 2, cell: 'B6', target: 'C1' },
  { type: 'play', card: 2, cell: 'D6', target: 'C2' },
  { type: 'play', card: 3, target: 'C7' },
  { type: 'play', card: 4 },
  { type: 'move', from: 'C7', to: 'C6' },
  { type: 'attack', from: 'C7', to: 'C1' },
  { type: 'move', from: 'A1', to: 'A2' },
  { type: 'pass' },
];
const marks = (picked) => Object.fromEntries([...choicesOf(moves, picked)].map(([cell, { mark }]) => [cell, mark]));

it('marks the units that can act, and then where the picked one can go and strike', () => {
  expect(marks(undefined)).toEqual({ C7: 'ready', A1: 'ready' });
  expect(marks({ unit: 'C7' })).toEqual({ C6: 'move', C1: 'attack', A1: 'ready' });
  expect(choicesOf(moves, { unit: 'C7' }).get('C1')).toEqual({ mark: 'attack', move: moves[6] });
});

it('plays a plain unit with one click', () => {
  expect([...choicesOf(moves, { card: 1 })]).toEqual([['B6', { mark: 'place', move: moves[0] }]]);
});

it('asks where a unit enters, and then only for the targets that go with that cell', () => {
  expect(choicesOf(moves, { card: 2 }).get('D6')).toEqual({ mark: 'place', picked: { card: 2, cell: 'D6' } });
  expect([...choicesOf(moves, { card: 2, cell: 'D6' })]).toEqual([['C2', { mark: 'target', move: moves[2] }]]);
});

it("lets a spell aim at one's own unit, and marks nothing for one with no target", () => {
  expect(marks({ card: 3 })).toEqual({ C7: 'target' });
  expect(marks({ card: 4 })).toEqual({});
});

it('marks only the targets at which a card does something, and still offers the others', () => {
  const sparks: Move[] = [
    { type: 'play', card: 3, target: 'C1' },
    { type: 'play', card: 3, target: 'C4' },
  ];
  expect([...choicesOf(sparks, { card: 3 }, [{ card: 3, targets: ['C1'] }])]).toEqual([
    ['C1', { mark: 'target', move: sparks[0] }],
    ['C4', { move: sparks[1] }],
  ]);
});
