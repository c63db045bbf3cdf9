import { copyOf, flawsOf, isSame, linesOf, mostOf, withCopies } from './draft';

const stock = (id, type, cost, owned = null) => ({ deck: 'a', card: { id, type, cost, copies: 5 }, owned });
const library = new Map([
  ['a', [stock(1, 'legend', 9), stock(2, 'legend', 0), stock(3, 'unit', 4), stock(4, 'spell', 1, 1)]],
]);
const pick = (card, copies = 1) => ({ deck: 'a', card, copies });
const flaws = (...picks) => flawsOf(linesOf(picks, library), { deckMin: 3, deckMax: 4 });

it('swaps the leader, drops a card at no copies, and lists the leader first', () => {
  const picks = [pick(3, 2), pick(4), pick(2)];
  expect(linesOf(withCopies(picks, pick(1), library), library).map(({ card }) => card)).toEqual([1, 4, 3]);
  expect(isSame(withCopies(picks, pick(3, 0), library), [pick(2), pick(4)])).toBe(true);
  expect(isSame(withCopies(picks, pick(3, 3), library), picks)).toBe(false);
  expect(library.get('a').map(mostOf)).toEqual([1, 1, 3, 1]);
});

it('names all that keeps a deck from being played', () => {
  expect(flaws(pick(1), pick(3, 2))).toEqual([]);
  expect(flaws(pick(3))).toEqual([{ kind: 'leader' }, { kind: 'few', count: 2 }]);
  expect(flaws(pick(1), pick(4, 3), pick(99))).toEqual([
    { kind: 'many', count: 1 },
    { kind: 'gone' },
    { kind: 'unowned', count: 2 },
  ]);
});

it('copies a ready deck with one leader, and no more of a card than may be played', () =>
  expect(copyOf(library.get('a'))).toEqual([pick(1), pick(3, 3), pick(4)]));
