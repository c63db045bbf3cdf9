import type { WorldGraph } from '@fragua/contracts';
import { fold } from '../../chat/suggestions';

export type Relation = WorldGraph['links'][number][2];
export type Mark = WorldGraph['marks'][number];
export type Side = 'sources' | 'results';

export type Spot = WorldGraph['nodes'][number] & {
  /** Its place in the graph's nodes. */
  readonly id: number;
  readonly searched: string;
  /** The gravest first. */
  readonly marks: Mark[];
} & Readonly<Record<Side, Map<Spot, Relation[]>>>;

export const SORTS: readonly Mark['sort'][] = ['loop', 'dead_end', 'warning'];

export function spotsOf({ nodes, links, marks }: WorldGraph): Spot[] {
  const spots = nodes.map((node, id): Spot => ({
    ...node,
    id,
    searched: fold(`${node.name} ${node.key}`),
    marks: [],
    sources: new Map(),
    results: new Map(),
  }));
  for (const [start, end, relation] of links) {
    const [from, to] = [spots[start], spots[end]];
    if (!from || !to) continue;
    const relations = [...(from.results.get(to) ?? []), relation];
    from.results.set(to, relations);
    to.sources.set(from, relations);
  }
  for (const mark of gravestFirst(marks)) for (const id of mark.nodes) spots[id]?.marks.push(mark);
  return spots;
}

export function gravestFirst(marks: readonly Mark[]): Mark[] {
  return marks.toSorted((a, b) => SORTS.indexOf(a.sort) - SORTS.indexOf(b.sort));
}

/** Marked spots come first wherever a list is cut short. */
export function byGravity(a: Spot, b: Spot): number {
  const rank = ({ marks: [mark], missing }: Spot): number =>
    missing ? SORTS.indexOf('dead_end') : mark ? SORTS.indexOf(mark.sort) : SORTS.length;
  return rank(a) - rank(b);
}

/** The spots that have every word, those whose name starts with the text first. */
export function search(spots: readonly Spot[], typed: string): Spot[] {
  const text = fold(typed.trim());
  const words = text.split(/\s+/);
  const leads = ({ searched }: Spot): number => Number(searched.startsWith(text));
  return spots
    .filter(({ searched }) => words.every((word) => searched.includes(word)))
    .sort((a, b) => leads(b) - leads(a) || byGravity(a, b));
}

export interface Branch {
  readonly spot: Spot;
  /** To the spot that it hangs from. */
  readonly relations: readonly Relation[];
  readonly twigs: readonly Branch[];
  /** Its neighbours on this side that are not drawn. */
  readonly hidden: number;
}

export const BRANCHES = 12;
export const TWIGS = 3;

/** One page of a spot's neighbours on a side, each with a few of its own. No spot is drawn twice on that side. */
export function branchesOf(centre: Spot, side: Side, page: number, twigs: number = TWIGS): Branch[] {
  const near = [...centre[side].keys()].sort(byGravity).slice(page * BRANCHES, (page + 1) * BRANCHES);
  const drawn = new Set([centre, ...near]);
  const branches = near.map((spot) => {
    const far = [...spot[side].keys()]
      .filter((other) => !drawn.has(other))
      .sort(byGravity)
      .slice(0, twigs);
    for (const other of far) drawn.add(other);
    return { spot, far };
  });
  const branch = (from: Spot, spot: Spot, far: readonly Spot[]): Branch => ({
    spot,
    relations: from[side].get(spot) ?? [],
    twigs: far.map((other) => branch(spot, other, [])),
    hidden: [...spot[side].keys()].filter((other) => !drawn.has(other)).length,
  });
  return branches.map(({ spot, far }) => branch(centre, spot, far));
}

export function areInOneLoop(a: Spot, b: Spot): boolean {
  return a.marks.some((mark) => mark.sort === 'loop' && b.marks.includes(mark));
}
