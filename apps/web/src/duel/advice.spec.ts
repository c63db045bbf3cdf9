import { en } from '../texts/en';
import { adviceOn, hindranceOf } from './advice';

const duel = { status: 'playing', viewer: 0, activeSeat: 0, turn: 5, mana: 3, plays: 0, moves: [{ type: 'pass' }] };
const unit = { seat: 0, cell: 'C4', enteredOn: 1, movedOn: 3, attackedOn: 3, canMove: false };

it.each([
  [undefined, { moves: [{ type: 'attack', from: 'C4', to: 'C3' }] }, { movedOn: 5 }],
  [undefined, { status: 'finished' }, {}],
  ['rivals', {}, { seat: 1 }],
  ['notYourTurn', { activeSeat: 1 }, {}],
  ['justEntered', {}, { enteredOn: 5 }],
  ['attacked', {}, { attackedOn: 5, movedOn: 5 }],
  ['moved', {}, { movedOn: 5 }],
  ['stuck', {}, {}],
  ['hemmedIn', {}, { canMove: true }],
])('a unit is held back by %s', (hindrance, ofDuel, ofUnit) => {
  expect(hindranceOf({ ...duel, ...ofDuel }, { ...unit, ...ofUnit })).toBe(hindrance);
});

it.each([
  ['It costs 4 mana, and you have 3.', {}, 4, []],
  ['You have played the 10 cards that a turn allows.', { plays: 10 }, 1, []],
  ['No cell beside your leader is free.', {}, 1, []],
  ['You can play it on your turn.', { activeSeat: 1 }, 1, []],
  ['It would do nothing on any cell now. You can keep it for later.', {}, 1, [['C4', {}]]],
])('a card says "%s"', (advice, ofDuel, cost, choices) => {
  expect(adviceOn({ ...duel, ...ofDuel }, { choices: new Map(choices), card: { id: 1, cost } }, en)).toBe(advice);
});
