/** An entry as JSON, less the fields that hold their default. It may be incomplete, so it has no narrower type. */
export type Tree = Readonly<Record<string, unknown>>;
export type Path = readonly (string | number)[];

export function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function treeOf(value: unknown): Tree {
  return isTree(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function valueAt(value: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) return value;
  if (typeof step === 'number') return valueAt(listOf(value)[step], rest);
  return isTree(value) && Object.hasOwn(value, step) ? valueAt(value[step], rest) : undefined;
}

/** A copy with this value at the path. `undefined` removes what was there. */
export function withValue(tree: Tree, path: Path, value: unknown): Tree {
  return value === undefined && valueAt(tree, path) === undefined ? tree : treeOf(replaced(tree, path, value));
}

function replaced(holder: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const part = replaced(valueAt(holder, [step]), rest, value);
  if (typeof step === 'number') return listOf(holder).toSpliced(step, 1, ...(part === undefined ? [] : [part]));
  return part === undefined ? without(treeOf(holder), [step]) : { ...treeOf(holder), [step]: part };
}

export function without(tree: Tree, fields: readonly string[]): Tree {
  return Object.fromEntries(Object.entries(tree).filter(([name]) => !fields.includes(name)));
}

/** Less those of these fields that hold an object with nothing in it, which is what an emptied form leaves. */
export function withoutEmpty(tree: Tree, fields: readonly string[]): Tree {
  return without(
    tree,
    fields.filter((name) => isTree(tree[name]) && Object.keys(tree[name]).length === 0),
  );
}

export function only(tree: Tree, fields: readonly string[]): Tree {
  return Object.fromEntries(Object.entries(tree).filter(([name]) => fields.includes(name)));
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}
