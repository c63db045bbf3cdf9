import fc from 'fast-check';
import distances from 'talisman/metrics/damerau-levenshtein';
import { editDistance, foldName, NameIndex } from './names';

const seeded = { seed: 20_261_225 };
const things = [
  { key: 'te_verde', name: 'Té Verde' },
  { key: 'gel.azul', name: 'Gel «Azul»' },
  { key: 'arco', name: 'Arco Largo' },
  { key: 'arco_2', name: 'Arco Largo' },
  { key: 'constructor', name: 'Pingüino Albañil' },
];
const index = new NameIndex(things);
const find = (typed) => index.find(typed, 'unknown_item');

describe('finding by name', () => {
  it.each([
    ['te_verde', 'te_verde'],
    ['TE VERDE', 'te_verde'],
    ['  té   verde ', 'te_verde'],
    ['te\u0301 verde', 'te_verde'],
    ['“Té Verde”', 'te_verde'],
    ['te\u00a0ver\u200bde', 'te_verde'],
    ['gel.azul', 'gel.azul'],
    ['gel azul', 'gel.azul'],
    ['pinguino albanil', 'constructor'],
    ['arco 2', 'arco_2'],
  ])('finds %j', (typed, key) => expect(find(typed)).toMatchObject({ status: 'done', data: { key } }));

  it('gives a choice between two matches', () =>
    expect(find('arco largo')).toMatchObject({
      code: 'ambiguous',
      details: { choices: [{ key: 'arco' }, { key: 'arco_2' }] },
    }));

  it.each(['te vrede', 'te verd', 'verde'])('only suggests for %j', (typed) =>
    expect(find(typed)).toMatchObject({
      code: 'unknown_item',
      details: { name: typed, suggestions: [{ key: 'te_verde' }] },
    }),
  );

  it.each(['__proto__', 'toString', '', '\0', '\ud800'])('knows nothing called %j', (typed) =>
    expect(find(typed)).toMatchObject({ code: 'unknown_item', details: { suggestions: [] } }),
  );

  it('completes with those that start with the text first', () =>
    expect(index.complete('co', 5).map(({ key }) => key)).toEqual(['constructor', 'arco', 'arco_2']));

  it('finds any name however its case, accents, spaces and quotes are typed', () => {
    const word = fc.string({ unit: fc.constantFrom(...'abcñáéüÖz19.'), minLength: 1, maxLength: 8 });
    const typings = fc.subarray([
      (text) => text.toUpperCase(),
      (text) => text.normalize('NFD'),
      (text) => text.normalize('NFD').replace(/\p{M}/gu, ''),
      (text) => text.replaceAll(' ', '_'),
      (text) => ` ${text.replaceAll(' ', '   ')} `,
      (text) => `"${text}"`,
    ]);
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), typings, (words, changes) => {
        const name = words.join(' ');
        const typed = changes.reduce((text, change) => change(text), name);
        expect(new NameIndex([{ key: 'the-key', name }]).find(typed, 'unknown').data).toEqual({ key: 'the-key', name });
      }),
      seeded,
    );
  });

  it('never guesses: what it finds folds to what was typed', () =>
    fc.assert(
      fc.property(
        fc.constantFrom(...things),
        fc.nat(12),
        fc.string({ unit: 'binary', maxLength: 2 }),
        ({ name }, place, slip) => {
          const typed = name.slice(0, place) + slip + name.slice(place + 1);
          const found = find(typed);
          return (
            found.status === 'refused' || [found.data.key, found.data.name].map(foldName).includes(foldName(typed))
          );
        },
      ),
      { ...seeded, numRuns: 2000 },
    ));
});

