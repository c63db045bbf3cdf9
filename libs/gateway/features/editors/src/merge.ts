import { sameJson } from '@fragua/kernel';
import { isTree, listOf, type Tree, treeOf, valueAt } from './tree';

/** Drops come in three formats, and weights go with their mobs, so half of each side's would make no sense. */
const WHOLE = /^(?:drops|metadata\.loot|levels\.\d+\.(?:mobs|gather\.drops))$/;

/** A field that the other admin changed. */
export interface Change {
  readonly path: string;
  readonly theirs: unknown;
  readonly mine: unknown;
  /** Both changed it, each to something else. */
  readonly clash: boolean;
}

export type Side = 'mine' | 'theirs';

/** Joins two edits of one original, field by field and level by level. `prefer` settles the clashes. */
export function merge(original: Tree, mine: Tree, theirs: Tree, prefer: Side): { tree: Tree; changes: Change[] } {
  const changes: Change[] = [];
  function join(path: string, was: unknown, my: unknown, their: unknown): unknown {
    if (sameJson(was, their) || sameJson(my, their)) return my;
    if (path === 'levels') return asLevels(fields(path, byLevel(was), byLevel(my), byLevel(their)));
    // An absent object is one that holds only defaults, but an absent level was removed.
    const opens = (side: unknown): boolean => isTree(side) || (side === undefined && !/^levels\.\d+$/.test(path));
    if (!WHOLE.test(path) && [was, my, their].every(opens)) return fields(path, was, my, their);
    const clash = !sameJson(was, my);
    changes.push({ path, theirs: their, mine: my, clash });
    return clash && prefer === 'mine' ? my : their;
  }
  function fields(path: string, ...sides: [was: unknown, my: unknown, their: unknown]): Tree {
    const names = new Set(sides.flatMap((side) => Object.keys(treeOf(side))));
    const joined = [...names].map((name): [string, unknown] => {
      const [was, my, their] = sides.map((side) => valueAt(side, [name]));
      return [name, join(path ? `${path}.${name}` : name, was, my, their)];
    });
    return Object.fromEntries(joined.filter(([, value]) => value !== undefined));
  }
  return { tree: fields('', original, mine, theirs), changes };
}

function byLevel(levels: unknown): Tree {
  return Object.fromEntries(
    listOf(levels).map((level) => {
      const { mobs, weights, ...rest } = treeOf(level);
      return [String(rest['level']), { ...rest, mobs: { mobs, weights } }];
    }),
  );
}

function asLevels(numbered: Tree): Tree[] {
  return Object.values(numbered).map((level) => {
    const { mobs, ...rest } = treeOf(level);
    return { ...rest, ...treeOf(mobs) };
  });
}
