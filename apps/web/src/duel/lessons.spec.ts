import { lessonOf } from './lessons';

const ENTRIES = { play: 'played', move: 'moved', attack: 'attacked', pass: 'turn_ended' };
const step = (deed, seat = 0, more = {}) => ({ seat, log: [{ type: ENTRIES[deed], ...more }] });
const lesson = (possible, steps) => lessonOf({ viewer: 0, moves: possible.map((type) => ({ type })) }, steps);

it.each([
  ['play', ['play', 'move', 'pass'], []],
  ['move', ['move', 'pass'], []],
  ['pass', ['play', 'move', 'pass'], ['move', 'play']],
  ['approach', ['play', 'move', 'pass'], ['move', 'play', 'pass']],
  ['attack', ['play', 'attack', 'pass'], ['move', 'play', 'pass']],
  ['finish', ['attack', 'pass'], ['move', 'play', 'pass', 'attack']],
  ['pass', ['pass'], ['move', 'play', 'pass', 'attack']],
])('teaches %s to one who can %j and has done %j', (topic, possible, done) => {
  expect(
    lesson(
      possible,
      done.map((deed) => step(deed)),
    ),
  ).toEqual({ topic, learnt: done.length, total: 4 });
});

it("counts neither the rival's deeds nor a turn that ran out", () => {
  expect(lesson(['play', 'pass'], [step('play', 1), step('pass', 0, { timedOut: true })]).learnt).toBe(0);
});