describe('among 10,000 names that are alike', () => {
  const indexOf = (nameOf) =>
    new NameIndex(Array.from({ length: 10_000 }, (_, n) => ({ key: `k${n}`, name: nameOf(n) })));
  const swords = indexOf((n) => `Espada de hierro forjado ${n}`);
  const phrase = '\ufdfa'.repeat(95);
  afterEach(() => jest.restoreAllMocks());

  it.each(['Espada de hiero forjado', 'Espdaa de hierro forjado', 'spada de yerro forjado'])(
    'still suggests the one meant by %j',
    (typo) => {
      for (let n = 1000; n < 10_000; n += 97) expect(swords.near(`${typo} ${n}`)[0].key).toBe(`k${n}`);
    },
  );

  it('measures a typo against a few short texts, also where each letter stands for a phrase', () => {
    const phrases = indexOf((n) => `${phrase} ${n}`);
    const measured = jest.spyOn(distances, 'limited');
    expect(phrases.find(`${phrase} 4321`, 'unknown').data.key).toBe('k4321');
    expect(phrases.near(`x${phrase} 4321`)[0].key).toBe('k4321');
    expect(measured).toHaveBeenCalledTimes(32);
    expect(Math.max(...measured.mock.calls.flatMap(([, a, b]) => [a.length, b.length]))).toBe(101);
  });

  it('completes in order, up to the limit', () =>
    expect(swords.complete('forjado 99', 3).map(({ key }) => key)).toEqual(['k99', 'k990', 'k991']));

  it('spells a ligature out in an ordinary name', () =>
    expect(new NameIndex([{ key: 'k', name: 'Daga ﬁna' }]).find('daga fina', 'unknown').status).toBe('done'));
});

describe('editDistance', () => {
  it.each([
    ['daga', 'daga', 0],
    ['daga', 'dgaa', 1],
    ['daga', 'dag', 1],
    ['daga', 'vaca', 2],
    ['', 'ab', 2],
  ])('from %j to %j is %i', (a, b, edits) =>
    expect([editDistance(a, b, 3), editDistance(b, a, 3)]).toEqual([edits, edits]),
  );
});

describe('names that nearly are the same', () => {
  const found = (names, typed) => {
    const answer = new NameIndex(names.map((name, place) => ({ key: `k${place}`, name }))).find(typed, 'unknown');
    return answer.data?.name ?? answer.code;
  };

  it.each([
    [['かき'], 'かぎ', 'unknown'],
    [['かき', 'かぎ'], 'ｶｷﾞ', 'unknown'],
    [['カキ', 'カギ'], 'ｶｷﾞ', 'カギ'],
    [['мои'], 'мой', 'unknown'],
    [['Ёлка'], 'елка', 'Ёлка'],
    [['कल'], 'किला', 'unknown'],
    [['سَيْف'], 'سيف', 'سَيْف'],
    [['Peña', 'Pena'], 'peña', 'Peña'],
    [['Peña', 'Pena'], 'PENA', 'Pena'],
    [['Pena'], 'Peña', 'unknown'],
    [['Peña'], 'pena', 'Peña'],
    [['Poción'], 'pocíon', 'Poción'],
    [['Papá', 'Pápa'], 'papa', 'ambiguous'],
  ])('among %j, %j gives %j', (names, typed, result) => expect(found(names, typed)).toBe(result));

  it('reads back every form in which a name is printed, and never as another thing', () => {
    const name = fc.array(fc.constantFrom('🍎', '⚔️', 'Pan', 'pán', '2', 'かぎ', 'かき', 'k0:', '(k1)'), {
      minLength: 1,
      maxLength: 3,
    });
    const thing = fc.record({ words: name, icon: fc.constantFrom('🍎', '⚔️', '<:pan:123456789012345678>', 'Pan') });
    fc.assert(
      fc.property(fc.array(thing, { minLength: 1, maxLength: 6 }), (drawn) => {
        const all = drawn.map(({ words, icon }, place) => ({ key: `k${place}`, name: words.join(' '), icon }));
        const names = new NameIndex(all, ({ icon }) => icon);
        for (const { key, name, icon } of all)
          for (const printed of [name, `${icon} ${name}`, `${key}: ${name}`, `${icon} ${name} (${key})`]) {
            const { data, details } = names.find(printed, 'unknown');
            expect([printed, (details?.choices ?? [data]).map((one) => one?.key)]).toEqual([
              printed,
              expect.arrayContaining([key]),
            ]);
          }
      }),
      { ...seeded, numRuns: 500 },
    );
  });
});
