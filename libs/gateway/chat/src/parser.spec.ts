import fc from 'fast-check';
import { arg, optional } from './args';
import { readingsOf, splitCommand } from './parser';

const give = { to: arg.player, item: arg.item, quantity: optional(arg.amount) };
const play = { card: arg.card, cell: optional(arg.cell), target: optional(arg.cell) };
const mutate = { item: arg.item, result: optional(arg.item) };
const all = (args, text) => readingsOf(args, text).map((reading) => reading.args);

describe('splitCommand', () => {
  it.each([
    ['!comprar  daga 2', '!', 'comprar', 'daga 2'],
    ['comprar daga', '!', 'comprar', 'daga'],
    ['RPG. daily', 'rpg.', 'daily', ''],
    ['!dar<@1> daga', '!', 'dar', '<@1> daga'],
    ['!mundo\nimportar', '!', 'mundo', 'importar'],
  ])('splits %j', (text, prefix, word, rest) => expect(splitCommand(text, prefix)).toEqual({ word, rest }));
});

describe('readingsOf', () => {
  it.each([
    '<@7> té verde 2 mil',
    '2 mil té verde <@7>',
    'té verde <@7> 2 mil',
    '<@7>té verde 2 mil',
    '<@7> “té verde” 2 mil',
  ])('finds the player, item and amount in %j', (text) =>
    expect(all(give, text)[0]).toEqual({ to: '<@7>', item: 'té verde', quantity: '2 mil' }),
  );

  it('also reads a last number, or "todo", as part of the name, unless the name is quoted', () => {
    expect(all(give, '@a cura todo')).toEqual([
      { to: '@a', item: 'cura', quantity: 'todo' },
      { to: '@a', item: 'cura todo' },
    ]);
    expect(all(give, '@a "espada 2"')).toEqual([{ to: '@a', item: 'espada 2' }]);
    expect(all(give, '@a 3 espada 2')).toContainEqual({ to: '@a', item: 'espada 2', quantity: '3' });
  });

  it('hands a bad amount to the amount reader', () =>
    expect(all(give, '@a daga -1')[0]).toMatchObject({ item: 'daga', quantity: '-1' }));

  it('fills cells in order', () => {
    expect(all(play, 'bola de fuego c3 B4')[0]).toEqual({ card: 'bola de fuego', cell: 'c3', target: 'B4' });
    expect(all({ from: arg.cell, to: arg.cell }, 'c7 c6')).toEqual([{ from: 'c7', to: 'c6' }]);
  });

  it('also reads the words of a name that look like cells as part of it', () =>
    expect(all(play, 'r2 d2 c6')).toContainEqual({ card: 'r2 d2', cell: 'c6' }));

  it.each(['c7-c6', 'c7->c6', 'c7 → c6', 'c7, c6', 'c7 a c6', 'c7 to c6'])('reads %j as two cells', (text) =>
    expect(all({ from: arg.cell, to: arg.cell }, text)).toEqual([{ from: 'c7', to: 'c6' }]),
  );

  it('splits two names at an arrow, and otherwise tries each split', () => {
    expect(all(mutate, 'hacha vieja > hacha nueva')).toEqual([{ item: 'hacha vieja', result: 'hacha nueva' }]);
    expect(all(mutate, 'a b c')).toEqual([
      { item: 'a b c' },
      { item: 'a', result: 'b c' },
      { item: 'a b', result: 'c' },
    ]);
  });

  it('keeps a text as it was typed', () =>
    expect(all({ key: arg.word, body: arg.text }, 'daga {\n  "a":  "b c" }')).toEqual([
      { key: 'daga', body: '{\n  "a":  "b c" }' },
    ]));

  it('reports a word that nothing takes', () =>
    expect(readingsOf({ page: optional(arg.number) }, 'ya 2')).toEqual([{ args: { page: '2' }, extra: 'ya' }]));

  it('always gives a few readings, made only of what was typed', () => {
    const piece = fc.oneof(
      fc.constantFrom(' ', ' ', '"', '<@1>', '<@', '@a', '3', '1,5k', 'mil', 'x', 'c3', '>', 'todo', '__proto__', '\0'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.constantFrom(give, play, mutate), fc.array(piece, { maxLength: 30 }), (args, pieces) => {
        const text = pieces.join('');
        const readings = all(args, text);
        expect(readings.length).toBeGreaterThanOrEqual(1);
        expect(readings.length).toBeLessThanOrEqual(8);
        for (const reading of readings)
          expect(Object.values(reading).join('').replace(/\s/g, '').length).toBeLessThanOrEqual(text.length);
      }),
      { seed: 20_261_225, numRuns: 1000 },
    );
  });
});
