import { areInOneLoop, BRANCHES, branchesOf, search, spotsOf, TWIGS } from './atlas';

const item = (key, name = key) => ({ section: 'items', key, name });
const keys = (branches) => branches.map(({ spot }) => spot.key);

it('pages through 10,000 neighbours, the marked first, and loses none', () => {
  const nodes = Array.from({ length: 10_001 }, (_, n) => item(`k${n}`));
  const links = nodes.slice(1).map((_, n) => [0, n + 1, 'ingredient']);
  const [hub] = spotsOf({ nodes, links, marks: [{ sort: 'dead_end', nodes: [9000] }] });
  expect(keys(branchesOf(hub, 'results', 0)).slice(0, 2)).toEqual(['k9000', 'k1']);
  expect(branchesOf(hub, 'results', 0)).toHaveLength(BRANCHES);
  expect(keys(branchesOf(hub, 'results', 833))).toEqual(['k9997', 'k9998', 'k9999', 'k10000']);
  expect(branchesOf(hub, 'sources', 0)).toEqual([]);
});

it('draws a shared neighbour once, ends at a circle, and counts what it leaves out', () => {
  const nodes = [...'cab12345'].map((key) => item(key));
  const pairs = [
    [0, 1],
    [0, 2],
    [1, 0],
    [1, 3],
    [1, 4],
    [1, 5],
    [1, 6],
    [1, 7],
    [2, 3],
    [2, 6],
  ];
  const links = [...pairs.map((pair) => [...pair, 'ingredient']), [0, 1, 'fuel']];
  const spots = spotsOf({
    nodes,
    links,
    marks: [
      { sort: 'loop', nodes: [0, 1] },
      { sort: 'loop', nodes: [2] },
    ],
  });
  const [a, b] = branchesOf(spots[0], 'results', 0);
  expect([a.twigs.length, a.hidden, a.relations]).toEqual([TWIGS, 1, ['ingredient', 'fuel']]);
  expect([keys(b.twigs), b.hidden]).toEqual([['4'], 0]);
  expect([areInOneLoop(spots[0], a.spot), areInOneLoop(spots[0], b.spot)]).toEqual([true, false]);
});

it('finds by name or key, in any order of words and without accents', () => {
  const spots = spotsOf({ nodes: [item('gran', 'Gran poción roja'), item('tonic', 'Poción')], links: [], marks: [] });
  const found = (text) => search(spots, text).map(({ key }) => key);
  expect([found('POCION'), found('roja gran'), found('toni'), found('x')]).toEqual([
    ['tonic', 'gran'],
    ['gran'],
    ['tonic'],
    [],
  ]);
});
